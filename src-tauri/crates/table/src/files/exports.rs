//! An open campaign as text for other programs and people.

use std::{
    cell::Cell,
    collections::BTreeSet,
    io::{self, Write},
};

use obverse_exchange::{json_export, picture, recap::Recap, spreadsheet};
use obverse_rules::{Audience, Campaign, Code, GmView, History, Line, Refusal, TableView};
use obverse_store::{Contents, PictureSource, StoreError, Task, evenings};
use serde::Deserialize;
use ts_rs::TS;

use crate::session::{OpenCampaign, RecapChoices};

/// What a campaign can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ExportFormat")]
pub enum Format {
    /// The whole campaign, secrets included.
    Json,
    /// The recap that players may read.
    Markdown,
    Html,
    /// The clocks, hidden ones included.
    Csv,
}

/// What a recap can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RecapFormat {
    Markdown,
    Html,
}

impl OpenCampaign {
    /// The text of an export.
    pub fn export(&self, format: Format) -> Result<String, Refusal> {
        self.text_of(|contents, text, task| format.write(contents, text, task))
    }

    /// The text of a recap with the GM's changes, pictures included.
    pub fn export_recap(
        &self,
        format: RecapFormat,
        choices: RecapChoices,
    ) -> Result<String, Refusal> {
        self.text_of(|contents, text, task| format.write(choices, contents, text, task))
    }

    fn text_of(
        &self,
        write: impl FnOnce(Contents, &mut dyn Write, &Task) -> io::Result<()>,
    ) -> Result<String, Refusal> {
        let (contents, mut text) = (self.file().contents(self.campaign())?, Vec::new());
        write(contents, &mut text, &Task::unwatched())
            .map_err(|error| Code::File.because(error.to_string()))?;
        Ok(String::from_utf8_lossy(&text).into())
    }
}

impl Format {
    /// Writes an export piece by piece. Once `task` is cancelled it stops early, and what it has
    /// written is of no use.
    pub fn write(self, contents: Contents, file: &mut dyn Write, task: &Task) -> io::Result<()> {
        let Contents { campaign, journal, pictures, .. } = contents;
        let pictures = Pictures::new(&campaign, &pictures, task);
        let text = match self {
            Self::Json => {
                let lines = journal.into_iter().map(|saved| (saved.line, saved.fact));
                let all = pictures.named.iter().filter_map(|id| pictures.read(id));
                json_export::write_to(file, &campaign, lines, all)?;
                String::new()
            }
            Self::Csv => {
                let view = GmView::of(&campaign, History::default()).table;
                spreadsheet::write_with_trackers(&view.clocks, &view.trackers)
                    .map_err(io::Error::other)?
            }
            Self::Markdown | Self::Html => {
                let lines = journal.into_iter().map(|saved| saved.line);
                let lines: Vec<Line> =
                    lines.filter(|line| line.audience == Audience::Table).collect();
                let recap = Recap {
                    view: &TableView::of(&campaign, Vec::new()),
                    notes: campaign.shared_notes().collect(),
                    evenings: evenings(&lines).collect(),
                };
                match self {
                    Self::Html => recap.html(|id| pictures.fitted(id)),
                    _ => recap.markdown_with_pictures(|id| pictures.fitted(id)),
                }
            }
        };
        pictures.all_read().and_then(|()| file.write_all(text.as_bytes()))
    }
}

impl RecapFormat {
    /// The same as [`Format::write`], for a recap with the GM's changes.
    pub(super) fn write(
        self,
        choices: RecapChoices,
        contents: Contents,
        file: &mut dyn Write,
        task: &Task,
    ) -> io::Result<()> {
        let pictures = Pictures::new(&contents.campaign, &contents.pictures, task);
        let recap = choices.apply(&contents.campaign, &contents.journal);
        let text = match self {
            Self::Html => recap.html(|id| pictures.fitted(id)),
            Self::Markdown => recap.markdown(|id| pictures.fitted(id)),
        };
        pictures.all_read().and_then(|()| file.write_all(text.as_bytes()))
    }
}

/// Reads an export's pictures, which is what its progress counts.
struct Pictures<'a> {
    named: BTreeSet<&'a str>,
    source: &'a PictureSource,
    task: &'a Task,
    done: Cell<usize>,
    unread: Cell<Option<StoreError>>,
}

impl<'a> Pictures<'a> {
    fn new(campaign: &'a Campaign, source: &'a PictureSource, task: &'a Task) -> Self {
        let (done, unread) = Default::default();
        Self { named: campaign.pictures().collect(), source, task, done, unread }
    }

    fn read(&self, id: &str) -> Option<Vec<u8>> {
        let goes_on = self.task.reach(self.done.replace(self.done.get() + 1), self.named.len());
        goes_on
            .then(|| self.source.read(id).map_err(|error| self.unread.set(Some(error))).ok())??
    }

    fn fitted(&self, id: &str) -> Option<Vec<u8>> {
        picture::fitted(&self.read(id)?)
    }

    /// An export that lacks a picture must not pass for a whole one.
    fn all_read(&self) -> io::Result<()> {
        self.unread.take().map_or(Ok(()), |error| Err(io::Error::other(error)))
    }
}
