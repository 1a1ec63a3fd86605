//! The tools that keep only clocks and counters.

use obverse_rules::{Code, NewClock, Refusal, Shape};
use serde_json::Value;

use super::{
    ParsedSource, clip,
    json::{field, items, number, words},
    text,
};

/// Adds one entry, or reports it if it is no clock, counter or track.
pub(super) fn entry(
    parsed: &mut ParsedSource,
    entry: &Value,
    [size, progress]: [&str; 2],
    group: &str,
) -> Result<(), Refusal> {
    let (name, kind) = (words(entry, "name"), words(entry, "type").to_lowercase());
    let (shape, unnamed) = match kind.as_str() {
        "" | "clock" => (Shape::Clock, "Unnamed clock"),
        "tracker" => (Shape::Track, "Unnamed track"),
        "points" | "counter" => (Shape::Counter, "Unnamed counter"),
        _ => {
            parsed.leave_out(format!("{} ({}, not a clock)", clip(&name), clip(&kind)));
            return Ok(());
        }
    };
    let name = text::name(if name.is_empty() { unnamed } else { &name });
    let read = || {
        let (size, filled) = (number(entry, size, None), number(entry, progress, Some(0)));
        let clock = match shape {
            Shape::Clock => NewClock::new(&name, size?, filled?),
            Shape::Track => NewClock::track(&name, size?, filled?),
            Shape::Counter => NewClock::counter(&name, number(entry, "value", Some(0))?),
        };
        clock?.in_group(&text::name(group))
    };
    if shape != Shape::Clock {
        parsed.add_tracker(&name, read());
        return Ok(());
    }
    parsed.add_clock(read().map_err(|why| why.within(format!("The clock “{}”", clip(&name))))?)
}

pub(super) fn obsidian(json: &Value, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    parsed.format = "Obsidian Progress Clocks";
    for section in items(field(field(json, "state"), "sections")) {
        for child in items(field(section, "children")) {
            entry(parsed, child, ["segments", "filled"], &words(section, "name"))?;
        }
    }
    Ok(())
}

/// The front matter and the rest of a note, if the matter says that it is Iron Vault's clock.
pub(super) fn iron_vault_matter(text: &str) -> Option<(&str, &str)> {
    let (fence, rest) = text.trim_start().split_once('\n')?;
    let (matter, body) = rest.split_once("\n---").unwrap_or((rest, ""));
    let says_clock = |line: &str| {
        let bare = line.to_lowercase().replace([' ', '\t', '"', '\''], "");
        bare.split('#').next() == Some("iron-vault-kind:clock")
    };
    (fence.trim() == "---" && matter.lines().any(says_clock)).then_some((matter, body))
}

pub(super) fn iron_vault(
    (matter, body): (&str, &str),
    stem: &str,
    parsed: &mut ParsedSource,
) -> Result<(), Refusal> {
    parsed.format = "Iron Vault";
    let matter: Value =
        serde_saphyr::from_str(&matter.replace('\u{a0}', " ")).map_err(|error| {
            let line = error.location().map_or(1, |at| at.line() + 1);
            Code::Invalid.because(format!("Line {line}: the front matter is not sound YAML."))
        })?;
    let name = words(&matter, "name");
    let name = if name.is_empty() { stem } else { &name };
    let (segments, progress) =
        (number(&matter, "segments", None)?, number(&matter, "progress", Some(0))?);
    let prose = body.lines().filter(|line| !line.trim_start().starts_with("```"));
    let prose = prose.collect::<Vec<_>>().join("\n");
    let clock = NewClock::new(&text::name(name), segments, progress)?;
    let clock = if is_complete(field(&matter, "tags")) { clock.archived() } else { clock };
    let noted = clock.clone().with_note(&prose);
    if noted.is_err() {
        // Too long for a clock's note.
        parsed.parcel.notes.push((name.into(), prose));
    }
    parsed.add_clock(noted.unwrap_or(clock))
}

/// Whether these tags, a string or a list, mark a clock as resolved.
fn is_complete(tags: &Value) -> bool {
    let written = items(tags).iter().chain([tags]).filter_map(Value::as_str);
    let mut tags = written.flat_map(|tags| tags.split([',', ' ', '#']));
    tags.any(|tag| tag.eq_ignore_ascii_case("complete"))
}
