//! The two kinds of file that hold clocks inside a folder of notes.

use obverse_rules::Refusal;
use serde_json::Value;

use super::{ParsedSource, json, trackers};

/// The clock that a note is, if its front matter says that it is Iron Vault's.
pub(crate) fn iron_vault_clock(stem: &str, text: &str) -> Result<Option<ParsedSource>, Refusal> {
    let Some(matter) = trackers::iron_vault_matter(text) else { return Ok(None) };
    let mut parsed = ParsedSource::default();
    trackers::iron_vault(matter, stem, &mut parsed).map(|()| Some(parsed))
}

/// The clocks in a plugin's data. Any plugin but Progress Clocks has none.
pub(crate) fn obsidian_clocks(text: &str) -> Result<ParsedSource, Refusal> {
    let mut parsed = ParsedSource::default();
    trackers::obsidian(&json::parse::<Value>(text)?, &mut parsed).map(|()| parsed)
}
