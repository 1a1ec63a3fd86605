//! Reading what a GM brings from elsewhere. A file is recognised by its content.

mod fari;
mod foundry;
mod html;
pub(crate) mod in_folder;
mod json;
mod list;
mod note_or_table;
pub mod preset_file;
pub mod spreadsheet;
mod text;
mod trackers;
mod workbook;

use std::io;

use obverse_rules::{Code, Fact, ImportContents, NewClock, Picture, Refusal, Visibility, limits};

pub use note_or_table::Reading;
pub use text::decode_text;

use crate::formats::{json_export, picture};

const EXPORT: &str = "An Obverse campaign";

/// The fact behind each of a source's journal lines, in their order.
pub type Facts = Vec<Option<Fact>>;

/// What one source holds, and what of it Obverse has no place for.
#[derive(Debug, Default)]
pub struct ParsedSource {
    pub format: &'static str,
    pub parcel: ImportContents,
    pub left_out: Vec<String>,
}

impl ParsedSource {
    /// Adds a clock. It is hidden unless the source says otherwise, since a surprise on the
    /// projector cannot be taken back.
    pub(crate) fn add_clock(&mut self, mut clock: NewClock) -> Result<(), Refusal> {
        if self.parcel.clocks.len() >= limits::CLOCKS {
            let limit = limits::CLOCKS;
            return Code::Limit
                .refuse(format!("It has more than {limit} clocks, which is the limit."));
        }
        clock.visibility.get_or_insert(Visibility::Hidden);
        self.parcel.clocks.push(clock);
        Ok(())
    }

    /// Adds a counter or a track. One that is unsound is reported, and the rest of its file still
    /// comes in.
    pub(crate) fn add_tracker(&mut self, name: &str, tracker: Result<NewClock, Refusal>) {
        if let Err(why) = tracker.and_then(|tracker| self.add_clock(tracker)) {
            self.leave_out(format!("{}: {}", clip(name), why.message));
        }
    }

    pub(crate) fn leave_out(&mut self, what: String) {
        const LISTED: usize = 100;
        match self.left_out.len() {
            LISTED => self.left_out.push("And more".into()),
            ..LISTED => self.left_out.push(what),
            _ => {}
        }
    }
}

/// How many bytes to accept of a file that begins with these.
pub fn size_limit(start: &[u8]) -> usize {
    match is_export(start) {
        true => usize::MAX,
        false => limits::IMPORT,
    }
}

/// Recognises and parses a file. `name` is the file's name without its folder.
pub fn read_file(name: &str, bytes: Vec<u8>) -> Result<ParsedSource, Refusal> {
    read_file_with_facts(name, bytes).map(|(parsed, _)| parsed)
}

/// The same as [`read_file`], with the fact behind each journal line.
pub fn read_file_with_facts(name: &str, bytes: Vec<u8>) -> Result<(ParsedSource, Facts), Refusal> {
    parse(name, bytes, None)
}

/// The same as [`read_file`], with the GM's word on a file that [`could_be_either`]. Any other
/// tool's file is read as usual.
pub fn read_file_as(name: &str, bytes: Vec<u8>, reading: Reading) -> Result<ParsedSource, Refusal> {
    parse(name, bytes, Some(reading)).map(|(parsed, _)| parsed)
}

/// Whether a file makes sense both as a note and as a table of clocks.
pub fn could_be_either(name: &str, bytes: &[u8]) -> bool {
    let (_, extension) = split_name(name);
    let is_both = |text: String| {
        !json::is_json(&extension, &text)
            && trackers::iron_vault_matter(&text).is_none()
            && note_or_table::has_clocks(&extension, &text)
    };
    !note_or_table::is_named_a_table(&extension)
        && bytes.len() <= limits::NOTE
        && text::decode(bytes).is_ok_and(is_both)
}

fn parse(
    name: &str,
    bytes: Vec<u8>,
    reading: Option<Reading>,
) -> Result<(ParsedSource, Facts), Refusal> {
    let (mut parsed, mut facts) = Default::default();
    recognise(name, bytes, reading, &mut parsed, &mut facts)
        .map_err(|why| why.within(format!("“{name}”")))?;
    Ok((parsed, facts))
}

/// A file's stem, and its extension in lower case.
fn split_name(name: &str) -> (&str, String) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    (stem, extension.to_lowercase())
}

