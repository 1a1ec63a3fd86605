//! Reading notes and their pictures.

use super::Campaign;
use crate::{
    base::{Id, Refusal, Stored},
    notebook::{
        LinkSuggestion, LinkTarget, Note, NotePage, NoteText, TableReader, TagView, markdown,
    },
};

impl Campaign {
    /// Any note's whole text. Only the GM may be given it.
    pub fn note(&self, id: &Id) -> Result<NoteText, Refusal> {
        self.notes.get(id).map(Note::text)
    }

    /// Any note with its links, controls and backlinks. Only the GM may be given it.
    pub fn note_page(&self, id: &Id) -> Result<NotePage, Refusal> {
        self.notes.page(id, &self.clocks)
    }

    /// Parses each note now, so that the first search need not. A clone of the campaign shares the
    /// results, so this can run on another thread.
    pub fn parse_notes(&self) {
        for note in self.notes.untied() {
            note.whole();
        }
    }

    /// Every tag in use. Only the GM may be given them.
    pub fn note_tags(&self) -> Vec<TagView> {
        self.notes.tags()
    }

    /// The notes that a link which starts with this text may mean. Only the GM may be given them.
    pub fn link_suggestions(&self, typed: &str) -> Vec<LinkSuggestion> {
        self.notes.suggest_links(typed)
    }

    /// Where a link in the note `from` leads, if anywhere. Only the GM may be told.
    pub fn link_target(&self, from: &Id, written: &str) -> Result<Option<LinkTarget>, Refusal> {
        self.notes.link_target(from, written)
    }

    /// The whole text of each note that is not tied. Links are rewritten where they would not find
    /// the file at `path_of` their note, which has no extension.
    pub fn notes_for_export(&self, path_of: &dyn Fn(&Id) -> String) -> Vec<(Id, String)> {
        self.notes.for_export(path_of)
    }

    pub(crate) fn table_reader(&self) -> TableReader<'_> {
        TableReader::new(&self.notes, &self.clocks)
    }

    /// A shared note's public part. A private note is refused as if it did not exist.
    pub fn shared_note(&self, id: &Id) -> Result<NoteText, Refusal> {
        let shared = self.notes.get(id).ok().filter(|note| note.shared);
        shared.map(|note| self.table_reader().text(note)).ok_or_else(|| id.unknown(Note::NOUN))
    }

    /// The same as [`Campaign::shared_note`], for a player, who may also have been sent notes.
    pub fn note_for(&self, player: &Id, id: &Id) -> Result<NoteText, Refusal> {
        let sent = self.notes_sent_to(player).find(|note| note.id() == id);
        sent.map_or_else(|| self.shared_note(id), |note| Ok(self.table_reader().text(note)))
    }

    /// Whether a picture is in the public part of a note that this player was sent.
    pub fn has_sent_picture(&self, player: &Id, id: &str) -> bool {
        self.notes_sent_to(player)
            .any(|note| note.public().pictures.iter().any(|shown| shown == id))
    }

    pub(crate) fn notes_sent_to(&self, player: &Id) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(move |note| note.is_sent_to(player))
    }

    /// The id of every picture in use.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        let bodies = self.notes.iter().map(Note::body);
        bodies.flat_map(markdown::pictures_in).chain(self.backdrop())
    }

    /// The public part of each shared note.
    pub fn shared_notes(&self) -> impl Iterator<Item = NoteText> {
        let reader = self.table_reader();
        self.notes.iter().filter(|note| note.shared).map(move |note| reader.text(note))
    }

    /// Whether a picture is the backdrop, or in the public part of a shared note.
    pub fn shares_picture(&self, id: &str) -> bool {
        let mut shared = self.notes.iter().filter(|note| note.shared);
        self.backdrop() == Some(id)
            || shared.any(|note| note.public().pictures.iter().any(|shown| shown == id))
    }
}
