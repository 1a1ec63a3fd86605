//! Excel's and LibreOffice's workbooks, whose sheets are read as their CSV would be.

use std::{
    collections::BTreeMap,
    io::{self, BufReader, Cursor, Read},
};

use calamine::{Data, Ods, Reader, Xlsx};
use obverse_rules::{Code, Refusal, limits};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{
    ParsedSource, clip,
    spreadsheet::{self, Row},
};

/// The most cells in a workbook, counting the empty ones that lie between the others.
const CELLS: usize = 2_000_000;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Whether these are the bytes of a zip file, which every workbook is.
pub(super) fn looks_like_it(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn read(bytes: &[u8], parsed: &mut ParsedSource) -> Result<(), Refusal> {
    parsed.format = "A spreadsheet";
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    let sheets = match archive.index_for_name("content.xml") {
        Some(_) => check_ods_area(&mut archive).and_then(|()| ods(bytes))?,
        None => xlsx(bytes)?,
    };
    let (tables, others): (Vec<_>, Vec<_>) =
        sheets.into_iter().partition(|(_, rows)| spreadsheet::has_header(rows.iter().cloned()));
    if tables.is_empty() {
        return Err(spreadsheet::no_header());
    }
    for (name, rows) in tables {
        let sheet = format!("The sheet “{}”", clip(&name));
        spreadsheet::read_rows(rows.into_iter(), false, parsed).map_err(|why| why.within(sheet))?;
    }
    for (name, _) in others.iter().filter(|(_, rows)| !rows.is_empty()) {
        parsed.leave_out(format!("The sheet “{}”, which has no table of clocks", clip(name)));
    }
    Ok(())
}

fn unreadable<E>(_: E) -> Refusal {
    Code::Invalid.because(
        "It is not a workbook that Obverse can read. Save it as CSV, .xlsx or .ods, with no \
         password. If it is a zipped folder, unzip it first.",
    )
}

fn too_large() -> Refusal {
    Code::Limit.because(
        "A workbook can hold at most 64 MB unpacked and 2,000,000 cells, counting empty ones \
         between the rest. Copy the clocks to a new one.",
    )
}

/// Unpacks everything without keeping it, since the sizes that a zip file states may be false.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), Refusal> {
    let mut room = limits::IMPORT as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Counts what a workbook takes in memory.
#[derive(Default)]
struct Size {
    cells: usize,
    bytes: usize,
}

impl Size {
    fn add(&mut self, cells: usize, bytes: usize) -> Result<(), Refusal> {
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.cells > CELLS || self.bytes > limits::IMPORT { Err(too_large()) } else { Ok(()) }
    }
}

/// calamine lays out each sheet of an .ods in full as it opens, and a few bytes can repeat a cell
/// a hundred million times. So the sheets are measured first.
fn check_ods_area(archive: &mut Archive) -> Result<(), Refusal> {
    let content = archive.by_name("content.xml").map_err(unreadable)?;
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let count = |tag: &BytesStart, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.and_then(|value| value.value.parse::<u32>().ok()).map_or(1, |n| n.max(1) as usize)
    };
    let (mut size, mut buffer) = (Size::default(), Vec::new());
    let (mut rows, mut columns, mut width, mut area) = (0_usize, 0_usize, 0, 0);
    // How often the row and the cell that are being read are repeated.
    let (mut down, mut across) = (1, 1);
    loop {
        buffer.clear();
        let bytes = match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Text(text) if !text.trim().is_empty() => text.len(),
            Event::GeneralRef(_) => 4,
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    (rows, width, area, down, across) = (0, 0, 0, 1, 1);
                    continue;
                }
                "table:table-row" => {
                    down = count(&tag, "table:number-rows-repeated");
                    (rows, columns) = (rows.saturating_add(down), 0);
                    continue;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    across = count(&tag, "table:number-columns-repeated");
                    columns = columns.saturating_add(across);
                    if !["value", "formula"].iter().any(|word| tag.contains(word)) {
                        continue;
                    }
                    width = width.max(columns);
                    let was = std::mem::replace(&mut area, rows.saturating_mul(width));
                    size.add(area - was, 0)?;
                    tag.len()
                }
                "text:s" => count(&tag, "text:c"),
                _ => 1,
            },
            _ => continue,
        };
        size.add(0, bytes.saturating_mul(down).saturating_mul(across))?;
    }
}

fn ods(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, Refusal> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut sheets, mut size) = (Vec::new(), Size::default());
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let cells = range.used_cells().map(|(row, column, value)| {
            Ok((top as usize + row, left as usize + column, words(value)))
        });
        sheets.push((name, rows(cells, &mut size)?));
    }
    Ok(sheets)
}

/// Reads cell by cell, so that one stray cell in a far corner costs only its own row.
fn xlsx(bytes: &[u8]) -> Result<Vec<(String, Vec<Row>)>, Refusal> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let all = workbook.sheets_metadata().iter();
    let worksheets = all.filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    let names: Vec<String> = worksheets.map(|sheet| sheet.name.clone()).collect();
    let (mut sheets, mut size) = (Vec::new(), Size::default());
    for name in names {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        let cells = std::iter::from_fn(|| reader.next_cell().transpose()).map(|cell| {
            let cell = cell.map_err(unreadable)?;
            let (row, column) = cell.get_position();
            Ok((row as usize, column as usize, words(&cell.get_value().clone().into())))
        });
        let rows = rows(cells, &mut size)?;
        sheets.push((name, rows));
    }
    Ok(sheets)
}

/// Gathers cells, each with its row and column, into the rows that hold something.
fn rows(
    cells: impl Iterator<Item = Result<(usize, usize, String), Refusal>>,
    size: &mut Size,
) -> Result<Vec<Row>, Refusal> {
    let mut rows = BTreeMap::<u64, Vec<String>>::new();
    for cell in cells {
        let (row, column, text) = cell?;
        if text.is_empty() {
            size.add(1, 0)?;
            continue;
        }
        let row = rows.entry(row as u64 + 1).or_default();
        size.add((column + 1).saturating_sub(row.len()), text.len())?;
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }
    Ok(rows.into_iter().collect())
}

fn words(value: &Data) -> String {
    match value {
        // A spreadsheet turns a typed "2/8" into a date, which must not pass for a number.
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        value => value.to_string().replace("\r\n", "\n").trim().into(),
    }
}
