//! Giving notes titles and folders. Links follow them.

use super::{
    Note, NoteEdit,
    link::{can_be_linked, name_key},
};
use crate::base::{Code, Collection, EffectsDraft, Id, Refusal, Stored, limits, text};

/// A folder as it is saved: its names trimmed, with `/` between them.
pub(crate) fn tidy_folder(typed: &str) -> Result<String, Refusal> {
    let names = typed.split(['/', '\\']).map(str::trim);
    let names = names.filter(|name| !matches!(*name, "" | "." | ".."));
    let names = names.map(|name| text::name("A folder's name", name));
    let names = names.collect::<Result<Vec<_>, _>>()?;
    if names.len() > limits::FOLDER_DEPTH {
        let limit = limits::FOLDER_DEPTH;
        return Code::Limit.refuse(format!("Folders can be at most {limit} deep. Use fewer."));
    }
    Ok(names.join("/"))
}

impl Collection<Note> {
    /// Adds a note that takes no link away from an older one of its name.
    pub fn create_in(
        &mut self,
        effects: &mut EffectsDraft,
        new: NoteEdit,
        folder: String,
    ) -> Result<(), Refusal> {
        let (id, key) = (new.id.clone(), name_key(new.title.as_deref().unwrap_or_default()));
        let has_namesake = !key.is_empty() && self.untied().any(|it| name_key(it.name()) == key);
        let before = has_namesake.then(|| self.clone());
        self.create(effects, new)?;
        self.edit(&id)?.folder = folder;
        before.map_or(Ok(()), |before| self.keep_links(&before).map(drop))
    }

    /// A title is saved as it is typed, so it may be empty or another note's for a moment. Links
    /// then keep to the last name that was the note's own.
    pub(super) fn retitle(&mut self, id: &Id, title: String) -> Result<(), Refusal> {
        let (before, note, key) = (self.clone(), self.get(id)?, name_key(&title));
        if note.title == title {
            return Ok(());
        }
        let has_it = |other: &Note| {
            other.id() != id
                && text::same_name(&other.folder, &note.folder)
                && name_key(other.name()) == key
        };
        let is_own = can_be_linked(&title) && !self.untied().any(has_it);
        let note = self.edit(id)?;
        note.link_name = (!is_own).then(|| note.name().into());
        note.title = title;
        self.keep_links(&before).map(drop)
    }

    pub fn move_to_folder(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        folder: &str,
    ) -> Result<(), Refusal> {
        effects.set_undo_label("move a note");
        self.refile(vec![(id.clone(), tidy_folder(folder)?)])
    }

    /// Moves all that is in a folder, into another if there is one of that name.
    pub fn rename_folder(
        &mut self,
        effects: &mut EffectsDraft,
        from: &str,
        to: &str,
    ) -> Result<(), Refusal> {
        let from = tidy_folder(from)?;
        let moves = self.iter().filter_map(|note| {
            let rest = note.folder.strip_prefix(&from).filter(|_| !from.is_empty())?;
            let is_inside = rest.is_empty() || rest.starts_with('/');
            is_inside.then(|| Ok((note.id().clone(), tidy_folder(&format!("{to}{rest}"))?)))
        });
        let moves = moves.collect::<Result<Vec<_>, Refusal>>()?;
        if moves.is_empty() {
            return Code::NotFound.refuse(format!("There is no folder “{}”.", text::clip(&from)));
        }
        effects.set_undo_label("rename a folder");
        self.refile(moves)
    }

    fn refile(&mut self, moves: Vec<(Id, String)>) -> Result<(), Refusal> {
        let before = self.clone();
        for (id, folder) in moves {
            self.edit(&id)?.folder = folder;
        }
        if !self.keep_links(&before)? {
            return Code::Invalid.refuse(
                "That folder has a note of the same title, and links could not tell the two apart. Rename one first.",
            );
        }
        Ok(())
    }
}
