//! A whole campaign as JSON, secrets included.

use base64::{Engine, prelude::BASE64_STANDARD};
use obverse_rules::{Campaign, Code, Document, ImportContents, ItemRef, Line, Refusal};
use serde::{Deserialize, Serialize};

use super::picture;

/// The export's version. It rises with the campaign file's, since both hold the same documents.
const FORMAT: u32 = 2;
/// How every export begins.
pub(crate) const OPENING: &str = "{\n  \"obverse\":";

#[derive(Serialize, Deserialize)]
struct Export {
    obverse: u32,
    documents: Vec<Document>,
    #[serde(default)]
    journal: Vec<Line>,
    /// In base 64.
    #[serde(default)]
    pictures: Vec<String>,
}

/// The text of an export. `pictures` holds the bytes of each picture that the campaign uses.
pub fn write(
    campaign: &Campaign,
    journal: Vec<Line>,
    pictures: &[Vec<u8>],
) -> Result<String, Refusal> {
    let export = Export {
        obverse: FORMAT,
        documents: campaign.documents(),
        journal,
        pictures: pictures.iter().map(|bytes| BASE64_STANDARD.encode(bytes)).collect(),
    };
    let json = serde_json::to_string_pretty(&export);
    Ok(json.map_err(|error| Code::Invalid.because(error.to_string()))? + "\n")
}

pub(crate) fn read(json: serde_json::Value) -> Result<ImportContents, Refusal> {
    if json["obverse"].as_u64().is_some_and(|format| format > FORMAT.into()) {
        return Code::Invalid
            .refuse("It was exported by a newer Obverse. Update Obverse to import it.");
    }
    // Serde's own message is not used, because it may quote the value, which may be a secret.
    let mut export: Export = serde_path_to_error::deserialize(json).map_err(|error| {
        let field = error.path();
        Code::Invalid
            .because(format!("The field {field} is not as Obverse wrote it. Export it again."))
    })?;
    if export.obverse < 2 {
        // Format 1 knew the record of a take-back only by its words.
        for line in export.journal.iter_mut().filter(|line| line.about.is_none()) {
            line.about = line.text.starts_with("The GM took back ").then_some(ItemRef::TakeBack);
        }
    }
    let pictures = export.pictures.iter().enumerate().map(|(place, text)| {
        let bytes = BASE64_STANDARD.decode(text).unwrap_or_default();
        picture::read(bytes).map_err(|why| why.within(format!("pictures[{place}]")))
    });
    Ok(ImportContents {
        pictures: pictures.collect::<Result<_, _>>()?,
        documents: export.documents,
        journal: export.journal,
        ..ImportContents::default()
    })
}
