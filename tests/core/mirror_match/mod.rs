mod cast;
mod cup;
mod golden;
mod ideas;
mod skips;
mod steps;

use serde_json::{Value, json};

use crate::support::*;

/// Both poles of each SECRET in the worked example, and a word of its scene prep.
pub const SECRETS: [&str; 9] = [
    "MANIPULATIVE",
    "guileless",
    "RUTHLESS",
    "merciful",
    "VAINGLORIOUS",
    "self-effacing",
    "VINDICTIVE",
    "forgiving",
    "rent collector",
];

pub fn mv(name: &str, fields: Value) -> Value {
    game_move("mirror_match", name, fields)
}

pub fn finish() -> Value {
    mv("finish", json!({}))
}

/// The worked example, stopped before the `nth` move of this type.
pub fn before(name: &str, nth: usize) -> TestCampaign {
    let mut table = TestCampaign::new();
    let mut seen = 0;
    for request in playthrough("mirrormatch") {
        seen += usize::from(request["do"]["move"]["type"] == name);
        if seen == nth {
            return table;
        }
        table.accepts(&request);
    }
    panic!("the example has no {name} number {nth}");
}

pub fn game(table: &mut TestCampaign, viewer: impl Into<Value>) -> Value {
    table.view(viewer)["games"][0]["mirror_match"].clone()
}

pub fn headline(table: &mut TestCampaign) -> Value {
    table.view("table")["games"][0]["headline"].take()
}

pub fn dice(judge: &str, player: &str, gm: &str) -> Value {
    mv("add_dice", json!({"judge": judge, "player": player, "gm": gm}))
}

pub fn real(highest: &str) -> Value {
    mv("roll_real", json!({ "highest": highest }))
}

/// Who holds each character's SECRET, in seat order.
pub fn holders(table: &mut TestCampaign) -> Value {
    let holders = each(&game(table, "gm")["characters"], "holder");
    list(&holders).iter().map(|holder| holder["id"].clone()).collect()
}
