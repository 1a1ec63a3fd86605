//! Notes as the files of a folder.

use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::{
    base::{Id, Origin, Stored, digest},
    notebook::{Note, text_digest, without_clock_marks},
};

/// Where a note is filed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NotePlace {
    pub id: Id,
    pub folder: String,
    pub title: String,
}

/// What an exported folder records of a note, so that importing its file finds the note again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExportedNote {
    id: Id,
    pub(crate) title: String,
    /// Digests, as in an [`Origin`].
    pub(crate) file: String,
    pub(crate) own: String,
}

impl ExportedNote {
    /// The note's id.
    pub fn id(&self) -> &Id {
        &self.id
    }
}

impl Campaign {
    /// Every note that is not tied. Only the GM may be given them.
    pub fn note_places(&self) -> Vec<NotePlace> {
        let place = |note: &Note| NotePlace {
            id: note.id().clone(),
            folder: note.folder.clone(),
            title: note.title.clone(),
        };
        self.notes.untied().map(place).collect()
    }

    /// The same as [`Campaign::notes_for_export`], with each note's record, and without the marks of
    /// clocks, which mean nothing elsewhere.
    pub fn note_files(&self, path_of: &dyn Fn(&Id) -> String) -> Vec<(ExportedNote, String)> {
        let files = self.notes_for_export(path_of).into_iter().filter_map(|(id, text)| {
            let note = self.notes.get(&id).ok()?;
            let (file, own) = (text_digest(&text), text_digest(note.body()));
            let record = ExportedNote { id, title: note.title.clone(), file, own };
            Some((record, without_clock_marks(&text)))
        });
        files.collect()
    }

    /// Whether any note or clock was imported from the folder at this place.
    pub fn came_from(&self, place: &str) -> bool {
        let place = digest(&[place]);
        self.origins().any(|origin| origin.place == place)
    }

    pub(crate) fn origins(&self) -> impl Iterator<Item = &Origin> {
        let of_notes = self.notes.iter().flat_map(|note| &note.origins);
        of_notes.chain(self.clocks.iter().flat_map(|clock| &clock.origins))
    }

    /// The note that a record is of. An id is not enough, since scripts give the same ones in every
    /// campaign.
    pub(crate) fn exported(&self, record: &ExportedNote) -> Option<&Note> {
        let is_it =
            |note: &&Note| note.title == record.title || text_digest(note.body()) == record.own;
        self.notes.get(&record.id).ok().filter(is_it)
    }
}
