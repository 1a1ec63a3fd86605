use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::markdown;
use crate::base::{
    Code, Collection, EffectsDraft, Fact, Id, ItemRef, Refusal, Stored, digest, limits, text,
};

/// A note, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    id: Id,
    title: String,
    /// Markdown.
    body: String,
    pub(crate) shared: bool,
    /// The game whose SECRETs it would give away, and with which it is destroyed.
    pub(crate) tied_to: Option<Id>,
    #[serde(skip)]
    edition: Edition,
}

/// A digest of the title and body. It is kept, because every view carries it and a note can be long.
#[derive(Clone, Debug, Default)]
struct Edition(OnceLock<String>);

impl PartialEq for Edition {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Stored for Note {
    const NOUN: &'static str = "note";

    fn id(&self) -> &Id {
        &self.id
    }
}

/// A note in a list. Its text is asked for when it is needed.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct NoteView {
    pub id: Id,
    /// A tied note gets a stand-in title, since the list of notes is never covered.
    pub title: String,
    pub shared: bool,
    pub tied_to: Option<Id>,
    /// An opaque string that changes with a shared note's title or text. Null for a private note.
    pub edition: Option<String>,
}

/// A note with its whole text, as Markdown and as HTML.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct NoteText {
    pub id: Id,
    pub title: String,
    pub body: String,
    /// Safe to put in a page. A picture's `src` is `picture:ID`.
    pub html: String,
}

/// A new note, or changes to one. A field that is left out stays as it is.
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
            edition: self.shared.then(|| self.edition().into()),
        }
    }

    fn edition(&self) -> &str {
        self.edition.0.get_or_init(|| digest(&[&self.title, &self.body]))
    }

    pub(crate) fn reads_like(&self, other: &Self) -> bool {
        (&self.title, &self.body) == (&other.title, &other.body)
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

    pub(crate) fn share(
        &mut self,
        effects: &mut EffectsDraft,
        shared: bool,
    ) -> Result<(), Refusal> {
        if shared && self.tied_to.is_some() {
            return Code::AgainstRules
                .refuse("A note that is tied to the SECRETs cannot be shared. Untie it first.");
        }
        let thing = ItemRef::Note(self.id.clone());
        match (std::mem::replace(&mut self.shared, shared), shared) {
            (true, false) => effects.veils = Some(thing),
            (false, true) => {
                effects.mark_seen("the sharing of a note");
                let title = text::sentence(&self.view().title);
                let fact = Fact::about("note_shared", &self.id);
                effects.log_about(thing, true, fact, format!("The GM shares a note: {title}"));
            }
            _ => {}
        }
        Ok(())
    }
}

// No undo label names a note, since the note may later be turned face down.
impl Collection<Note> {
    pub fn create(&mut self, effects: &mut EffectsDraft, new: NoteEdit) -> Result<(), Refusal> {
        text::check_limit("notes", self.len(), limits::NOTES)?;
        self.add(Note {
            id: new.id.clone(),
            title: String::new(),
            body: String::new(),
            shared: false,
            tied_to: None,
            edition: Edition::default(),
        })?;
        self.update(effects, new)?;
        effects.set_undo_label("add a note");
        Ok(())
    }

    pub fn update(&mut self, effects: &mut EffectsDraft, edit: NoteEdit) -> Result<(), Refusal> {
        let note = self.edit(&edit.id)?;
        note.edition = Edition::default();
        if let Some(title) = edit.title {
            note.title = text::optional_name("A note's title", &title)?;
        }
        if let Some(body) = edit.body {
            if body.len() > limits::NOTE {
                return Code::Limit.refuse("A note can be at most 1 MB long. Split it in two.");
            }
            note.body = body;
        }
        effects.set_undo_label(match edit.shared {
            Some(true) => "share a note",
            Some(false) => "make a note private",
            None => "write a note",
        });
        note.share(effects, edit.shared.unwrap_or(note.shared))
    }
}
