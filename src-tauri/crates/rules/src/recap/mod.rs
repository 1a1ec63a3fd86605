//! An evening as its players would retell it. It is built only from what the table may know.

mod clocks;
mod sections;

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use self::sections::Builder;
use crate::{
    base::{Fact, Line},
    campaign::Campaign,
    clocks::ClockView,
    notebook::NoteText,
};

/// A journal line that a recap may draw on.
#[derive(Clone, Copy, Debug)]
pub struct JournalEntry<'a> {
    pub number: i64,
    pub line: &'a Line,
    pub fact: Option<&'a Fact>,
}

/// What happened on one evening or several, without the bookkeeping.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct RecapView {
    pub title: String,
    /// Oldest first.
    pub chapters: Vec<RecapChapter>,
}

/// One evening of a recap, or the summing up of several.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct RecapChapter {
    /// When the evening began, in seconds since 1970. Null for the summing up.
    pub began: Option<i64>,
    pub sections: Vec<RecapSection>,
}

/// A heading, and the lines under it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct RecapSection {
    /// An opaque string by which to drop all of it.
    pub key: String,
    pub kind: RecapSectionKind,
    /// Empty for what came before any scene or game.
    pub heading: String,
    pub lines: Vec<RecapLine>,
}

/// What a section of a recap is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecapSectionKind {
    Opening,
    Scene,
    Game,
    Clocks,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct RecapLine {
    /// An opaque string by which to drop it.
    pub key: String,
    pub text: String,
    pub is_clue: bool,
    /// The note that was shared, as the table reads it now.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub note: Option<NoteText>,
    /// The clock that it is about, as it was left.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clock: Option<ClockView>,
}

impl RecapLine {
    fn new(key: String, text: impl Into<String>) -> Self {
        Self { key, text: text.into(), is_clue: false, note: None, clock: None }
    }
}

impl RecapView {
    /// Retells these evenings. Any private line among them is ignored, and so is an evening of
    /// nothing but bookkeeping.
    pub fn of(campaign: &Campaign, evenings: &[&[JournalEntry]]) -> Self {
        Self { title: campaign.title.clone(), chapters: Builder::new(campaign).chapters(evenings) }
    }

    /// When each of these evenings began, leaving out those with nothing to retell.
    pub fn worth_telling(campaign: &Campaign, evenings: &[&[JournalEntry]]) -> Vec<i64> {
        let builder = Builder::new(campaign);
        let told = evenings.iter().filter(|entries| builder.has_news(entries));
        told.filter_map(|entries| entries.first()?.line.at).collect()
    }

    /// Takes out the lines and sections with these keys, and any heading that is left with no point.
    pub fn without(mut self, dropped: &[String]) -> Self {
        let dropped: BTreeSet<&String> = dropped.iter().collect();
        for chapter in &mut self.chapters {
            chapter.sections.retain_mut(|section| {
                section.lines.retain(|line| !dropped.contains(&line.key));
                !dropped.contains(&section.key) && section.says_something()
            });
        }
        self.chapters.retain(|chapter| !chapter.sections.is_empty());
        self
    }
}

impl RecapSection {
    /// A scene's title is news even with nothing under it.
    fn says_something(&self) -> bool {
        self.kind == RecapSectionKind::Scene || !self.lines.is_empty()
    }
}
