//! The folder and title that a file's note gets.

use std::collections::{BTreeMap, BTreeSet};

use super::FolderContents;
use crate::{
    base::{Collection, Id, Refusal, Stored, limits},
    notebook::{Note, tidy_folder},
};

pub(super) struct Filing {
    pub folder: String,
    /// The file's name, which links use.
    pub name: String,
    /// The same, unless an export recorded a title that could not be a file's name.
    pub title: String,
}

fn clipped(name: &str, length: usize) -> String {
    let name = name.replace(char::is_control, " ");
    name.trim().chars().take(length).collect::<String>().trim_end().into()
}

impl FolderContents {
    pub(super) fn filing(&self, path: &str) -> Result<Filing, Refusal> {
        let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
        let name = clipped(file.rsplit_once('.').map_or(file, |it| it.0), limits::NAME);
        let recorded = self.exported.get(path).map(|note| clipped(&note.title, limits::NAME));
        let folders = folders.split('/').map(|it| clipped(&it.replace('\\', " "), limits::NAME));
        let folder = tidy_folder(&folders.collect::<Vec<_>>().join("/"))?;
        Ok(Filing { folder, title: recorded.unwrap_or_else(|| name.clone()), name })
    }
}

/// The folders and titles that are in use, in any case.
pub(super) struct Titles {
    /// The notes that were there before the import.
    older: BTreeMap<(String, String), Vec<Id>>,
    added: BTreeSet<(String, String)>,
}

fn key(folder: &str, title: &str) -> (String, String) {
    (folder.to_lowercase(), title.to_lowercase())
}

impl Titles {
    pub fn of(notes: &Collection<Note>) -> Self {
        let mut older = BTreeMap::<_, Vec<Id>>::new();
        for note in notes.untied() {
            older.entry(key(&note.folder, &note.title)).or_default().push(note.id().clone());
        }
        Self { older, added: BTreeSet::new() }
    }

    pub fn namesakes(&self, filing: &Filing) -> &[Id] {
        self.older.get(&key(&filing.folder, &filing.title)).map_or(&[], Vec::as_slice)
    }

    /// Claims a place for a second version of a note: "Title (from Vault)".
    pub fn beside(&mut self, filing: &Filing, source: &str) -> Filing {
        let start = clipped(&filing.name, limits::NAME - 60);
        let fits = source.len() <= 40 && !source.contains(['|', '[', ']', '/', '\\', '#']);
        let from = if fits { source } else { "the folder" };
        let (mut title, mut number) = (format!("{start} (from {from})"), 1);
        loop {
            let key = key(&filing.folder, &title);
            if !self.older.contains_key(&key) && self.added.insert(key) {
                return Filing { folder: filing.folder.clone(), name: title.clone(), title };
            }
            number += 1;
            title = format!("{start} (from {from} {number})");
        }
    }
}
