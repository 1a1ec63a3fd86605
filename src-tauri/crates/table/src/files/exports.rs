//! An open campaign as text for other programs and people.

use std::{
    cell::Cell,
    collections::BTreeSet,
    io::{self, Write},
};

use obverse_exchange::{json_export, picture, recap::Recap, spreadsheet};
use obverse_rules::{Audience, Code, GmView, History, Line, Refusal, TableView};
use obverse_store::{Contents, Task, evenings};
use serde::Deserialize;
use ts_rs::TS;

use crate::session::OpenCampaign;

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

impl OpenCampaign {
    /// The text of an export.
    pub fn export(&self, format: Format) -> Result<String, Refusal> {
        let (contents, mut text) = (self.file().contents(self.campaign())?, Vec::new());
        format
            .write(contents, &mut text, &Task::unwatched())
            .map_err(|error| Code::File.because(error.to_string()))?;
        Ok(String::from_utf8_lossy(&text).into())
    }
}

impl Format {
    /// Writes an export piece by piece. Once `task` is cancelled it stops early, and what it has
    /// written is of no use.
    pub fn write(self, contents: Contents, file: &mut dyn Write, task: &Task) -> io::Result<()> {
        let Contents { campaign, journal, pictures, .. } = contents;
        let named: BTreeSet<&str> = campaign.pictures().collect();
        let (done, unread) = (Cell::new(0), Cell::new(None));
        let read = |id: &str| {
            let goes_on = task.reach(done.replace(done.get() + 1), named.len());
            goes_on.then(|| pictures.read(id).map_err(|error| unread.set(Some(error))).ok())??
        };
        let text = match self {
            Self::Json => {
                let lines = journal.into_iter().map(|saved| (saved.line, saved.fact));
                json_export::write_to(
                    file,
                    &campaign,
                    lines,
                    named.iter().filter_map(|id| read(id)),
                )?;
                String::new()
            }
            Self::Csv => {
                let clocks = GmView::of(&campaign, History::default()).table.clocks;
                spreadsheet::write(&clocks).map_err(io::Error::other)?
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
                    Self::Html => recap.html(|id| picture::fitted(&read(id)?)),
                    _ => recap.markdown(),
                }
            }
        };
        // An export that lacks a picture must not pass for a whole one.
        unread
            .take()
            .map_or_else(|| file.write_all(text.as_bytes()), |error| Err(io::Error::other(error)))
    }
}
