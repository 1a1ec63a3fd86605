//! Rewriting links so that they lead where they did, after notes get other names or folders.

use std::collections::HashMap;

use super::{Note, index::Index, summary::WrittenLink};
use crate::base::{Collection, Id, Refusal, Stored};

/// Each note's folder and name.
type Places<'a> = HashMap<&'a Id, (&'a str, &'a str)>;

/// The file that a note has just been read from.
pub(crate) struct NoteFile<'a> {
    pub note: &'a Id,
    pub folder: &'a str,
    pub name: &'a str,
    /// Whether the note now has the file's text.
    pub is_written: bool,
}

struct Relinker<'a> {
    before: Index<'a>,
    after: Index<'a>,
    places: Places<'a>,
    /// Whether some link could not be kept, because an older note has its target's folder and name.
    has_lost_one: bool,
}

impl<'a> Relinker<'a> {
    /// The note's new text, if it needs one.
    fn rewrite(
        &mut self,
        note: &'a Note,
        was_in: &str,
        keeps_words: impl Fn(&WrittenLink, &Note) -> bool,
    ) -> Option<String> {
        let here = self.places.get(note.id())?.0;
        let mut edits = Vec::new();
        for written in &note.whole().links {
            let Some(target) = self.before.find(&written.link.path, was_in) else { continue };
            if self.after.find(&written.link.path, here).map(Note::id) == Some(target.id()) {
                continue;
            }
            match self.after.path_to(target.id(), *self.places.get(target.id())?, here) {
                Some(path) => {
                    let name = |path: &str| path.rsplit('/').next().map(str::to_lowercase);
                    let reads_anew = name(&path) != name(&written.link.path);
                    let keeps_words = reads_anew && keeps_words(written, target);
                    edits.extend(written.link.repointed(&path, keeps_words));
                }
                None => self.has_lost_one = true,
            }
        }
        if edits.is_empty() {
            return None;
        }
        let (mut body, mut from) = (String::new(), 0);
        for (at, text) in edits {
            body.extend([note.body().get(from..at.start)?, &text]);
            from = at.end;
        }
        Some(body + note.body().get(from..)?)
    }
}

impl Collection<Note> {
    /// Makes every link lead where it did in `before`. Returns whether all of them could.
    pub(super) fn keep_links(&mut self, before: &Self) -> Result<bool, Refusal> {
        let mut relinker = Relinker {
            before: Index::for_gm(before),
            after: Index::for_gm(self),
            places: self.iter().map(|it| (it.id(), (it.folder.as_str(), it.name()))).collect(),
            has_lost_one: false,
        };
        let rewritten = self.iter().filter_map(|note| {
            // The table must not read a private note's new title in a shared one.
            let keeps_words = |written: &WrittenLink, target: &Note| {
                note.has_readers() && !written.is_secret && !target.shared
            };
            let was_in = &before.get(note.id()).ok()?.folder;
            Some((note.id().clone(), relinker.rewrite(note, was_in, keeps_words)?))
        });
        let (rewritten, has_lost_one) = (rewritten.collect::<Vec<_>>(), relinker.has_lost_one);
        for (id, body) in rewritten {
            self.edit(&id)?.set_body(body)?;
        }
        Ok(!has_lost_one)
    }

    /// After an import, makes the links in a file's text lead where they did among the files, and all
    /// others where they did in `before`.
    pub fn keep_links_of_files(
        &mut self,
        before: &Self,
        files: &[NoteFile],
    ) -> Result<(), Refusal> {
        let (mut among_files, mut written) = (Index::default(), HashMap::new());
        for file in files {
            if let Some(note) = self.get(file.note).ok().filter(|note| note.tied_to.is_none()) {
                among_files.add(note, file.folder, file.name);
            }
            written.extend(file.is_written.then_some((file.note, file.folder)));
        }
        let [mut new, mut old] = [among_files, Index::for_gm(before)].map(|before| Relinker {
            before,
            after: Index::for_gm(self),
            places: self.iter().map(|it| (it.id(), (it.folder.as_str(), it.name()))).collect(),
            has_lost_one: false,
        });
        let rewritten = self.iter().filter_map(|note| {
            let body = match written.get(note.id()) {
                Some(folder) => new.rewrite(note, folder, |_, _| true),
                None => old
                    .rewrite(note, &before.get(note.id()).ok()?.folder, |_, _| note.has_readers()),
            };
            Some((note.id().clone(), body?))
        });
        let rewritten: Vec<_> = rewritten.collect();
        rewritten.into_iter().try_for_each(|(id, body)| self.edit(&id)?.set_body(body))
    }

    /// Each untied note's text, with links that work among files at these paths.
    pub fn for_export(&self, path_of: &dyn Fn(&Id) -> String) -> Vec<(Id, String)> {
        let paths: Vec<(&Note, String)> = self.untied().map(|it| (it, path_of(it.id()))).collect();
        let (mut after, mut places) = (Index::default(), Places::new());
        for (note, path) in &paths {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            after.add(note, folder, name);
            places.insert(note.id(), (folder, name));
        }
        let (before, after) = (Index::for_gm(self), after.with_aliases(self));
        let mut relinker = Relinker { before, after, places, has_lost_one: false };
        let bodies = self.untied().map(|note| {
            let body = relinker.rewrite(note, &note.folder, |_, _| true);
            (note.id().clone(), body.unwrap_or_else(|| note.body().into()))
        });
        bodies.collect()
    }
}
