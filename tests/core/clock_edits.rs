//! Editing several clocks together, resizing them, and clocks that repeat.

use serde_json::{Value, json};

use crate::{
    clock_prep::{edit, last_line, link, with},
    recap_evenings::told,
    support::*,
    trackers::jot,
};

pub fn change(ids: &[&str], change: Value) -> Value {
    json!({"type": "change_clocks", "ids": ids, "change": change})
}

pub fn filled(table: &mut TestCampaign) -> Value {
    each(&table.view("gm")["clocks"], "filled")
}

#[test]
fn several_are_changed_in_one_step_or_not_at_all() {
    let mut table = with(&[("A", 4, "shown"), ("B", 6, "shown"), ("C", 4, "shown")]);
    table.gm(jot("coin", "counter", "Coin 2"));
    let before = table.view("gm")["clocks"].take();
    let view = table.gm(change(&["a", "b", "coin"], json!({"segments": 8})));
    assert_eq!(each(&view["clocks"], "segments"), json!([8, 8, 4]));
    assert_eq!(view["undo"]["label"], "resize 3 clocks");
    assert_eq!(table.undo()["clocks"], before);
    table.refuses(change(&["a", "nope"], json!({"tick": 1})), NotFound);
    table.refuses(change(&[], json!({"tick": 1})), Invalid);
    table.gm(change(&["a", "c", "a"], json!({"tick": 1})));
    assert_eq!(filled(&mut table), json!([1, 0, 1]));
}

#[test]
fn hiding_or_removing_several_withdraws_the_lines_of_each() {
    let both = ["mole", "spy"];
    let remove = json!({"type": "remove_clocks", "ids": both});
    for action in [change(&both, json!({"visibility": "hidden"})), remove] {
        let mut table = with(&[("Mole", 4, "shown"), ("Spy", 4, "shown")]);
        let before = table.view("table");
        table.gm(action);
        assert!(!table.table_reads("Mole") && !table.table_reads("Spy"));
        table.undo();
        assert_eq!(table.view("table"), before);
    }
}

#[test]
fn several_that_are_revealed_together_are_taken_back_together() {
    let mut table = with(&[("Mole", 4, "hidden"), ("Spy", 4, "hidden")]);
    table.gm(change(&["mole", "spy"], json!({"visibility": "shown"})));
    table.gm(json!({"type": "take_back"}));
    assert!(!table.table_reads("Mole") && !table.table_reads("Spy"));
}

#[test]
fn a_clock_that_is_resized_to_full_fires_its_links() {
    let mut table = with(&[("A", 8, "shown"), ("B", 4, "shown")]);
    table.gm(link("a", "b", "tick"));
    table.gm(tick("a", 5));
    table.gm(edit("a", json!({"segments": 4, "filled": 1})));
    assert_eq!(filled(&mut table), json!([1, 0]));
    table.undo();
    table.gm(edit("a", json!({"segments": 5})));
    table.gm(edit("a", json!({"segments": 4})));
    assert_eq!(filled(&mut table), json!([4, 1]));
}

#[test]
fn a_resized_tug_of_war_keeps_its_lead() {
    for (lead, segments, stands) in [(0, 12, 6), (1, 12, 7), (-1, 4, 1), (3, 4, 4), (0, 5, 2)] {
        let mut table = with(&[("Tug", 8, "shown")]);
        table.gm(edit("tug", json!({"kind": "tug_of_war"})));
        table.gm(tick("tug", lead));
        table.gm(edit("tug", json!({"segments": segments})));
        assert_eq!(filled(&mut table), json!([stands]), "{lead} of {segments}");
    }
}

#[test]
fn a_clock_that_repeats_fires_and_starts_again() {
    let mut table = with(&[("Tide", 4, "shown"), ("Day", 6, "shown")]);
    table.gm(link("tide", "day", "tick"));
    table.gm(change(&["tide"], json!({"repeats": true})));
    for (by, stands) in [(3, [3, 0]), (2, [1, 1]), (3, [0, 2]), (i64::MAX, [3, 3])] {
        table.gm(tick("tide", by));
        assert_eq!(filled(&mut table), json!(stands));
    }
    let lines = told(&mut table, json!("latest")).join("\n");
    assert!(lines.contains("Tide (new): filled 3 times, and now 3 of 4."), "{lines}");

    table.gm(tick("day", 3));
    table.gm(change(&["day"], json!({"repeats": true})));
    assert_eq!(last_line(&mut table, "table"), "Day starts again.");
}

#[test]
fn links_that_branch_and_rejoin_fill_each_repeating_clock_once() {
    let names: Vec<String> = (0..60).map(|n| format!("c{n}")).collect();
    let ids: Vec<&str> = names.iter().map(String::as_str).collect();
    let mut table = with(&ids.iter().map(|id| (*id, 1, "hidden")).collect::<Vec<_>>());
    table.gm(jot("end", "counter", "End"));
    table.gm(change(&ids, json!({"repeats": true})));
    for three in ids.windows(3) {
        table.gm(link(three[0], three[1], "tick"));
        table.gm(link(three[0], three[2], "tick"));
    }
    table.gm(link("c59", "end", "tick"));
    assert_eq!(table.gm(tick("c0", 1))["trackers"][0]["value"], 1);
}
