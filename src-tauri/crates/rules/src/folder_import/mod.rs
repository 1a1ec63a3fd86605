//! Bringing in a folder of notes, for the first time or again.

mod clocks;
mod filing;
mod matching;
mod notes;
mod offers;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use ts_rs::TS;

use self::matching::Matcher;
use crate::{
    base::{Chance, EffectsDraft, Fact, JournalWork, Refusal, Revision},
    campaign::{Campaign, ExportedNote},
    clocks::{ClockView, NewClock, TrackerView},
    engine::{ImportContents, Transition, import_with_facts},
};

/// What a folder holds. Paths start inside it, and use `/`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FolderContents {
    pub name: String,
    /// Where it is. Only a digest of this is kept.
    pub place: String,
    /// Paths and bodies.
    pub notes: Vec<(String, String)>,
    /// Each with the path of its file.
    pub clocks: Vec<(String, NewClock)>,
    /// If Obverse wrote the folder, the note that each file was.
    pub exported: BTreeMap<String, ExportedNote>,
    /// The keys of the offered clocks that are to be made.
    pub ticked: BTreeSet<String>,
}

/// What an import does with a folder's notes, or with its clocks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FolderTally {
    pub added: usize,
    pub unchanged: usize,
    pub updated: Vec<String>,
    pub kept_both: Vec<String>,
    /// Those of the updated that the table can no longer see.
    pub hidden: Vec<String>,
}

/// A list item that could be a clock.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct ClockOffer {
    /// Stays the same for as long as the item and its file's path do.
    pub key: String,
    /// Its note's title.
    pub note: String,
    pub name: String,
    pub segments: u8,
    pub filled: u8,
}

/// What an import does with one folder.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FolderSummary {
    pub notes: FolderTally,
    pub clocks: FolderTally,
    /// How many folders the added notes are in.
    pub folders: usize,
    /// How many pictures they have.
    pub pictures: usize,
    /// Notes whose files have gone. They stay.
    pub gone: usize,
    pub new_clocks: Vec<ClockView>,
    pub new_trackers: Vec<TrackerView>,
    pub offers: Vec<ClockOffer>,
}

/// An accepted import, not yet saved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FolderImport {
    pub transition: Transition,
    pub journal: JournalWork,
    /// One for each folder.
    pub summaries: Vec<FolderSummary>,
}

/// The same as [`import_with_facts`], with folders of notes in the same step. Nothing in a folder
/// reaches the table. Finding offers parses every note, so it is done only for a preview, or if some
/// are ticked.
///
/// # Errors
/// If anything is invalid or past a limit. The refusal names the source at fault.
pub fn import_with_folders(
    campaign: &Campaign,
    sources: Vec<(String, ImportContents, Vec<Option<Fact>>)>,
    folders: &[&FolderContents],
    is_preview: bool,
    chance: &mut dyn Chance,
) -> Result<FolderImport, Refusal> {
    let count = sources.len() + folders.len();
    let (mut transition, mut journal) = import_with_facts(campaign, sources, chance)?;
    let (mut effects, mut summaries) = (EffectsDraft::default(), Vec::new());
    for folder in folders {
        let mut importer = Importer {
            campaign: &mut transition.after,
            folder,
            effects: &mut effects,
            revisions: &mut journal.revisions,
            chance,
            summary: FolderSummary::default(),
        };
        importer.import(is_preview).map_err(|why| why.within(format!("“{}”", folder.name)))?;
        summaries.push(importer.summary);
    }
    if let Some(folder) = folders.first() {
        let (effects, facts) = effects.finish();
        transition.record.lines.extend(effects.lines);
        journal.facts.extend(facts);
        transition.record.label = match count {
            1 => format!("import {}", folder.name),
            _ => format!("import {count} files and folders"),
        };
        transition.after.tidy_stage();
        transition.after.tidy_last_shown();
        transition.changes = campaign.changes(&transition.after);
    }
    Ok(FolderImport { transition, journal, summaries })
}

struct Importer<'a> {
    campaign: &'a mut Campaign,
    folder: &'a FolderContents,
    /// Only its lines are kept. It has room for one hidden item, so those go in `revisions`.
    effects: &'a mut EffectsDraft,
    revisions: &'a mut Vec<Revision>,
    chance: &'a mut dyn Chance,
    summary: FolderSummary,
}

impl Importer<'_> {
    fn import(&mut self, is_preview: bool) -> Result<(), Refusal> {
        let (notes, clocks) = (notes::files(self.folder), clocks::files(self.folder));
        let files = notes.iter().chain(&clocks);
        let place = matching::earlier_place(self.campaign, self.folder, files);
        let known = notes::known(self.campaign, self.folder, &place);
        let matched = self.notes(&notes, Matcher::new(known, &notes))?;
        let known = clocks::known(self.campaign, &place);
        self.clocks(&clocks, Matcher::new(known, &clocks), &place)?;
        if is_preview || !self.folder.ticked.is_empty() {
            self.offers(&matched)?;
        }
        Ok(())
    }
}
