//! Bringing files and lists into an open campaign.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use obverse_exchange::{ParsedSource, read_file, read_list, size_limit};
use obverse_rules::{Campaign, ClockView, Code, GmView, Refusal, Transition, import};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::session::OpenCampaign;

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
pub struct ImportBatch(Vec<(String, ParsedSource)>);

impl ImportBatch {
    /// Reads and parses every source. One that cannot be understood refuses them all.
    pub fn read(sources: &[Source]) -> Result<Self, Refusal> {
        let read = |source: &Source| match source {
            Source::List(text) => Ok(("a list".into(), read_list(text.as_bytes())?)),
            Source::File(path) => {
                Ok((name_of(path), read_file(&name_of(path), bytes_of(path, size_limit)?)?))
            }
        };
        sources.iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    /// Says what each source would bring, by importing it into an empty campaign.
    pub fn reports(&self) -> Result<Vec<Report>, Refusal> {
        let report = |(name, parsed): &(String, ParsedSource)| {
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
        self.0.iter().map(report).collect()
    }

    /// Works out the campaign with the whole batch added, without saving it.
    pub fn add_to(&self, campaign: &Campaign) -> Result<Transition, Refusal> {
        let sources = self.0.iter().map(|(name, parsed)| (name.clone(), parsed.parcel.clone()));
        import(campaign, sources.collect(), &mut rand::rng())
    }
}

impl OpenCampaign {
    /// Adds the whole batch, as one undo step.
    pub fn import(&mut self, batch: &ImportBatch) -> Result<(), Refusal> {
        self.commit_without_request(batch.add_to(self.campaign())?)
    }
}

pub(crate) fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// Reads at most one byte past the limit, which is enough to refuse the file.
pub(crate) fn bytes_of(path: &Path, limit: impl Fn(&[u8]) -> usize) -> Result<Vec<u8>, Refusal> {
    let read = || {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        (&mut file).take(64).read_to_end(&mut bytes)?;
        let rest = limit(&bytes).saturating_sub(bytes.len()).saturating_add(1);
        file.take(rest as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error: io::Error| {
        let (path, cause) = (path.display(), error.kind());
        Code::File.because(format!(
            "“{path}” cannot be read ({cause}). Check that it is a file, and still there."
        ))
    })
}