/// Whether a file that begins with these bytes is an export just as Obverse wrote it.
pub fn is_export(start: &[u8]) -> bool {
    start.starts_with(json_export::OPENING.as_bytes())
}

/// Parses such an export as it is read, and hands each picture to `keep` in place of holding it.
pub fn read_export(
    name: &str,
    file: impl io::BufRead,
    keep: &mut dyn FnMut(Picture) -> Result<(), Refusal>,
) -> Result<(ParsedSource, Facts), Refusal> {
    let mut json = serde_json::Deserializer::from_reader(file);
    let read = json_export::read(&mut json, keep).and_then(|read| match json.end() {
        Ok(()) => Ok(read),
        Err(error) => Code::Invalid.refuse(format!("It is not sound JSON: {error}.")),
    });
    let (parcel, facts) = read.map_err(|why| why.within(format!("“{name}”")))?;
    Ok((ParsedSource { format: EXPORT, parcel, left_out: Vec::new() }, facts))
}

/// Parses clocks typed one to a line, or cells copied from a spreadsheet.
pub fn read_list(pasted: &[u8]) -> Result<ParsedSource, Refusal> {
    let mut parsed = ParsedSource { format: "A list", ..ParsedSource::default() };
    let read = text::decode(pasted).and_then(|text| match spreadsheet::delimiter(&text, b"\t,;") {
        Some(delimiter) => spreadsheet::read(&text, delimiter, &mut parsed),
        None => list::read(&text, &mut parsed),
    });
    read.map_err(|why| why.within("The list"))?;
    Ok(parsed)
}

fn recognise(
    name: &str,
    bytes: Vec<u8>,
    reading: Option<Reading>,
    parsed: &mut ParsedSource,
    facts: &mut Facts,
) -> Result<(), Refusal> {
    let (stem, extension) = split_name(name);
    if bytes.len() > size_limit(&bytes) {
        return Code::Limit.refuse("An import can be at most 64 MB. Split it up.");
    }
    if picture::media_type(&bytes).is_some() {
        let picture = picture::read(bytes)?;
        parsed.format = "A picture";
        parsed.parcel.notes.push((stem.into(), picture::in_markdown(&picture)));
        parsed.parcel.pictures.push(picture);
        return Ok(());
    }
    if workbook::looks_like_it(&bytes) {
        return workbook::read(&bytes, parsed);
    }
    foundry::refuse_leveldb(name, &bytes)?;
    let text = text::decode(&bytes)?;
    drop(bytes);
    if json::is_json(&extension, &text) {
        return json::read(&text, parsed, facts);
    }
    if let Some(matter) = trackers::iron_vault_matter(&text) {
        return trackers::iron_vault(matter, stem, parsed);
    }
    let reading = reading.unwrap_or_else(|| note_or_table::likelier(&extension, &text));
    note_or_table::read(reading, (stem, &extension), &text, parsed)
}

/// Reads "4", "4.0", "4,0" or "4E+00". It refuses "4,000", which means different things in
/// different countries.
pub(crate) fn whole_number(field: &str, typed: &str) -> Result<i64, Refusal> {
    let bare = typed.trim().trim_start_matches(['\'', '=']).trim_matches('"');
    let ascii = |c: char| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        ',' => '.',
        '−' => '-',
        c => c,
    };
    let digits: String = bare.chars().map(ascii).collect();
    // "12,500" is whole only if it is thousands. "6,000" could be six or six thousand.
    let groups: Vec<&str> = digits.split(|c: char| c == '.' || c.is_whitespace()).collect();
    let is_ambiguous = digits.contains('.') && matches!(groups[..], [_, "000"]);
    let is_group = |group: &&str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    let in_thousands = !["0", "-0", ""].contains(&groups[0]) && groups[1..].iter().all(is_group);
    let number = if in_thousands { groups.concat() } else { digits }.parse::<f64>().ok();
    let whole = number.filter(|number| number.fract() == 0.0 && !is_ambiguous);
    whole.map(|number| number as i64).ok_or_else(|| {
        Code::Invalid.because(match bare {
            "" => format!("{field} is missing. Give a whole number."),
            _ => format!("{field} is “{}”. Give a whole number.", clip(typed)),
        })
    })
}

pub(crate) fn clip(text: &str) -> String {
    text.trim().chars().take(40).collect()
}
