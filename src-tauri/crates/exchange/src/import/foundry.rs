//! Foundry's Global Progress Clocks, and the files in which a world keeps its settings.

use indexmap::IndexMap;
use obverse_rules::{Code, Refusal};
use serde_json::Value;

use super::{
    ParsedSource,
    json::{self, field, is_true, items, words},
    trackers,
};

const SETTING: &str = "global-progress-clocks.activeClocks";

/// A map of clocks in display order: bare, as a setting's value, or in a list of settings.
pub(super) fn read(text: &str, json: &Value, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    #[derive(serde::Deserialize)]
    struct Setting {
        value: IndexMap<String, Value>,
    }
    if let Some(setting) = items(json).iter().rfind(|item| holds_the_clocks(item)) {
        return read(&setting.to_string(), setting, parsed);
    }
    // Read again, since `Value` does not keep a map's order.
    let clocks: Option<IndexMap<String, Value>> = match (field(json, "key"), field(json, "value")) {
        (_, Value::String(inner)) => Some(json::parse(inner).map_err(|why| why.within("value"))?),
        (Value::String(_), _) => json::parse::<Setting>(text).ok().map(|setting| setting.value),
        _ => json::parse(text).ok(),
    };
    let is_entry = |entry: &Value| ["max", "value"].iter().any(|key| !field(entry, key).is_null());
    let Some(clocks) = clocks
        .filter(|clocks| clocks.values().any(is_entry) && clocks.values().all(Value::is_object))
    else {
        return Code::Invalid.refuse(
            "It is JSON, but holds no clocks from Obverse, Fari, Global Progress Clocks or Obsidian Progress Clocks.",
        );
    };
    parsed.format = "Global Progress Clocks";
    clocks.values().try_for_each(|clock| trackers::entry(parsed, clock, ["max", "value"], ""))
}

fn holds_the_clocks(record: &Value) -> bool {
    words(record, "key").eq_ignore_ascii_case(SETTING)
}

/// Whether it is an older world's database, which has a whole record on each line.
pub(super) fn is_records(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let first = lines.next().and_then(|line| json::parse::<Value>(line).ok());
    let is_record =
        |first: Value| ["_id", "key", "$$indexCreated"].iter().any(|k| !field(&first, k).is_null());
    lines.next().is_some() && first.is_some_and(is_record)
}

/// Foundry adds a line for each change, so the last word on the setting is the one that counts.
pub(super) fn read_records(text: &str, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    let mut latest: Option<(&str, Value)> = None;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let record: Value = json::parse(line).map_err(|_| {
            Code::Invalid.because(format!(
                "Line {number} is not a whole record. Close Foundry, and copy the file again."
            ))
        })?;
        if holds_the_clocks(&record) {
            latest = Some((line, record));
        } else if is_true(&record, "$$deleted") {
            latest.take_if(|(_, setting)| field(setting, "_id") == field(&record, "_id"));
        }
    }
    match latest {
        Some((line, setting)) => read(line, &setting, parsed),
        None => Code::Invalid.refuse(
            "It holds no clocks from Global Progress Clocks. Choose settings.db, in the world's data folder.",
        ),
    }
}

/// Refuses any file of a LevelDB folder, which is how newer worlds keep their settings.
pub(super) fn refuse_leveldb(name: &str, bytes: &[u8]) -> Result<(), Refusal> {
    const TABLE_ENDING: [u8; 8] = 0xdb47_7524_8b80_fb57_u64.to_le_bytes();
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let is_number = |text: &str| text.len() >= 6 && text.bytes().all(|b| b.is_ascii_digit());
    let is_leveldb = bytes.ends_with(&TABLE_ENDING)
        || start.trim_end().strip_prefix("MANIFEST-").is_some_and(is_number)
        || name.strip_prefix("MANIFEST-").is_some_and(is_number)
        || name.strip_suffix(".ldb").is_some_and(is_number)
        || (name.strip_suffix(".log").is_some_and(is_number) && start.contains('\u{1}'))
        || ["LOCK", "LOG", "LOG.old"].contains(&name);
    if !is_leveldb {
        return Ok(());
    }
    Code::Invalid.refuse(
        "It is a part of a LevelDB database, such as a newer Foundry world's settings. To get the \
         clocks out, open the world as its GM, run this as a script macro, and import the file \
         that it saves: (foundry.utils.saveDataToFile ?? saveDataToFile)(JSON.stringify(\
         game.settings.get('global-progress-clocks', 'activeClocks')), 'text/json', 'clocks.json')",
    )
}
