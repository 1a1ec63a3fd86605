//! Text that holds a table of clocks, and may be a note all the same.

use obverse_rules::Refusal;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::{Deserialize, Serialize};

use super::{
    ParsedSource,
    spreadsheet::{self, Row},
    text,
};

/// How to read a file that could be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    /// One private note, with all of the text.
    Note,
    /// A clock for each row of its table.
    Table,
}

/// Bars divide columns only in a file that is named as a table. Elsewhere they are Markdown.
fn delimiter(extension: &str, text: &str) -> Option<u8> {
    spreadsheet::delimiter(text, if is_named_a_table(extension) { b",;\t|" } else { b",;\t" })
}

pub(super) fn is_named_a_table(extension: &str) -> bool {
    matches!(extension, "csv" | "tsv")
}

/// Doubt resolves to a note, which loses nothing.
pub(super) fn likelier(extension: &str, text: &str) -> Reading {
    let is_table = |delimiter| {
        let above = spreadsheet::above_header(text, delimiter);
        if matches!(extension, "md" | "markdown") {
            return above.is_empty() && has_clocks(extension, text);
        }
        // A spreadsheet pads its titles with empty cells, and a person may type one title.
        let is_title = |row: &[String]| !row.concat().ends_with(['.', '!', '?', '。']);
        above.iter().all(|row| row.len() > 1 && row.last().is_some_and(String::is_empty))
            || matches!(above.as_slice(), [row] if is_title(row))
    };
    match is_named_a_table(extension) || delimiter(extension, text).is_some_and(is_table) {
        true => Reading::Table,
        false => Reading::Note,
    }
}

pub(super) fn has_clocks(extension: &str, text: &str) -> bool {
    let mut parsed = ParsedSource::default();
    read_table(extension, text, &mut parsed).is_ok() && !parsed.parcel.clocks.is_empty()
}

pub(super) fn read(
    reading: Reading,
    (stem, extension): (&str, &str),
    text: &str,
    parsed: &mut ParsedSource,
) -> Result<(), Refusal> {
    if reading == Reading::Table {
        return read_table(extension, text, parsed);
    }
    parsed.format = "A note";
    parsed.parcel.notes.push(text::note(stem, text));
    Ok(())
}

fn read_table(extension: &str, text: &str, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    parsed.format = "A spreadsheet";
    if let Some(delimiter) = delimiter(extension, text) {
        return spreadsheet::read(text, delimiter, parsed);
    }
    let mut tables = markdown_tables(text);
    tables.retain(|rows| spreadsheet::has_header(rows.iter().take(1).cloned()));
    if tables.is_empty() {
        return Err(spreadsheet::no_header());
    }
    parsed.leave_out("Any text around the table".into());
    tables.into_iter().try_for_each(|rows| spreadsheet::read_rows(rows.into_iter(), false, parsed))
}

fn markdown_tables(text: &str) -> Vec<Vec<Row>> {
    let (mut tables, mut rows, mut cells) = (Vec::new(), Vec::new(), Vec::new());
    let mut cell = String::new();
    for event in Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_WIKILINKS) {
        match event {
            Event::Start(Tag::TableCell) => cell.clear(),
            Event::Text(words) | Event::Code(words) => cell += &words,
            Event::End(TagEnd::TableCell) => cells.push(cell.trim().to_owned()),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                rows.push((rows.len() as u64 + 1, std::mem::take(&mut cells)));
            }
            Event::End(TagEnd::Table) => tables.push(std::mem::take(&mut rows)),
            _ => {}
        }
    }
    tables
}
