//! Bringing files, folders and lists into an open campaign.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use obverse_exchange::{
    Facts, ParsedSource, Reading, could_be_either, folder::ParsedFolder, is_export, read_export,
    read_file_as, read_file_with_facts, read_list, size_limit,
};
use obverse_rules::{
    Audience, Campaign, Code, FolderContents, FolderImport, Id, ImportContents, ItemRef, Picture,
    Refusal, Transition, import_with_folders,
};
use obverse_store::{StepExtras, Task};
use serde::Deserialize;
use ts_rs::TS;

use super::{
    Report, SourcePreview,
    folder_import::read_folder,
    reading::{Reporting, bytes_of, go_on, name_of, unreadable},
    spool::Spool,
};
use crate::session::OpenCampaign;

/// An export of more bytes than this is parsed as it is read.
const LARGE: usize = 4 * 1024 * 1024;

/// Something to import: a file, a folder of notes, or a pasted list of clocks.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A file or a folder, taken for what it seems to be.
    File(PathBuf),
    List(String),
    /// A file that is to be a note, though it holds a table of clocks.
    Note(PathBuf),
    /// A file whose table is to be clocks, though it could be a note.
    Table(PathBuf),
    /// A folder of notes, with the keys of the offered clocks that are to be made.
    Folder {
        path: PathBuf,
        clocks: Vec<String>,
    },
}

/// Sources that have been read and understood, and not yet added to anything.
pub struct ImportBatch {
    sources: Vec<ReadSource>,
    pictures: Spool,
}

enum ReadSource {
    File { name: String, parsed: ParsedSource, facts: Facts, is_ambiguous: bool },
    Folder(ParsedFolder),
}

type Keep<'a> = &'a mut dyn FnMut(Picture) -> Result<(), Refusal>;

impl ImportBatch {
    /// Reads and parses every source. One that cannot be understood refuses them all, but a file
    /// inside a folder is only left out.
    pub fn read(sources: &[Source]) -> Result<Self, Refusal> {
        Self::read_as(sources, &Task::unwatched(), true)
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
            let read = source.read(task, &mut keep);
            // A file that was cut off by cancelling is not at fault.
            go_on(task, done + 1, sources.len())?;
            let mut read = read?;
            if let ReadSource::File { parsed, .. } = &mut read {
                parsed.parcel.pictures.drain(..).try_for_each(&mut keep)?;
            }
            batch.sources.push(read);
        }
        Ok(batch)
    }

    /// Says what each source would bring to an empty campaign.
    pub fn reports(&self) -> Result<Vec<Report>, Refusal> {
        let previews = self.describe(&Campaign::default(), false)?;
        Ok(previews.into_iter().map(|preview| preview.report).collect())
    }

    /// Says what each source would do to this campaign, or why the batch would be refused.
    pub fn previews(&self, campaign: &Campaign) -> Result<Vec<SourcePreview>, Refusal> {
        self.describe(campaign, true)
    }

    fn describe(&self, campaign: &Campaign, whole: bool) -> Result<Vec<SourcePreview>, Refusal> {
        let files = if whole { self.files() } else { Vec::new() };
        let merged = import_with_folders(campaign, files, &self.folders(), true, &mut rand::rng())?;
        let mut summaries = merged.summaries.into_iter();
        let report = |name: &str, format: &str, left_out: &[String]| Report {
            name: name.into(),
            format: format.into(),
            clocks: Vec::new(),
            others: Vec::new(),
            left_out: left_out.into(),
        };
        let preview = |source: &ReadSource| match source {
            ReadSource::File { name, parsed, is_ambiguous, .. } => SourcePreview::of_file(
                report(name, parsed.format, &parsed.left_out),
                parsed.parcel.clone(),
                is_ambiguous.then_some(!parsed.parcel.clocks.is_empty()),
            ),
            ReadSource::Folder(folder) => Ok(SourcePreview::of_folder(
                report(&folder.contents.name, "A folder of notes", &folder.left_out),
                summaries.next().unwrap_or_default(),
            )),
        };
        self.sources.iter().map(preview).collect()
    }

    /// Works out the campaign with the whole batch added, without saving it.
    pub fn add_to(&self, campaign: &Campaign) -> Result<Transition, Refusal> {
        let mut transition = self.merge_into(campaign)?.transition;
        transition.record.pictures =
            self.pictures.pictures().collect::<Result<_, _>>().map_err(no_spool)?;
        Ok(transition)
    }

    /// Refuses a batch that would not fit this campaign.
    pub fn check(&self, campaign: &Campaign) -> Result<(), Refusal> {
        self.merge_into(campaign).map(drop)
    }

    fn merge_into(&self, campaign: &Campaign) -> Result<FolderImport, Refusal> {
        import_with_folders(campaign, self.files(), &self.folders(), false, &mut rand::rng())
    }

    fn files(&self) -> Vec<(String, ImportContents, Facts)> {
        let files = self.sources.iter().filter_map(|source| match source {
            ReadSource::File { name, parsed, facts, .. } => {
                Some((name.clone(), parsed.parcel.clone(), facts.clone()))
            }
            ReadSource::Folder(_) => None,
        });
        files.collect()
    }

    fn folders(&self) -> Vec<&FolderContents> {
        let folders = self.sources.iter().filter_map(|source| match source {
            ReadSource::Folder(folder) => Some(&folder.contents),
            ReadSource::File { .. } => None,
        });
        folders.collect()
    }
}

