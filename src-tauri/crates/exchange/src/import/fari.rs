//! Fari's scenes, characters and cards. Where blocks sit differs by version, so the whole file is
//! walked, and whatever has a name or a title owns the blocks beneath it.

use obverse_rules::{NewClock, Refusal};
use serde_json::Value;

use super::{
    ParsedSource, clip, html,
    json::{field, is_true, items, words},
};
use crate::formats::markdown::escaped;

/// The keys that hold content, in the order that they are read. Any other key is settings or
/// layout.
const HOLDERS: [&str; 15] = [
    "scenes",
    "characters",
    "indexCardCollections",
    "npcs",
    "indexCards",
    "public",
    "private",
    "pages",
    "rows",
    "columns",
    "sections",
    "left",
    "right",
    "blocks",
    "subCards",
];

pub(super) fn read(json: &Value, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    parsed.format = "Fari";
    owner(json, "Fari", parsed)
}

fn label(value: &Value, key: &str) -> Option<String> {
    Some(html::to_text(&words(value, key))).filter(|text| !text.is_empty())
}

/// A scene, card or character. Its text becomes one note.
fn owner(value: &Value, otherwise: &str, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    let title = ["name", "title"].into_iter().find_map(|key| label(value, key));
    let title = title.as_deref().unwrap_or(otherwise);
    let place = parsed.parcel.notes.len();
    let mut paragraphs = vec![html::to_markdown(&words(value, "notes"))];
    within(value, title, parsed, &mut paragraphs)?;
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    if !paragraphs.is_empty() {
        parsed.parcel.notes.insert(place, (title.into(), paragraphs.join("\n\n")));
    }
    Ok(())
}

fn within(
    value: &Value,
    title: &str,
    parsed: &mut ParsedSource,
    paragraphs: &mut Vec<String>,
) -> Result<(), Refusal> {
    for key in HOLDERS {
        let held = field(value, key);
        if held.is_object() {
            within(held, title, parsed, paragraphs)?;
        }
        for item in items(held) {
            match key {
                "blocks" => block(item, title, parsed, paragraphs)?,
                "pages" | "rows" | "columns" => within(item, title, parsed, paragraphs)?,
                "sections" | "left" | "right" => {
                    let section = label(item, "label");
                    within(item, section.as_deref().unwrap_or(title), parsed, paragraphs)?;
                }
                _ => owner(item, title, parsed)?,
            }
        }
    }
    Ok(())
}

fn block(
    block: &Value,
    title: &str,
    parsed: &mut ParsedSource,
    paragraphs: &mut Vec<String>,
) -> Result<(), Refusal> {
    let (kind, label) = (words(block, "type"), label(block, "label"));
    let name = label.as_deref().unwrap_or(title);
    match kind.to_lowercase().as_str() {
        "slottracker" if is_true(field(block, "meta"), "asClock") => {
            let slots = items(field(block, "value"));
            let filled = slots.iter().filter(|slot| is_true(slot, "checked")).count();
            let clock = NewClock::new(name, slots.len() as i64, filled as i64);
            parsed.add_clock(
                clock.map_err(|why| why.within(format!("The clock “{}”", clip(name))))?,
            )?;
        }
        "text" => {
            let text = html::to_markdown(&words(block, "value"));
            paragraphs.push(match (label, text.is_empty()) {
                (Some(label), false) => format!("**{}**\n{text}", escaped(&label)),
                (Some(label), true) => escaped(&label),
                (None, _) => text,
            });
        }
        "separator" => {}
        _ => parsed.leave_out(format!("{} ({}, not a clock)", clip(name), clip(&kind))),
    }
    Ok(())
}
