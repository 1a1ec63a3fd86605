//! What the GM is told of an import before it is made.

use obverse_rules::{
    Campaign, ClockOffer, ClockView, FolderSummary, GmView, ImportContents, Refusal, TrackerView,
    import,
};
use serde::Serialize;
use ts_rs::TS;

/// What one source brings.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Report {
    pub name: String,
    pub format: String,
    pub clocks: Vec<ClockView>,
    /// Everything else, in words.
    pub others: Vec<String>,
    pub left_out: Vec<String>,
}

/// What one source would do to a campaign, and what the GM may choose about it.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct SourcePreview {
    #[serde(flatten)]
    pub report: Report,
    /// What it would change of the things that the campaign already has.
    pub changes: Vec<ChangeList>,
    /// A folder's list items that could be clocks.
    pub offers: Vec<ClockOffer>,
    /// Whether it was read as a table. Null unless it could be either a note or a table.
    pub is_table: Option<bool>,
}

/// Things that an import treats alike.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct ChangeList {
    pub heading: String,
    pub names: Vec<String>,
    /// Whether the GM has something to do about them afterwards.
    pub needs_attention: bool,
}

impl SourcePreview {
    /// Says what a file or a list brings, by importing it into an empty campaign.
    pub(super) fn of_file(
        mut report: Report,
        contents: ImportContents,
        is_table: Option<bool>,
    ) -> Result<Self, Refusal> {
        let sources = vec![(report.name.clone(), contents)];
        let alone = import(&Campaign::default(), sources, &mut rand::rng())?.after;
        let view = GmView::of(&alone, Default::default());
        let games = view.table.games.iter().map(|game| &game.summary).chain(&view.put_away);
        let others = view
            .table
            .players
            .iter()
            .map(|p| format!("Player: {}", p.label))
            .chain(view.table.trackers.iter().chain(&view.archived_trackers).map(tracker_line))
            .chain(games.map(|game| format!("{}: {}", game.kind, game.title)))
            .chain(view.sheets.iter().map(|sheet| format!("Character: {}", sheet.name)))
            .chain(view.presets.iter().filter(|p| p.own).map(|p| format!("Preset: {}", p.name)))
            .chain(view.scenes.iter().map(|scene| format!("Scene: {}", scene.title)))
            .chain(view.table.cards.iter().map(|card| format!("Card: {}", card.poles)))
            .chain(view.table.notes.iter().map(|note| format!("Note: {}", note.title)));
        report.others = others.collect();
        report.clocks = [view.table.clocks, view.archived].concat();
        Ok(Self { report, changes: Vec::new(), offers: Vec::new(), is_table })
    }

    /// A folder's new and unchanged notes are only counted, since there may be thousands.
    pub(super) fn of_folder(mut report: Report, summary: FolderSummary) -> Self {
        let FolderSummary {
            notes,
            clocks,
            folders,
            pictures,
            gone,
            new_clocks,
            new_trackers,
            offers,
            ..
        } = summary;
        let mut new = count(notes.added, "new private note");
        if folders > 0 {
            new += &format!(" in {}", count(folders, "folder"));
        }
        if pictures > 0 {
            new += &format!(", with {}", count(pictures, "picture"));
        }
        let lines = [
            (notes.added, new),
            (notes.unchanged, format!("{} unchanged", count(notes.unchanged, "note"))),
            (clocks.unchanged, format!("{} unchanged", count(clocks.unchanged, "clock"))),
            (gone, format!("{} no longer in the folder, and kept", count(gone, "note"))),
        ];
        report.others = lines.into_iter().filter(|(n, _)| *n > 0).map(|(_, line)| line).collect();
        report.others.extend(new_trackers.iter().map(tracker_line));
        report.clocks = new_clocks;
        let mut changes = Vec::new();
        for (noun, hidden, tally) in [("note", "made private", notes), ("clock", "hidden", clocks)]
        {
            let hidden = format!("{hidden}, so that the table sees no change before you do");
            for (names, what, needs_attention) in [
                (tally.updated, "updated", false),
                (tally.kept_both, "with one version here and another there: both are kept", true),
                (tally.hidden, &hidden, true),
            ] {
                let heading = format!("{} {what}", count(names.len(), noun));
                changes.push(ChangeList { heading, names, needs_attention });
            }
        }
        changes.retain(|list| !list.names.is_empty());
        Self { report, changes, offers, is_table: None }
    }
}

fn tracker_line(tracker: &TrackerView) -> String {
    let seen = format!("{:?}", tracker.visibility).to_lowercase();
    format!("{:?}: {} {}, {seen}", tracker.shape, tracker.name, tracker.standing())
}

fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}