impl Source {
    fn read(&self, task: &Task, keep: Keep) -> Result<ReadSource, Refusal> {
        match self {
            Self::List(text) => Ok(ReadSource::File {
                name: "a list".into(),
                parsed: read_list(text.as_bytes())?,
                facts: Facts::new(),
                is_ambiguous: false,
            }),
            Self::File(path) if path.is_dir() => {
                read_folder(path, task, keep).map(ReadSource::Folder)
            }
            Self::Folder { path, clocks } => {
                let mut folder = read_folder(path, task, keep)?;
                folder.contents.ticked = clocks.iter().cloned().collect();
                Ok(ReadSource::Folder(folder))
            }
            Self::File(path) => read_file(path, None, task, keep),
            Self::Note(path) => read_file(path, Some(Reading::Note), task, keep),
            Self::Table(path) => read_file(path, Some(Reading::Table), task, keep),
        }
    }
}

fn read_file(
    path: &Path,
    reading: Option<Reading>,
    task: &Task,
    keep: Keep,
) -> Result<ReadSource, Refusal> {
    let (name, failed) = (name_of(path), |error| unreadable(path, &error));
    let mut file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len() as usize;
    let start = bytes_of(&mut file, 64).map_err(failed)?;
    let whole = start.chain(Reporting { file, task, done: 0, length });
    if length > LARGE && is_export(&start) {
        let (parsed, facts) =
            read_export(&name, BufReader::with_capacity(256 * 1024, whole), keep)?;
        return Ok(ReadSource::File { name, parsed, facts, is_ambiguous: false });
    }
    let bytes = bytes_of(whole, size_limit(&start)).map_err(failed)?;
    let is_ambiguous = could_be_either(&name, &bytes);
    let (parsed, facts) = match reading.filter(|_| !is_export(&start)) {
        Some(reading) => (read_file_as(&name, bytes, reading)?, Facts::new()),
        None => read_file_with_facts(&name, bytes)?,
    };
    Ok(ReadSource::File { name, parsed, facts, is_ambiguous })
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
        let FolderImport { mut transition, journal, .. } = batch.merge_into(self.campaign())?;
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
        // A folder's unchanged file may use a picture that its note has since lost.
        let named: Option<BTreeSet<String>> = (batch.folders().len() == batch.sources.len())
            .then(|| transition.after.pictures().map(String::from).collect());
        let is_used = move |read: &io::Result<Picture>| match (read, &named) {
            (Ok(picture), Some(named)) => named.contains(&picture.id),
            _ => true,
        };
        extras.pictures = Some(Box::new(batch.pictures.pictures().filter(is_used)));
        self.commit_without_request(transition, extras)
    }
}
