use serde_json::json;

use crate::support::*;

#[test]
fn two_hundred_named_steps_are_undone_and_redone_across_restarts() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Dock strike", 6, "shown"));
    let start = table.view("table");
    for step in 0..200 {
        table.gm(tick("dock strike", if step % 2 == 0 { 1 } else { -1 }));
    }
    let end = table.view("gm");
    assert_eq!(end["undo"]["label"], "wind back Dock strike");
    table.reopen();
    (0..200).for_each(|_| drop(table.undo()));
    assert_eq!(table.view("table"), start);
    table.reopen();
    assert_eq!(table.view("gm")["redo"]["label"], "tick Dock strike");
    (0..200).for_each(|_| drop(table.redo()));
    assert_eq!(table.view("gm"), end);
}

#[test]
fn a_new_action_ends_redo_but_one_that_changes_nothing_does_not() {
    let mut table = TestCampaign::new();
    table.refuses(json!({"type": "undo"}), NothingToUndo);
    table.gm(add_clock("Alarm", 6, "shown"));
    table.gm(tick("alarm", 1));
    table.undo();
    assert_eq!(table.gm(tick("alarm", -1))["redo"]["label"], "tick Alarm");
    table.gm(tick("alarm", 2));
    table.refuses(json!({"type": "redo"}), NothingToRedo);
}

#[test]
fn one_spell_of_typing_is_one_step() {
    let mut table = TestCampaign::with(&["N"]);
    for (typing, name) in [("a", "No"), ("a", "North"), ("b", "Northwest")] {
        table.accepts(
            &json!({"typing": typing, "do": {"type": "edit_player", "id": "n", "name": name}}),
        );
    }
    assert_eq!(table.undo()["players"][0]["name"], "North");
    assert_eq!(table.undo()["players"][0]["name"], "N");
    assert_eq!(table.redo()["players"][0]["name"], "North");
}

#[test]
fn a_resent_request_is_answered_but_applied_once_even_after_a_restart() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Alarm", 6, "shown"));
    let request = json!({"request": "f3a9", "do": tick("alarm", 2)});
    let first = table.accepts(&request);
    assert_eq!(table.accepts(&request), first);
    table.reopen();
    assert_eq!(table.accepts(&request), first);

    let undo = json!({"request": "77c0", "do": {"type": "undo"}});
    table.accepts(&undo);
    assert_eq!(table.accepts(&undo)["clocks"][0]["filled"], 0);
}
