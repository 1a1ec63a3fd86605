//! All that the GM's notebook shows of one note.

use pulldown_cmark::{Event, Tag};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{
    ClueView, Controls, Note, TableReader,
    clue::Clue,
    gm_html,
    index::Index,
    pieces::{self, Kind},
    properties::Properties,
    secrets,
};
use crate::{
    base::{Collection, Id, Refusal, Stored, fold},
    clocks::Clock,
};

/// One note, for the GM.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct NotePage {
    pub id: Id,
    pub title: String,
    pub body: String,
    /// Safe to put in a page. A picture's `src` is `picture:ID`.
    pub html: String,
    /// What the table gets of it, or would if it were shared.
    pub table_html: String,
    /// Whether it has front matter or a secret passage.
    pub has_secrets: bool,
    /// The names and values in its front matter.
    pub properties: Vec<(String, Vec<String>)>,
    pub tags: Vec<String>,
    pub headings: Vec<Heading>,
    pub backlinks: Vec<Backlink>,
    /// The clues that the table has from it.
    pub revealed: Vec<ClueView>,
}

/// One line of a note's outline.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct Heading {
    pub level: u8,
    pub text: String,
}

/// A note that links to another.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct Backlink {
    pub id: Id,
    pub title: String,
    /// The words around the link.
    pub snippet: String,
}

impl Collection<Note> {
    pub fn page(&self, id: &Id, clocks: &Collection<Clock>) -> Result<NotePage, Refusal> {
        let (note, index) = (self.get(id)?, Index::for_gm(self));
        let backlinks = self.untied().filter(|other| other.id() != id).filter_map(|other| {
            let mut links = other.whole().links.iter().map(|written| &written.link);
            let link = links.find(|it| index.follow(it, other).is_some_and(|to| to.id() == id))?;
            let snippet = other.whole().words.snippet(&[fold(&link.words)]);
            Some(Backlink { id: other.id().clone(), title: other.listed_title().into(), snippet })
        });
        let backlinks = backlinks.collect();
        let controls = Controls::of(note.body());
        let pieces = controls.pieces();
        let headings = pieces.iter().enumerate().filter_map(|(at, piece)| {
            let Kind::Plain(Event::Start(Tag::Heading { level, .. })) = piece.kind else {
                return None;
            };
            Some(Heading { level: level as u8, text: pieces::words(pieces::inside(&pieces[at..])) })
        });
        Ok(NotePage {
            id: id.clone(),
            title: note.title.clone(),
            body: note.body().into(),
            html: gm_html::render(note, &controls, &pieces, index, clocks.mentions_for_gm()),
            table_html: TableReader::new(self, clocks).html(note),
            has_secrets: secrets::has_secrets(note.body()),
            properties: Properties::of(note.body()).0,
            tags: note.whole().tags.clone(),
            headings: headings.collect(),
            backlinks,
            revealed: note.revealed.iter().map(Clue::view).collect(),
        })
    }
}
