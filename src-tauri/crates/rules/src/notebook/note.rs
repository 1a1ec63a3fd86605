//! One note: how it is saved, listed, written and shared.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    clock_marks::ClockLink,
    clue::Clue,
    markdown,
    summary::{Public, Summaries, Whole},
};
use crate::base::{
    Code, Collection, EffectsDraft, Fact, Id, ItemRef, Origin, Refusal, Stored, limits, text,
};

const TITLE: &str = "A note's title";

/// A note, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    id: Id,
    pub(crate) title: String,
    /// Markdown.
    body: String,
    pub(crate) shared: bool,
    /// The game whose SECRETs it would give away, and with which it is destroyed.
    pub(crate) tied_to: Option<Id>,
    /// The names of its folders, outermost first, with `/` between them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) folder: String,
    /// The name that links still use, while its title is one that no link could find.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) link_name: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) revealed: Vec<Clue>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) clocks: Vec<ClockLink>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) origins: Vec<Origin>,
    /// The players who can read it even while it is private.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) sent_to: BTreeSet<Id>,
    #[serde(skip)]
    summaries: Summaries,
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
    /// An opaque string that changes with the title or text that players read. Null if none can.
    pub edition: Option<String>,
    /// The names of its folders, with `/` between them. Only the GM's view has it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[ts(as = "Option<String>", optional)]
    pub folder: String,
    /// The clocks that are linked to it. Only the GM's view has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Id>>", optional)]
    pub clocks: Vec<Id>,
    /// The players whom it has been sent to. Only the GM's view has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Id>>", optional)]
    pub sent_to: Vec<Id>,
}

/// A note's text, as Markdown and as HTML. Anyone but the GM gets only its public part.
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
    pub(crate) fn listed_title(&self) -> &str {
        match (&self.tied_to, self.title.as_str()) {
            (Some(_), _) => "A face-down note",
            (_, "") if self.public().starts_with_picture => "A picture",
            (_, "") => "Untitled note",
            (_, title) => title,
        }
    }

    /// Adds what only the GM's list of notes has.
    pub(crate) fn for_gm(&self, listed: NoteView) -> NoteView {
        let clocks = self.clocks.iter().map(|link| link.clock.clone()).collect();
        let sent_to = self.sent_to.iter().cloned().collect();
        match self.tied_to {
            Some(_) => listed,
            None => NoteView { folder: self.folder.clone(), clocks, sent_to, ..listed },
        }
    }

    /// Whether the table reads the same words in both.
    pub(crate) fn reads_like(&self, other: &Self) -> bool {
        self.title == other.title
            && (self.body == other.body || self.public().text == other.public().text)
    }

    pub(crate) fn public(&self) -> &Public {
        self.summaries.public(&self.body)
    }

    pub(crate) fn whole(&self) -> &Whole {
        self.summaries.whole(&self.body)
    }

    pub(crate) fn set_body(&mut self, body: String) -> Result<(), Refusal> {
        if body.len() > limits::NOTE {
            return Code::Limit.refuse("A note can be at most 1 MB long. Split it in two.");
        }
        (self.body, self.summaries) = (body, Summaries::default());
        Ok(())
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
                let title = text::sentence(self.listed_title());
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
            folder: String::new(),
            link_name: None,
            revealed: Vec::new(),
            clocks: Vec::new(),
            origins: Vec::new(),
            sent_to: BTreeSet::new(),
            summaries: Summaries::default(),
        })?;
        let title = text::optional_name(TITLE, new.title.as_deref().unwrap_or_default())?;
        self.edit(&new.id)?.title = title;
        self.update(effects, NoteEdit { title: None, ..new })?;
        effects.set_undo_label("add a note");
        Ok(())
    }

    pub fn update(&mut self, effects: &mut EffectsDraft, edit: NoteEdit) -> Result<(), Refusal> {
        let title = edit.title.map(|title| text::optional_name(TITLE, &title)).transpose()?;
        if let Some(body) = edit.body {
            self.edit(&edit.id)?.set_body(body)?;
        }
        if let Some(title) = title {
            self.retitle(&edit.id, title)?;
        }
        let note = self.edit(&edit.id)?;
        effects.set_undo_label(match edit.shared {
            Some(true) => "share a note",
            Some(false) => "make a note private",
            None => "write a note",
        });
        note.share(effects, edit.shared.unwrap_or(note.shared))
    }
}
