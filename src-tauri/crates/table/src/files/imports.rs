//! Bringing files and lists into an open campaign.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use obverse_exchange::{
    Facts, ParsedSource, is_export, read_export, read_file_with_facts, read_list, size_limit,
};
use obverse_rules::{
    Audience, Campaign, ClockView, Code, GmView, Id, ItemRef, JournalWork, Picture, Refusal,
    Transition, import, import_with_facts,
};
use obverse_store::{StepExtras, Task};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    reading::{Reporting, bytes_of, go_on, name_of, unreadable},
    spool::Spool,
};
use crate::session::OpenCampaign;

/// An export of more bytes than this is parsed as it is read.
const LARGE: usize = 4 * 1024 * 1024;

/// Something to import: a file, or a pasted list of clocks.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    File(PathBuf),
    List(String),
}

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

/// Sources that have been read and understood, and not yet added to anything.
pub struct ImportBatch {
    sources: Vec<(String, ParsedSource, Facts)>,
    pictures: Spool,
}

impl ImportBatch {
    /// Reads and parses every source. One that cannot be understood refuses them all.
    pub fn read(sources: &[Source]) -> Result<Self, Refusal> {
        Self::read_as(sources, &Task::unwatched(), true)
    }

    /// What importing these would bring, or why it would be refused.
    pub(crate) fn preview(
        sources: &[Source],
        campaign: &Campaign,
        task: &Task,
    ) -> Result<Vec<Report>, Refusal> {
        let batch = Self::read_as(sources, task, false)?;
        batch.check(campaign)?;
        batch.reports()
    }

    pub(crate) fn read_as(
        sources: &[Source],
        task: &Task,
        keeps_pictures: bool,
    ) -> Result<Self, Refusal> {
        let mut batch = Self { sources: Vec::new(), pictures: Spool::default() };
        for (done, source) in sources.iter().enumerate() {
            let mut keep = |picture| match keeps_pictures {
                true => batch.pictures.add(picture).map_err(no_spool),
                false => Ok(()),
            };
            let (name, read) = match source {
                Source::List(text) => (
                    "a list".into(),
                    read_list(text.as_bytes()).map(|parsed| (parsed, Facts::new())),
                ),
                Source::File(path) => (name_of(path), parse(path, task, &mut keep)),
            };
            // A file that was cut off by cancelling is not at fault.
            go_on(task, done + 1, sources.len())?;
            let (mut parsed, facts) = read?;
            parsed.parcel.pictures.drain(..).try_for_each(&mut keep)?;
            batch.sources.push((name, parsed, facts));
        }
        Ok(batch)
    }

    /// Says what each source would bring, by importing it into an empty campaign.
    pub fn reports(&self) -> Result<Vec<Report>, Refusal> {
        let report = |(name, parsed, _): &(String, ParsedSource, Facts)| {
            let sources = vec![(name.clone(), parsed.parcel.clone())];
            let alone = import(&Campaign::default(), sources, &mut rand::rng())?.after;
            let view = GmView::of(&alone, Default::default());
            let games = view.table.games.iter().map(|game| &game.summary).chain(&view.put_away);
            let others = view
                .table
                .players
                .iter()
                .map(|p| format!("Player: {}", p.label))
                .chain(games.map(|game| format!("{}: {}", game.kind, game.title)))
                .chain(view.sheets.iter().map(|sheet| format!("Character: {}", sheet.name)))
                .chain(view.presets.iter().filter(|p| p.own).map(|p| format!("Preset: {}", p.name)))
                .chain(view.scenes.iter().map(|scene| format!("Scene: {}", scene.title)))
                .chain(view.table.cards.iter().map(|card| format!("Card: {}", card.poles)))
                .chain(view.table.notes.iter().map(|note| format!("Note: {}", note.title)));
            Ok(Report {
                name: name.clone(),
                format: parsed.format.into(),
                others: others.collect(),
                clocks: [view.table.clocks, view.archived].concat(),
                left_out: parsed.left_out.clone(),
            })
        };
        self.sources.iter().map(report).collect()
    }

    /// Works out the campaign with the whole batch added, without saving it.
    pub fn add_to(&self, campaign: &Campaign) -> Result<Transition, Refusal> {
        let (mut transition, _) = self.merge_into(campaign)?;
        transition.record.pictures =
            self.pictures.pictures().collect::<Result<_, _>>().map_err(no_spool)?;
        Ok(transition)
    }

    /// Refuses a batch that would not fit this campaign.
    pub fn check(&self, campaign: &Campaign) -> Result<(), Refusal> {
        self.merge_into(campaign).map(drop)
    }

    fn merge_into(&self, campaign: &Campaign) -> Result<(Transition, JournalWork), Refusal> {
        let sources = self
            .sources
            .iter()
            .map(|(name, parsed, facts)| (name.clone(), parsed.parcel.clone(), facts.clone()));
        import_with_facts(campaign, sources.collect(), &mut rand::rng())
    }
}

fn parse(
    path: &Path,
    task: &Task,
    keep: &mut dyn FnMut(Picture) -> Result<(), Refusal>,
) -> Result<(ParsedSource, Facts), Refusal> {
    let (name, failed) = (name_of(path), |error| unreadable(path, &error));
    let mut file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len() as usize;
    let start = bytes_of(&mut file, 64).map_err(failed)?;
    let whole = start.chain(Reporting { file, task, done: 0, length });
    if length > LARGE && is_export(&start) {
        return read_export(&name, BufReader::with_capacity(256 * 1024, whole), keep);
    }
    read_file_with_facts(&name, bytes_of(whole, size_limit(&start)).map_err(failed)?)
}

fn no_spool(error: io::Error) -> Refusal {
    Code::File.because(format!(
        "The pictures cannot wait in the system's temporary folder ({}). Free some space there.",
        error.kind()
    ))
}

impl OpenCampaign {
    /// Adds the whole batch, as one undo step.
    pub fn import(&mut self, batch: &ImportBatch) -> Result<(), Refusal> {
        let (mut transition, journal) = batch.merge_into(self.campaign())?;
        // The rules never see the journal, so they cannot tell which of its ids are taken.
        let mut seen = BTreeSet::new();
        for about in transition.record.lines.iter_mut().filter_map(|line| line.about.as_mut()) {
            if matches!(about, ItemRef::Line(_))
                && (!seen.insert(about.clone())
                    || !self.file().journal(Audience::Gm, Some(about))?.is_empty())
            {
                *about = ItemRef::Line(Id::from(format!("{:016x}", rand::random::<u64>())));
            }
        }
        let mut extras = StepExtras::default();
        extras.journal = journal;
        extras.pictures = Some(Box::new(batch.pictures.pictures()));
        self.commit_without_request(transition, extras)
    }
}
