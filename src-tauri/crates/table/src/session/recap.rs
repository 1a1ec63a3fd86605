//! Choosing the evenings of a recap, and the GM's changes to it.

use obverse_exchange::recap::EditedRecap;
use obverse_rules::{Audience, Campaign, JournalEntry, Line, RecapView};
use obverse_store::{SavedLine, evenings};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Which evenings a recap is of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecapSpan {
    /// The latest that has something to tell.
    #[default]
    Latest,
    All,
    /// The first that has something to tell and had not ended by this time, in seconds since 1970.
    /// If there is none, the latest.
    At(i64),
}

/// What the GM has made of a recap.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RecapChoices {
    pub of: RecapSpan,
    /// The keys of the lines and sections to leave out.
    pub dropped: Vec<String>,
    /// Plain text to put at the top.
    pub words: String,
}

impl RecapChoices {
    pub(crate) fn apply(self, campaign: &Campaign, journal: &[SavedLine]) -> EditedRecap {
        let (_, recap) = self.of.retell(campaign, journal);
        EditedRecap::new(recap.without(&self.dropped), &self.words)
    }
}

impl RecapSpan {
    /// The recap, after the time at which each evening that could have one began.
    pub(super) fn retell(
        self,
        campaign: &Campaign,
        journal: &[SavedLine],
    ) -> (Vec<i64>, RecapView) {
        // Private lines go first, or they could join two of the table's evenings into one.
        let public = journal.iter().filter(|saved| saved.line.audience == Audience::Table);
        let entries: Vec<JournalEntry> = public
            .map(|it| JournalEntry { number: it.number, line: &it.line, fact: it.fact.as_ref() })
            .collect();
        let lines: Vec<Line> = entries.iter().map(|entry| entry.line.clone()).collect();
        let mut rest = entries.as_slice();
        let mut all: Vec<&[JournalEntry]> =
            evenings(&lines).filter_map(|lines| rest.split_off(..lines.len())).collect();

        let told = RecapView::worth_telling(campaign, &all);
        let time = |entry: Option<&JournalEntry>| entry.and_then(|entry| entry.line.at);
        all.retain(|evening| time(evening.first()).is_some_and(|began| told.contains(&began)));
        let asked = match self {
            Self::All => return (told, RecapView::of(campaign, &all)),
            Self::At(at) => all.iter().find(|evening| time(evening.last()) >= Some(at)),
            Self::Latest => None,
        };
        (told, RecapView::of(campaign, asked.or(all.last()).copied().as_slice()))
    }
}
