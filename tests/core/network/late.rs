//! What phones and browser displays get when they are behind the table.

use serde_json::json;

use super::Laptop;
use crate::{
    mirror_match::{before, dice, real},
    support::*,
};

#[test]
fn a_phones_move_holds_only_at_its_step() {
    let mut table = before("add_dice", 1);
    let step = table.step();
    let laptop = Laptop::serving(table);
    let gives = json!({"step": step, "do": dice("east", "d6", "d6")});
    let phone = laptop.phone("east");
    assert_eq!(phone.post(&gives)["ok"], true);
    laptop.gm(real("4 4"));
    assert_eq!(phone.post(&gives)["error"]["code"], "stale");
}

#[test]
fn a_roll_is_fresh_only_when_it_was_just_rolled() {
    let laptop = Laptop::serving(TestCampaign::new());
    let is_fresh = |laptop: &Laptop| {
        let roll = laptop.screen()["display"]["tray"].take();
        assert!(roll.is_object());
        roll["fresh"] == true
    };
    let roll = json!({"type": "roll_tray", "line": "2d6"});
    for (away, back) in [("clear_tray", "undo"), ("undo", "redo"), ("take_back", "undo")] {
        laptop.gm(roll.clone());
        laptop.gm(json!({"type": "roll_tray", "line": "d4", "private": true}));
        laptop.gm(json!({"type": "undo"}));
        assert!(is_fresh(&laptop));
        laptop.gm(json!({ "type": away }));
        laptop.gm(json!({ "type": back }));
        assert!(!is_fresh(&laptop), "after {away}");
    }
    laptop.gm(roll);
    assert_eq!(laptop.phone("").view()["tray"]["fresh"], true);
    assert!(!is_fresh(&Laptop::start(laptop.quit())));
}
