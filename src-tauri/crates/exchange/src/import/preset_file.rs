//! One Vis-a-Vis preset as a JSON file, which a GM can share or edit by hand.

use obverse_rules::{
    Code, Document, Refusal,
    vis_a_vis::{Preset, PresetDesign},
};
use serde::Serialize;
use serde_json::Value;

use super::{ParsedSource, json, text};

/// The file's version, which is the value of its first field.
const FORMAT: u64 = 1;
const MARK: &str = "vis_a_vis_preset";
/// The most bytes in a preset's file. The largest preset that the limits allow is smaller.
pub const SIZE_LIMIT: usize = 4 * 1024 * 1024;

#[derive(Serialize)]
struct File<'a> {
    vis_a_vis_preset: u64,
    #[serde(flatten)]
    design: &'a PresetDesign,
}

/// The text of a preset's file.
pub fn write(design: &PresetDesign) -> Result<String, Refusal> {
    let text = serde_json::to_string_pretty(&File { vis_a_vis_preset: FORMAT, design });
    text.map(|text| text + "\n").map_err(|error| Code::Invalid.because(error.to_string()))
}

/// Parses and checks a preset's file. `name` is the file's name without its folder.
pub fn read(name: &str, bytes: &[u8]) -> Result<PresetDesign, Refusal> {
    let parse = || {
        if bytes.len() > SIZE_LIMIT {
            return Code::Limit.refuse("It is over 4 MB, which is too large to be a preset.");
        }
        match text::decode(bytes)? {
            text if text.trim_start().starts_with('{') || text.contains(MARK) => {
                design_in(json::parse(&text)?)
            }
            _ => Err(not_a_preset()),
        }
    };
    parse().map_err(|why| why.within(format!("“{name}”")))
}

pub(super) fn is_preset(json: &Value) -> bool {
    json.get(MARK).is_some()
}

/// Reads it as something to add to a campaign. Importing gives it another id if this one is taken.
pub(super) fn import(json: Value, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    let preset = Preset::new("imported-preset".into(), design_in(json)?)?;
    parsed.format = "A Vis-a-Vis preset";
    parsed.parcel.documents.push(Document::Preset(preset));
    Ok(())
}

fn not_a_preset() -> Refusal {
    Code::Invalid.because("It is not a Vis-a-Vis preset. Choose a file that the workshop saved.")
}

fn design_in(mut json: Value) -> Result<PresetDesign, Refusal> {
    let format = json.as_object_mut().and_then(|fields| fields.remove(MARK));
    match format.ok_or_else(not_a_preset)?.as_u64() {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => {
            return Code::Invalid
                .refuse("It was saved by a newer Obverse. Update Obverse to use it.");
        }
        _ => return Code::Invalid.refuse(format!("Its “{MARK}” must be the number {FORMAT}.")),
    }
    let design: PresetDesign = serde_path_to_error::deserialize(json).map_err(|error| {
        Code::Invalid.because(format!("The preset cannot be read: {error}. Correct the file."))
    })?;
    design.checked()
}
