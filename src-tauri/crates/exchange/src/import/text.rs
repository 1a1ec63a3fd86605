//! Text as people really save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use obverse_rules::{Code, Refusal};

/// Decodes a file's text, and makes every line end in `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    if bytes.starts_with(b"SQLite format 3") {
        return Code::Invalid
            .refuse("It is a campaign or another database. Open a campaign from the library.");
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Old DOS programs end a file with this.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if damaged || text.contains(|c: char| c < ' ' && !c.is_whitespace()) {
        return Code::Invalid.refuse(
            "It is not text that Obverse can read. Save it as CSV, JSON or Markdown, in UTF-8.",
        );
    }
    if text.trim().is_empty() {
        return Code::Invalid.refuse("It is empty.");
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros =
        |side: usize| bytes.iter().skip(side).step_by(2).take(500).filter(|b| **b == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 0) if str::from_utf8(bytes).is_ok() => UTF_8,
        (0, 0) => WINDOWS_1252,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
}

/// A note's title and body. The title is its opening heading, or else its file's name.
pub(super) fn note(stem: &str, text: &str) -> (String, String) {
    let text = text.trim_start_matches('\n').trim_end();
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    match first.trim().strip_prefix("# ").filter(|title| title.len() <= 200) {
        Some(title) => (title.trim().into(), rest.trim_start_matches('\n').into()),
        None => (stem.into(), text.into()),
    }
}
