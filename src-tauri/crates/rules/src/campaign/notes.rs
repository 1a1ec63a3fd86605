//! Reading notes and their pictures.

use super::Campaign;
use crate::{
    base::{Id, Refusal, Stored},
    prep::{Note, NoteText, markdown},
};

impl Campaign {
    /// Any note's whole text. Only the GM may be given it.
    pub fn note(&self, id: &Id) -> Result<NoteText, Refusal> {
        self.notes.get(id).map(Note::text)
    }

    /// A shared note's text. A private note is refused as if it did not exist.
    pub fn shared_note(&self, id: &Id) -> Result<NoteText, Refusal> {
        let shared = self.notes.get(id).ok().filter(|note| note.shared);
        shared.map(Note::text).ok_or_else(|| id.unknown(Note::NOUN))
    }

    /// The id of every picture in use.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        let bodies = self.notes.iter().map(Note::body);
        bodies.flat_map(markdown::pictures_in).chain(self.backdrop())
    }

    /// The notes that anyone may read.
    pub fn shared_notes(&self) -> impl Iterator<Item = NoteText> {
        self.notes.iter().filter(|note| note.shared).map(Note::text)
    }

    /// Whether a picture is the backdrop, or in a note that anyone may read.
    pub fn shares_picture(&self, id: &str) -> bool {
        let mut shared = self.notes.iter().filter(|note| note.shared);
        self.backdrop() == Some(id)
            || shared.any(|note| markdown::pictures_in(note.body()).any(|named| named == id))
    }
}
