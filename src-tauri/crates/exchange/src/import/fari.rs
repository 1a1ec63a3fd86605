//! Fari's scenes, characters and cards. Where blocks sit differs by version, so the whole file is
//! walked, and whatever has a name or a title owns the blocks beneath it.

use obverse_rules::{Code, NewClock, Refusal};
use serde_json::Value;

use super::{
    ParsedSource, clip, html,
    json::{field, is_true, items, words},
    text, whole_number,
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

/// Older files do not say what they are, and are known by their shape.
pub(super) fn looks_like_it(json: &Value) -> bool {
    let holds = |key: &&str| field(json, key).is_array() || field(json, key).is_object();
    field(json, "fariType").is_string()
        || (["name", "title"].iter().any(|key| field(json, key).is_string())
            && ["pages", "indexCards", "aspects", "blocks"].iter().any(holds))
}

pub(super) fn read(json: &Value, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    parsed.format = "Fari";
    owner(json, "Fari", parsed)?;
    if parsed.parcel.clocks.is_empty() && parsed.parcel.notes.is_empty() {
        return Code::Invalid.refuse("It holds no clocks and no text from Fari.");
    }
    Ok(())
}

fn label(value: &Value, key: &str) -> Option<String> {
    Some(html::to_text(&words(value, key))).filter(|text| !text.is_empty())
}

/// A scene, card or character. Its text becomes one note.
fn owner(value: &Value, otherwise: &str, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    let title = ["name", "title"].into_iter().find_map(|key| label(value, key));
    let title = title.as_deref().unwrap_or(otherwise);
    let place = parsed.parcel.notes.len();
    let mut paragraphs =
        Vec::from(["content", "notes"].map(|key| html::to_markdown(&words(value, key))));
    older_fields(value, title, parsed, &mut paragraphs)?;
    within(value, Place { owner: title, section: title }, parsed, &mut paragraphs)?;
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    if !paragraphs.is_empty() {
        parsed.parcel.notes.insert(place, (title.into(), paragraphs.join("\n\n")));
    }
    Ok(())
}

/// What sheets and scenes held before there were blocks.
fn older_fields(
    value: &Value,
    title: &str,
    parsed: &mut ParsedSource,
    paragraphs: &mut Vec<String>,
) -> Result<(), Refusal> {
    for key in ["aspects", "stunts", "skills", "consequences"] {
        let held = field(value, key);
        paragraphs.extend(held.as_str().map(html::to_markdown));
        // A scene's aspects are its cards, by id.
        let cards = held.as_object().into_iter().flat_map(|cards| cards.values());
        for item in items(held).iter().chain(cards) {
            match item {
                Value::String(text) => paragraphs.push(html::to_markdown(text)),
                _ if field(item, "value").is_null() => card(item, title, parsed, paragraphs)?,
                _ => paragraphs.push(labelled(label(item, "name"), item)),
            }
        }
    }
    for track in ["tracks", "stressTracks"].iter().flat_map(|key| items(field(value, key))) {
        let name = label(track, "name");
        add_track(track, name.as_deref().unwrap_or(title), title, parsed);
    }
    Ok(())
}

/// How many slots a block has, and how many are checked.
fn slots(block: &Value) -> (i64, i64) {
    let slots = items(field(block, "value"));
    (slots.len() as i64, slots.iter().filter(|slot| is_true(slot, "checked")).count() as i64)
}

/// It is grouped under its owner, since every character has tracks of the same names.
fn add_track(block: &Value, name: &str, owner: &str, parsed: &mut ParsedSource) {
    let (boxes, filled) = slots(block);
    let track = NewClock::track(&text::name(name), boxes, filled);
    parsed.add_tracker(name, track.and_then(|track| track.in_group(&text::name(owner))));
}

fn add_counter(block: &Value, name: &str, owner: &str, parsed: &mut ParsedSource) {
    let value = label(block, "value").map_or(Ok(0), |typed| whole_number("value", &typed));
    let counter = value.and_then(|value| NewClock::counter(&text::name(name), value));
    parsed.add_tracker(name, counter.and_then(|counter| counter.in_group(&text::name(owner))));
}

/// An older card is often just its title, which then joins the scene's note.
fn card(
    card: &Value,
    scene: &str,
    parsed: &mut ParsedSource,
    paragraphs: &mut Vec<String>,
) -> Result<(), Refusal> {
    let notes = parsed.parcel.notes.len();
    owner(card, scene, parsed)?;
    if parsed.parcel.notes.len() == notes {
        paragraphs.extend(label(card, "title").map(|title| escaped(&title)));
    }
    Ok(())
}

/// A field's text, under its label.
fn labelled(label: Option<String>, field: &Value) -> String {
    let text = html::to_markdown(&words(field, "value"));
    match (label, text.is_empty()) {
        (Some(label), false) => format!("**{}**\n{text}", escaped(&label)),
        (Some(label), true) => escaped(&label),
        (None, _) => text,
    }
}

/// The titles around a block.
#[derive(Clone, Copy)]
struct Place<'a> {
    owner: &'a str,
    section: &'a str,
}

fn within(
    value: &Value,
    place: Place,
    parsed: &mut ParsedSource,
    paragraphs: &mut Vec<String>,
) -> Result<(), Refusal> {
    for key in HOLDERS {
        let held = field(value, key);
        if held.is_object() {
            within(held, place, parsed, paragraphs)?;
        }
        for item in items(held) {
            match key {
                "blocks" => block(item, place, parsed, paragraphs)?,
                "pages" | "rows" | "columns" => within(item, place, parsed, paragraphs)?,
                "sections" | "left" | "right" => {
                    let section = label(item, "label");
                    let section = section.as_deref().unwrap_or(place.section);
                    within(item, Place { section, ..place }, parsed, paragraphs)?;
                }
                _ => owner(item, place.section, parsed)?,
            }
        }
    }
    Ok(())
}

fn block(
    block: &Value,
    place: Place,
    parsed: &mut ParsedSource,
    paragraphs: &mut Vec<String>,
) -> Result<(), Refusal> {
    let (kind, label) = (words(block, "type"), label(block, "label"));
    let name = label.as_deref().unwrap_or(place.section);
    match kind.to_lowercase().as_str() {
        "slottracker" if is_true(field(block, "meta"), "asClock") => {
            let (segments, filled) = slots(block);
            let clock = NewClock::new(&text::name(name), segments, filled);
            parsed.add_clock(
                clock.map_err(|why| why.within(format!("The clock “{}”", clip(name))))?,
            )?;
        }
        "slottracker" => add_track(block, name, place.owner, parsed),
        "pointcounter" => add_counter(block, name, place.owner, parsed),
        "text" => paragraphs.push(labelled(label, block)),
        // Fari never shows this block's label.
        "infotext" => paragraphs.push(labelled(None, block)),
        "separator" => {}
        _ => parsed.leave_out(format!("{} ({}, not a clock)", clip(name), clip(&kind))),
    }
    Ok(())
}
