//! Typed dice: the reader, real faces, saved rolls and odds.

mod faces;
mod lines;
mod odds;
mod released_reader;
mod saved;

use obverse_rules::{Campaign, Chance, Refusal, Viewer, apply, prep::TrayRoll};
use serde_json::{Value, json};

fn roll(line: &str, faces: Value) -> Value {
    json!({"type": "roll_dice", "line": line, "faces": faces})
}

/// The open roll that an action makes, with no file to wait for.
fn rolled(
    campaign: &Campaign,
    action: Value,
    chance: &mut dyn Chance,
) -> Result<TrayRoll, Refusal> {
    let done = apply(campaign, &Viewer::Gm, serde_json::from_value(action).unwrap(), chance)?;
    Ok(done.after.open_roll().unwrap().clone())
}

fn empty() -> Campaign {
    Campaign::new("Harbour").unwrap()
}
