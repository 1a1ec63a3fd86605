//! Clocks as CSV, both ways.

use obverse_rules::{
    ClockKind, ClockView, Code, NewClock, Refusal, TrackerShape, TrackerView, Visibility,
};

use super::{ParsedSource, clip, text, whole_number};

/// A row's number, and its trimmed cells.
pub(super) type Row = (u64, Vec<String>);

/// Each column, and the other names that it goes by.
const COLUMNS: [&[&str]; 7] = [
    &["name", "clock", "clockname", "title"],
    &["segments", "size", "max"],
    &["filled", "progress", "ticks"],
    &["group"],
    &["visibility"],
    &["kind"],
    &["note", "notes"],
];
const VISIBILITIES: [(&str, Visibility); 3] =
    [("shown", Visibility::Shown), ("masked", Visibility::Masked), ("hidden", Visibility::Hidden)];
const KINDS: [(&str, Kind); 5] = [
    ("progress", Kind::Clock(ClockKind::Progress)),
    ("countdown", Kind::Clock(ClockKind::Countdown)),
    ("tug-of-war", Kind::Clock(ClockKind::TugOfWar)),
    ("track", Kind::Tracker(TrackerShape::Track)),
    ("counter", Kind::Tracker(TrackerShape::Counter)),
];
/// How far down a header is looked for, under titles and blank rows.
const PREAMBLE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Clock(ClockKind),
    Tracker(TrackerShape),
}

/// Whether a spreadsheet would take it for a formula, apart from any apostrophes before it.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// The text of a CSV file that lists these clocks.
pub fn write(clocks: &[ClockView]) -> Result<String, Refusal> {
    write_with_trackers(clocks, &[])
}

