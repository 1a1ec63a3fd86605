use serde_json::{Value, json};

use crate::support::*;

fn edit(id: &str, field: &str, value: impl Into<Value>) -> Value {
    json!({"type": "edit_clock", "id": id, field: value.into()})
}

#[test]
fn ticks_stop_at_empty_and_full() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Alarm", 6, "shown"));
    for (by, filled) in [(-1, 0), (4, 4), (i64::MAX, 6), (1, 6), (-2, 4), (i64::MIN, 0)] {
        assert_eq!(table.gm(tick("alarm", by))["clocks"][0]["filled"], filled);
    }
}

#[test]
fn of_two_clocks_with_one_name_only_the_ticked_one_moves() {
    let mut table = TestCampaign::new();
    for id in ["a", "b"] {
        table.gm(json!({"type": "jot_clock", "id": id, "line": "Alarm 4"}));
    }
    assert_eq!(each(&table.gm(tick("b", 1))["clocks"], "filled"), json!([0, 1]));
}

#[test]
fn clocks_are_edited_and_reordered() {
    let mut table = TestCampaign::new();
    for name in ["A", "B", "C"] {
        table.gm(add_clock(name, 8, "shown"));
    }
    table.gm(edit("a", "filled", 7));
    table.gm(edit("a", "segments", 4));
    table.gm(edit("a", "colour", "rose"));
    table.gm(edit("a", "name", "Жадность 強欲 جشع 🎲"));
    table.gm(json!({"type": "move_clock", "id": "a", "to": 1}));
    table.gm(json!({"type": "move_clock", "id": "c", "to": 0}));
    table.reopen();
    let clocks = table.view("table")["clocks"].clone();
    assert_eq!(each(&clocks, "id"), json!(["c", "b", "a"]));
    assert_eq!(
        clocks[2],
        json!({"id": "a", "name": "Жадность 強欲 جشع 🎲", "segments": 4, "filled": 4, "colour": "rose", "visibility": "shown", "kind": "progress"})
    );
}

#[test]
fn nothing_done_to_a_hidden_clock_changes_a_byte_that_the_table_gets() {
    let evening = |with_secret: bool| {
        let mut table = TestCampaign::with(&["North"]);
        let mut seen = Vec::new();
        for (secret, action) in [
            (true, add_clock("Mole", 6, "hidden")),
            (false, add_clock("Alarm", 6, "shown")),
            (true, tick("mole", 6)),
            (true, edit("mole", "name", "The mole acts")),
            (false, add_clock("Strike", 4, "masked")),
            (true, json!({"type": "move_clock", "id": "mole", "to": 2})),
            (true, json!({"type": "undo"})),
            (true, json!({"type": "redo"})),
            (true, tick("strike", 2)),
            (false, tick("alarm", 1)),
            (true, json!({"type": "remove_clock", "id": "mole"})),
        ] {
            if with_secret || !secret {
                table.gm(action);
            }
            seen.push(format!("{} {}", table.view("table"), table.view(player("north"))));
        }
        seen
    };
    assert_eq!(evening(true), evening(false));
}

#[test]
fn a_masked_clock_shows_its_name_and_size_alone() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Stirs", 6, "masked"));
    assert_eq!(table.gm(tick("stirs", 3))["clocks"][0]["filled"], 3);
    let clock = &table.view("table")["clocks"][0];
    assert_eq!((&clock["name"], &clock["segments"]), (&json!("Stirs"), &json!(6)));
    assert_eq!(clock.get("filled"), Some(&Value::Null));
}

#[test]
fn hiding_a_clock_withdraws_its_journal_lines_until_that_is_undone() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Mole", 6, "shown"));
    table.gm(tick("mole", 2));
    let before = table.view("table");
    table.gm(edit("mole", "visibility", "hidden"));
    assert!(!table.view("table").to_string().to_lowercase().contains("mole"));
    assert_eq!(list(&table.view("gm")["journal"]).len(), 2);
    table.undo();
    assert_eq!(table.view("table"), before);
}

#[test]
fn undoing_a_reveal_says_so_without_naming_the_clock() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Mole", 6, "hidden"));
    assert_eq!(table.gm(edit("mole", "visibility", "shown"))["undo"]["witnessed"], true);
    table.undo();
    let lines = each(&table.view("table")["journal"], "text");
    assert_eq!(lines, json!(["The GM took back the reveal of a clock."]));
}

#[test]
fn bad_clocks_are_refused_with_the_reason() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(add_clock("Alarm", 48, "hidden"));
    table.gm(add_clock(&"強".repeat(200), 1, "shown"));
    for segments in [0, 49, -1, 256 + 6] {
        table.refuses(add_clock("Other", segments, "shown"), Limit).says("1 to 48 segments");
    }
    table.refuses(add_clock("Alarm", 6, "shown"), IdUsed);
    table.refuses(add_clock(" ", 6, "shown"), Invalid).says("cannot be empty");
    table.refuses(edit("alarm", "name", "x".repeat(201)), Limit).says("at most 200 characters");
    table.refuses(edit("alarm", "filled", 49), Invalid).says("0 to 48");
    table
        .refuses(edit("alarm", "visiblity", "shown"), BadRequest)
        .says("unknown field `visiblity`");
    table.refuses(tick("nope", 1), NotFound).says("no clock with the id “nope”");
    table
        .refuses(json!({"type": "move_clock", "id": "alarm", "to": 2}), Invalid)
        .says("no such place");
    for viewer in [json!("table"), player("north")] {
        // The same answer whether or not the hidden clock exists.
        let real = table.refuses_as(viewer.clone(), tick("alarm", 1), Forbidden);
        assert_eq!(real, table.refuses_as(viewer.clone(), tick("nope", 1), Forbidden));
        table.refuses_as(viewer, json!({"type": "undo"}), Forbidden);
    }
}
