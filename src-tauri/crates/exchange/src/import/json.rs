//! Telling one tool's JSON from another's, and reading fields without trusting their types.

use obverse_rules::{Code, Refusal, limits};
use serde_json::Value;

use super::{Facts, ParsedSource, fari, foundry, preset_file, trackers, whole_number};
use crate::formats::json_export;

/// Whether a file is named as JSON, or begins as it does. A bracket alone is not enough, since
/// Markdown can begin with one.
pub(super) fn is_json(extension: &str, text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    extension == "json" || ["{\"", "[{"].contains(&start.as_str())
}

pub(super) fn read(
    text: &str,
    parsed: &mut ParsedSource,
    facts: &mut Facts,
) -> Result<(), Refusal> {
    if foundry::is_records(text) {
        return foundry::read_records(text, parsed);
    }
    let json: Value = parse(text)?;
    if json.get("obverse").is_some() {
        // Its fields may be in any order now, and a newer format must be told before what it holds.
        json_export::must_be_known(json["obverse"].as_u64().unwrap_or_default())?;
        let mut pictures = Vec::new();
        let mut keep = |picture| {
            pictures.push(picture);
            Ok(())
        };
        (parsed.parcel, *facts) = json_export::read(json, &mut keep)?;
        (parsed.format, parsed.parcel.pictures) = (super::EXPORT, pictures);
        return Ok(());
    }
    if preset_file::is_preset(&json) {
        return preset_file::import(json, parsed);
    }
    if fari::looks_like_it(&json) {
        return fari::read(&json, parsed);
    }
    if field(field(&json, "state"), "sections").is_array() {
        return trackers::obsidian(&json, parsed);
    }
    foundry::read(text, &json, parsed)
}

pub(super) fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    let (mut depth, mut in_string, mut escaping) = (0_usize, false, false);
    for byte in text.bytes() {
        match byte {
            _ if std::mem::take(&mut escaping) => {}
            b'\\' => escaping = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > limits::NESTING {
            let limit = limits::NESTING;
            return Code::Limit
                .refuse(format!("It is nested more than {limit} deep, which is the limit."));
        }
    }
    serde_json::from_str(text)
        .map_err(|error| Code::Invalid.because(format!("It is not sound JSON: {error}.")))
}

/// An object's field, found in any letter case. It is null if there is no such field.
pub(super) fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut fields = object.as_object().into_iter().flatten();
    let parsed = fields.find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
    parsed.map_or(&Value::Null, |(_, value)| value)
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn words(object: &Value, name: &str) -> String {
    match field(object, name) {
        Value::String(text) => text.trim().to_owned(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// A field as a whole number. If it is missing, the result is `usual`, or else a refusal.
pub(super) fn number(object: &Value, name: &str, usual: Option<i64>) -> Result<i64, Refusal> {
    let typed = words(object, name);
    usual.filter(|_| typed.is_empty()).map_or_else(|| whole_number(name, &typed), Ok)
}

pub(super) fn is_true(object: &Value, name: &str) -> bool {
    ["true", "1"].contains(&words(object, name).to_lowercase().as_str())
}
