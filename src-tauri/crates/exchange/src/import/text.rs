//! Text as people really save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use obverse_rules::{Code, Refusal};

/// Decodes a file's text, and makes every line end in `\n`. An empty file is empty text.
///
/// # Errors
/// If the bytes are not text.
pub fn decode_text(bytes: &[u8]) -> Result<String, Refusal> {
    let encoding = unmarked_utf16(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    });
    let (text, _, damaged) = encoding.decode(bytes);
    // Old DOS programs end a file with this.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_unreadable = |c: char| (c < ' ' && !c.is_whitespace()) || (damaged && c == '\u{fffd}');
    match text.lines().position(|line| line.contains(is_unreadable)) {
        None => Ok(text),
        Some(before) => Code::Invalid.refuse(format!(
            "It is not text that Obverse can read: line {} has a control code or a broken \
             character. Save it as CSV, JSON or Markdown, in UTF-8.",
            before + 1
        )),
    }
}

/// The same as [`decode_text`], for a file that must hold something.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    if bytes.starts_with(b"SQLite format 3") {
        return Code::Invalid
            .refuse("It is a campaign or another database. Open a campaign from the library.");
    }
    match decode_text(bytes)? {
        text if text.trim().is_empty() => Code::Invalid.refuse("It is empty."),
        text => Ok(text),
    }
}

fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros =
        |side: usize| bytes.iter().skip(side).step_by(2).take(500).filter(|b| **b == 0).count();
    // One stray zero must not turn sound text into garbage.
    let is_utf8 = || {
        bytes.iter().filter(|b| **b < b' ').count() < bytes.len() / 4
            && str::from_utf8(bytes).is_ok()
    };
    match (zeros(0), zeros(1)) {
        (0, 0) => None,
        _ if is_utf8() => None,
        (even, odd) if even > odd => Some(UTF_16BE),
        _ => Some(UTF_16LE),
    }
}

/// A name on one line, with plain spaces. A web page's or a spreadsheet's copy often has neither.
pub(super) fn name(typed: &str) -> String {
    let words = typed.split(|c: char| c.is_control() || matches!(c, ' ' | '\u{a0}' | '\u{202f}'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A note's title and body. The title is its opening heading, or else its file's name.
pub(super) fn note(stem: &str, text: &str) -> (String, String) {
    let text = text.trim_start_matches('\n').trim_end();
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let rest = rest.trim_start_matches('\n');
    // A title has no secret passages or links, and a rule must not turn into front matter.
    let can_move = |title: &&str| {
        title.len() <= 200
            && !["%%", "<!--", "[["].iter().any(|mark| title.contains(mark))
            && !rest.starts_with("---")
    };
    match first.trim().strip_prefix("# ").filter(can_move) {
        Some(title) => (title.trim().into(), rest.into()),
        None => (stem.into(), text.into()),
    }
}