/// The same as [`write`], with counters and tracks after the clocks. A counter has no `segments`.
pub fn write_with_trackers(
    clocks: &[ClockView],
    trackers: &[TrackerView],
) -> Result<String, Refusal> {
    fn word<T: PartialEq>(words: &[(&str, T)], value: T) -> String {
        let parsed = words.iter().find(|(_, meant)| *meant == value);
        parsed.map(|(word, _)| (*word).into()).unwrap_or_default()
    }
    let inert = |text: &str| format!("{}{text}", if is_formula(text) { "'" } else { "" });
    let rows = clocks.iter().map(|clock| {
        [
            inert(&clock.name),
            clock.segments.to_string(),
            clock.filled.unwrap_or_default().to_string(),
            inert(clock.group.as_deref().unwrap_or_default()),
            word(&VISIBILITIES, clock.visibility),
            word(&KINDS, Kind::Clock(clock.kind)),
            inert(clock.note.as_deref().unwrap_or_default()),
        ]
    });
    let tracker_rows = trackers.iter().map(|tracker| {
        [
            inert(&tracker.name),
            tracker.boxes.map(|boxes| boxes.to_string()).unwrap_or_default(),
            tracker.value.unwrap_or_default().to_string(),
            inert(tracker.group.as_deref().unwrap_or_default()),
            word(&VISIBILITIES, tracker.visibility),
            word(&KINDS, Kind::Tracker(tracker.shape)),
            inert(tracker.note.as_deref().unwrap_or_default()),
        ]
    });
    // Without the byte-order mark, Excel misreads every letter beyond ASCII.
    let mut bytes = Vec::from("\u{feff}");
    let mut writer = csv::Writer::from_writer(&mut bytes);
    std::iter::once(COLUMNS.map(|names| names[0].to_owned()))
        .chain(rows)
        .chain(tracker_rows)
        .try_for_each(|row| writer.write_record(row))
        .map_err(|error| Code::Invalid.because(error.to_string()))?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn plain(word: &str) -> String {
    let letters = word.chars().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

fn column_of(heading: &str) -> Option<usize> {
    let heading = plain(heading);
    COLUMNS.iter().position(|names| names.contains(&heading.as_str()))
}

fn is_header(row: &[String]) -> bool {
    [0, 1].iter().all(|column| row.iter().any(|cell| column_of(cell) == Some(*column)))
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    let records = reader.from_reader(text.as_bytes()).into_records();
    records.map_while(Result::ok).map(move |record| {
        let (line, start) = record.position().map_or((0, 0), |at| (at.line(), at.byte()));
        // A record's position is before the blank lines that lead up to it.
        let blank = text.bytes().skip(start as usize).take_while(|b| *b == b'\n');
        let cells = record.iter().map(|cell| cell.trim().to_owned());
        (line + blank.count() as u64, cells.collect())
    })
}

/// The delimiter under which the text has a header, if it has one.
pub(crate) fn delimiter(text: &str, among: &[u8]) -> Option<u8> {
    among.iter().copied().find(|delimiter| has_header(rows(text, *delimiter)))
}

pub(super) fn has_header(rows: impl Iterator<Item = Row>) -> bool {
    rows.take(PREAMBLE).any(|(_, row)| is_header(&row))
}

pub(super) fn no_header() -> Refusal {
    Code::Invalid
        .because("No row has the headings “name” and “segments”. Add one above the clocks.")
}

/// Whether a row says something. Excel's "sep=" line only names the delimiter.
fn has_words(row: &[String]) -> bool {
    !is_fence(row) && !["", "sep"].contains(&plain(&row.concat()).as_str())
}

/// Text that is copied from a chat or a note may still be in its code block.
fn is_fence(row: &[String]) -> bool {
    matches!(row, [cell] if cell.starts_with("```"))
}

/// The rows that say something before the header.
pub(super) fn above_header(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let above = rows(text, delimiter).map(|(_, row)| row).take_while(|row| !is_header(row));
    above.filter(|row| has_words(row)).collect()
}

pub(crate) fn read(text: &str, delimiter: u8, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    let text = unpadded(text, delimiter.into());
    read_rows(rows(&text, delimiter), text.matches('"').count() % 2 == 1, parsed)
}

/// Reads the clocks under the header. With `odd_quotes`, a cell of several lines is a mistake.
pub(super) fn read_rows(
    mut rows: impl Iterator<Item = Row>,
    odd_quotes: bool,
    parsed: &mut ParsedSource,
) -> Result<(), Refusal> {
    let (line, header) = loop {
        match rows.next().ok_or_else(no_header)? {
            (line, row) if is_header(&row) => break (line, row),
            (line, row) if has_words(&row) => {
                parsed.leave_out(format!("Row {line}, above the header: {}", clip(&row.join(" "))));
            }
            _ => {}
        }
    };
    let mut places = [None; COLUMNS.len()];
    for (place, heading) in header.iter().enumerate().filter(|(_, h)| !h.is_empty()) {
        match column_of(heading) {
            None => parsed.leave_out(format!("The column “{heading}”")),
            Some(column) if places[column].replace(place).is_some() => {
                let name = COLUMNS[column][0];
                return Code::Invalid
                    .refuse(format!("Row {line}: two columns could be “{name}”. Remove one."));
            }
            Some(_) => {}
        }
    }
    let mut sum = 0;
    for (line, row) in rows {
        if row.iter().all(String::is_empty) || row == header || is_fence(&row) {
            continue;
        }
        let headed = |place| header.get(place).is_some_and(|heading: &String| !heading.is_empty());
        let stray = row
            .iter()
            .enumerate()
            .any(|(place, cell)| !cell.is_empty() && place > 0 && !headed(place));
        let cells =
            places.map(|place| row.get(place?).filter(|cell| !cell.is_empty()).map(String::as_str));
        let segments = cells[1].and_then(|cell| whole_number("", cell).ok());
        let is_total =
            |name| ["total", "totals", "grandtotal", "sum"].contains(&plain(name).as_str());
        if segments == Some(sum)
            && is_total(cells[0].unwrap_or("total"))
            && parsed.parcel.clocks.len() > 1
        {
            parsed.leave_out(format!("Row {line}, which is the total of those above"));
            continue;
        }
        sum = sum.saturating_add(segments.unwrap_or_default());
        let clock = match stray {
            true => Code::Invalid.refuse("It has more cells than the header. Give each column a heading, and put quotes round text that holds the separator."),
            false if odd_quotes && row.iter().any(|cell| cell.contains('\n')) => {
                Code::Invalid.refuse("A quotation mark is opened and never closed.")
            }
            false => clock(cells),
        };
        parsed.add_clock(clock.map_err(|why| why.within(format!("Row {line}")))?)?;
    }
    Ok(())
}

/// Drops spaces before an opening quote, which would otherwise make the quote part of the text.
fn unpadded(text: &str, delimiter: char) -> String {
    let (mut out, mut quoted, mut cell_start) = (String::with_capacity(text.len()), false, 0);
    let mut in_quotable = false;
    for c in text.chars() {
        if c == '"' && !quoted && out[cell_start..].bytes().all(|b| b == b' ') {
            out.truncate(cell_start);
            in_quotable = true;
        }
        quoted ^= c == '"' && in_quotable;
        out.push(c);
        if !quoted && (c == delimiter || c == '\n') {
            (cell_start, in_quotable) = (out.len(), false);
        }
    }
    out
}

fn clock(
    [name, segments, filled, group, visibility, kind, note]: [Option<&str>; 7],
) -> Result<NewClock, Refusal> {
    fn meaning<T: Copy>(column: &str, words: &[(&str, T)], cell: &str) -> Result<T, Refusal> {
        let parsed = words.iter().find(|(word, _)| plain(word) == plain(cell));
        parsed.map(|(_, meant)| *meant).ok_or_else(|| {
            let mut all: Vec<&str> = words.iter().map(|(word, _)| *word).collect();
            let (last, others) = (all.pop().unwrap_or_default(), all.join(", "));
            Code::Invalid.because(format!("{column} is “{}”. Use {others} or {last}.", clip(cell)))
        })
    }
    fn text(cell: Option<&str>) -> &str {
        let cell = cell.unwrap_or_default();
        cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell)
    }
    let name = text::name(text(name));
    let size = || whole_number("segments", segments.unwrap_or_default());
    let filled = |start| filled.map_or(Ok(start), |filled| whole_number("filled", filled));
    let mut clock = match meaning("kind", &KINDS, kind.unwrap_or("progress"))? {
        Kind::Tracker(TrackerShape::Counter) => NewClock::counter(&name, filled(0)?)?,
        Kind::Tracker(TrackerShape::Track) => NewClock::track(&name, size()?, filled(0)?)?,
        Kind::Clock(kind) => {
            let start = if kind == ClockKind::TugOfWar { size()? / 2 } else { 0 };
            let mut clock = NewClock::new(&name, size()?, filled(start)?)?;
            clock.kind = kind;
            clock
        }
    };
    clock.visibility = Some(meaning("visibility", &VISIBILITIES, visibility.unwrap_or("hidden"))?);
    clock.in_group(&text::name(text(group)))?.with_note(text(note))
}
