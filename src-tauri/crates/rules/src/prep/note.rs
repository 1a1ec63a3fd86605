use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::markdown;
use crate::{
    Campaign, Code, Document, Id, Kind, Record, Refusal, Thing, limits,
    shelf::{Filed, Shelf},
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    id: Id,
    title: String,
    /// Markdown.
    body: String,
    pub(crate) shared: bool,
    /// The game whose SECRETs it would give away, and with which it is destroyed.
    pub(crate) tied_to: Option<Id>,
}

impl Filed for Note {
    const KIND: Kind = Kind::Note;
    const NOUN: &'static str = "note";

    fn id(&self) -> &Id {
        &self.id
    }

    fn document(self) -> Document {
        Document::Note(self)
    }
}

/// A note in a list. Its text is asked for when it is needed.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct NoteView {
    pub id: Id,
    /// For a tied note, a stand-in: the list lies face up.
    pub title: String,
    pub shared: bool,
    pub tied_to: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct NoteText {
    pub id: Id,
    pub title: String,
    pub body: String,
    /// Safe to put in a page. A picture's `src` is `picture:ID`.
    pub html: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NoteEdit {
    pub id: Id,
    pub title: Option<String>,
    pub body: Option<String>,
    pub shared: Option<bool>,
}

impl Note {
    pub(crate) fn view(&self) -> NoteView {
        let title = match (&self.tied_to, self.title.as_str()) {
            (Some(_), _) => "A face-down note",
            (_, "") if self.body.starts_with("![") => "A picture",
            (_, "") => "Untitled note",
            (_, title) => title,
        };
        NoteView {
            id: self.id.clone(),
            title: title.into(),
            shared: self.shared,
            tied_to: self.tied_to.clone(),
        }
    }

    pub(crate) fn body(&self) -> &str {
        &self.body
    }

    pub(crate) fn text(&self) -> NoteText {
        NoteText {
            id: self.id.clone(),
            title: self.title.clone(),
            body: self.body.clone(),
            html: markdown::to_html(&self.body, |id| format!("{}{id}", markdown::PICTURE)),
        }
    }

    pub(crate) fn share(&mut self, record: &mut Record, shared: bool) -> Result<(), Refusal> {
        if shared && self.tied_to.is_some() {
            return Code::AgainstRules
                .refuse("A note that is tied to the SECRETs cannot be shared. Untie it first.");
        }
        let thing = Thing::Note(self.id.clone());
        match (std::mem::replace(&mut self.shared, shared), shared) {
            (true, false) => record.veils = Some(thing),
            (false, true) => {
                record.witnessed("the sharing of a note");
                let title = text::sentence(&self.view().title);
                record.tell_of(thing, true, format!("The GM shares a note: {title}"));
            }
            _ => {}
        }
        Ok(())
    }
}

// No undo label names a note, since the note may later be turned face down.
impl Shelf<Note> {
    pub fn start(&mut self, record: &mut Record, new: NoteEdit) -> Result<(), Refusal> {
        text::room_for("notes", self.len(), limits::NOTES)?;
        self.add(Note {
            id: new.id.clone(),
            title: String::new(),
            body: String::new(),
            shared: false,
            tied_to: None,
        })?;
        self.amend(record, new)?;
        record.named("add a note");
        Ok(())
    }

    pub fn amend(&mut self, record: &mut Record, edit: NoteEdit) -> Result<(), Refusal> {
        let note = self.edit(&edit.id)?;
        if let Some(title) = edit.title {
            note.title = text::optional_name("A note's title", &title)?;
        }
        if let Some(body) = edit.body {
            if body.len() > limits::NOTE {
                return Code::Limit.refuse("A note can be at most 1 MB long. Split it in two.");
            }
            note.body = body;
        }
        record.named(match edit.shared {
            Some(true) => "share a note",
            Some(false) => "make a note private",
            None => "write a note",
        });
        note.share(record, edit.shared.unwrap_or(note.shared))
    }
}

impl Campaign {
    /// For the GM alone.
    pub fn note(&self, id: &Id) -> Result<NoteText, Refusal> {
        self.notes.get(id).map(Note::text)
    }

    /// To anyone else, a note that is not shared does not exist.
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
            || shared.any(|note| markdown::pictures_in(&note.body).any(|named| named == id))
    }

    pub(crate) fn tie_note(
        &mut self,
        record: &mut Record,
        id: &Id,
        game: Option<Id>,
    ) -> Result<(), Refusal> {
        if self.notes.get(id)?.shared {
            return Code::AgainstRules
                .refuse("The table can read this note. Make it private first.");
        }
        record.named(if game.is_some() { "tie a note" } else { "untie a note" });
        if let Some(game) = &game {
            self.games.get(game)?.mirror_match()?.still_secret()?;
            // The line that told of sharing it has its title, and the journal lies face up.
            record.strikes = Some(Thing::Note(id.clone()));
            self.room.doom(game, Thing::Note(id.clone()));
        }
        self.notes.edit(id)?.tied_to = game;
        Ok(())
    }
}
