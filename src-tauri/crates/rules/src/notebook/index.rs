//! Finding notes by name, path, alias or tag.

use std::collections::{BTreeMap, HashMap};

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Note,
    link::{Link, can_be_linked, name_key},
};
use crate::base::{Collection, Id, Refusal, Stored, fold};

const SUGGESTIONS: usize = 30;

/// A note that a link being typed may mean.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct LinkSuggestion {
    pub id: Id,
    pub title: String,
    pub folder: String,
    /// The alias that matched, if the title did not.
    pub alias: Option<String>,
    /// What to put between `[[` and `]]`.
    pub link: String,
}

/// Where a link leads.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct LinkTarget {
    pub id: Id,
    /// Empty if the link names no heading.
    pub heading: String,
}

/// A tag, and the notes that have it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct TagView {
    pub name: String,
    pub notes: Vec<Id>,
}

/// The notes that links can lead to.
#[derive(Default)]
pub(super) struct Index<'a> {
    /// The notes of each name's key, oldest first, with their folders' keys.
    names: HashMap<String, Vec<(String, &'a Note)>>,
    /// Titles and aliases, which count when no name does.
    others: HashMap<String, &'a Note>,
}

impl<'a> Index<'a> {
    pub fn for_gm(notes: &'a Collection<Note>) -> Self {
        Self::of(notes.untied()).with_aliases(notes)
    }

    /// Aliases are front matter, and one such as "The murderer" would give its note away.
    pub fn for_table(notes: &'a Collection<Note>) -> Self {
        Self::of(notes.iter().filter(|note| note.shared))
    }

    fn of(notes: impl Iterator<Item = &'a Note>) -> Self {
        let mut index = Self::default();
        for note in notes {
            index.add(note, &note.folder, note.name());
            if note.link_name.is_some() || !can_be_linked(&note.title) {
                index.others.entry(name_key(&note.title)).or_insert(note);
            }
        }
        index
    }

    pub fn add(&mut self, note: &'a Note, folder: &str, name: &str) {
        self.names.entry(name_key(name)).or_default().push((name_key(folder), note));
    }

    pub fn with_aliases(mut self, notes: &'a Collection<Note>) -> Self {
        for note in notes.untied() {
            for alias in &note.whole().aliases {
                self.others.entry(name_key(alias)).or_insert(note);
            }
        }
        self
    }

    pub fn follow(&self, link: &Link, from: &'a Note) -> Option<&'a Note> {
        if link.path.is_empty() { Some(from) } else { self.find(&link.path, &from.folder) }
    }

    /// Of the notes that a path fits, it prefers the one at just that path, then the one at that path
    /// from `here`, then the least deep.
    pub fn find(&self, path: &str, here: &str) -> Option<&'a Note> {
        let path = name_key(path);
        let (folders, name) = path.rsplit_once('/').unwrap_or(("", &path));
        let named = self.names.get(name.trim()).map_or(&[][..], Vec::as_slice);
        let found = match named {
            [(_, only)] if folders.is_empty() => Some(*only),
            _ => {
                let (from_here, ending) = (joined(&name_key(here), folders), format!("/{folders}"));
                let fit = |folder: &str| match folder {
                    _ if path.contains('/') && folder == folders.trim_start_matches('/') => Some(0),
                    _ if folder == from_here => Some(1),
                    _ if folders.is_empty() || folder.ends_with(&ending) => {
                        Some(2 + folder.split_terminator('/').count())
                    }
                    _ => None,
                };
                let fitting = named.iter().filter_map(|(folder, note)| Some((fit(folder)?, *note)));
                fitting.min_by_key(|(fit, _)| *fit).map(|(_, note)| note)
            }
        };
        found.or_else(|| self.others.get(&path).copied()).filter(|_| !path.is_empty())
    }

    /// The shortest path that leads from `here` to a note of this folder and name.
    pub fn path_to(&self, id: &Id, (folder, name): (&str, &str), here: &str) -> Option<String> {
        let mut paths = [name.to_owned(), format!("{folder}/{name}")].into_iter();
        paths.find(|path| self.find(path, here).is_some_and(|found| found.id() == id))
    }
}

/// Follows a relative path from a folder.
fn joined(folder: &str, path: &str) -> String {
    let mut names = Vec::new();
    for name in folder.split('/').chain(path.split('/')) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()),
            name => names.push(name),
        }
    }
    names.join("/")
}

impl Note {
    /// What links call it.
    pub(super) fn name(&self) -> &str {
        self.link_name.as_deref().unwrap_or(&self.title)
    }
}

impl Collection<Note> {
    /// The notes that links, searches and exports may know of.
    pub fn untied(&self) -> impl Iterator<Item = &Note> {
        self.iter().filter(|note| note.tied_to.is_none())
    }

    /// Follows what is written between `[[` and the link's pipe or its `]]`.
    pub fn link_target(&self, from: &Id, written: &str) -> Result<Option<LinkTarget>, Refusal> {
        let link = Link::wiki(written, None, 0, false);
        let found = Index::for_gm(self).follow(&link, self.get(from)?);
        Ok(found.map(|note| LinkTarget { id: note.id().clone(), heading: link.heading }))
    }

    pub fn tags(&self) -> Vec<TagView> {
        let mut tags: BTreeMap<&str, Vec<Id>> = BTreeMap::new();
        for note in self.untied() {
            for tag in &note.whole().tags {
                tags.entry(tag).or_default().push(note.id().clone());
            }
        }
        tags.into_iter().map(|(name, notes)| TagView { name: name.into(), notes }).collect()
    }

    /// Names that start with the text come first. With no text, the newest notes do.
    pub fn suggest_links(&self, typed: &str) -> Vec<LinkSuggestion> {
        let (typed, index) = (fold(typed.trim()), Index::for_gm(self));
        let fit = |name: &str| {
            let name = fold(name);
            let fits = typed.split([' ', '/']).all(|word| name.contains(word));
            fits.then(|| (!name.starts_with(&typed), name != typed))
        };
        let fitting = self.untied().filter_map(|note| {
            let aliases = || note.whole().aliases.iter().find_map(|it| Some((fit(it)?, Some(it))));
            let path = || Some((fit(&format!("{}/{}", note.folder, note.title))?, None));
            let by_title = fit(&note.title).map(|fit| (fit, None));
            Some((by_title.or_else(aliases).or_else(path)?, note))
        });
        let mut fitting: Vec<_> = fitting.collect();
        fitting.reverse();
        fitting.sort_by_key(|((fit, _), _)| *fit);
        let suggestions = fitting.into_iter().filter_map(|((_, alias), note)| {
            // The link's own folder is not known, so a name that two notes have gets its path.
            let name = Some(note.name()).filter(|name| can_be_linked(name))?;
            let mut link = match index.names.get(&name_key(name))?.len() {
                1 => name.into(),
                _ => format!("{}/{name}", note.folder),
            };
            index.find(&link, "").filter(|found| found.id() == note.id())?;
            let words = alias.unwrap_or(&note.title);
            if words != name && !words.is_empty() {
                link = format!("{link}|{}", words.replace(['[', ']', '|'], " "));
            }
            let (id, title, folder) = (note.id().clone(), note.title.clone(), note.folder.clone());
            Some(LinkSuggestion { id, title, folder, alias: alias.cloned(), link })
        });
        suggestions.take(SUGGESTIONS).collect()
    }
}
