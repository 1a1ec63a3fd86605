//! The scene that is being played, and the framing of what is on the display.

use serde_json::{Value, json};

use crate::{
    clock_prep::with,
    support::*,
    table_mode::{act, in_table_mode},
};

fn show(what: Value) -> Value {
    json!({"type": "show", "what": what})
}

fn frame(framing: &Value) -> Value {
    json!({"type": "frame", "framing": framing})
}

fn started() -> TestCampaign {
    let mut table = with(&[("Tide", 4, "shown")]);
    table.gm(json!({"type": "add_scene", "id": "s", "title": "Pay day"}));
    for (id, line) in [("watch", "Watch 6"), ("mole", "Mole 4 hidden")] {
        table.gm(json!({"type": "jot_scene_clock", "scene": "s", "id": id, "line": line}));
    }
    table.gm(json!({"type": "start_scene", "id": "s"}));
    table
}

#[test]
fn a_scene_runs_until_it_is_ended_whatever_is_on_the_display() {
    let mut table = started();
    table.gm(show(json!({"type": "title", "text": "Later"})));
    table.reopen();
    assert_eq!(table.view("gm")["running_scene"], "s");
    assert_eq!(table.view("table")["scene_clocks"], json!(["watch"]));
    let view = table.gm(json!({"type": "end_scene"}));
    assert_eq!((view.get("running_scene"), &view["stage"]["title"]), (None, &json!("Later")));
    table.refuses(json!({"type": "end_scene"}), WrongStep);
    assert_eq!(table.gm(show(json!({"type": "scene", "id": "s"})))["running_scene"], "s");
    assert!(is_null(&table.gm(json!({"type": "end_scene"})), "stage"));
    assert_eq!(table.undo()["running_scene"], "s");
}

#[test]
fn a_scene_that_is_taken_back_or_deleted_stops_running() {
    for action in [json!({"type": "take_back"}), json!({"type": "remove_scene", "id": "s"})] {
        let view = started().gm(action);
        assert_eq!([view.get("running_scene"), view.get("scene_clocks")], [None, None]);
    }
}

#[test]
fn a_counter_joins_a_scene_in_one_step_and_waits_for_its_start() {
    let mut table = TestCampaign::new();
    table.gm(json!({"type": "add_scene", "id": "s", "title": "Pay day"}));
    table.gm(json!({"type": "jot_in_scene", "scene": "s", "id": "c", "shape": "counter", "line": "Bribes 3 masked"}));
    assert!(!table.table_reads("Bribes"));
    assert_eq!(table.undo().get("trackers"), None);
    table.redo();
    table.gm(json!({"type": "start_scene", "id": "s"}));
    assert_eq!(each(&table.view("table")["trackers"], "visibility"), json!(["masked"]));
}

#[test]
fn framing_is_no_undo_step_and_lasts_as_long_as_what_it_frames() {
    let mut table = started();
    let framing = json!({"zoom": 250, "pointer": {"x": 0, "y": 1000}, "page": 2});
    let undo = table.view("gm")["undo"].take();
    assert_eq!(table.gm(frame(&framing))["undo"], undo);
    table.gm(tick("watch", 1));
    table.undo();
    assert_eq!(table.view("table")["framing"], framing);
    assert_eq!(table.gm(show(json!({"type": "clocks"}))).get("framing"), None);
    table.gm(frame(&framing));
    assert_eq!(table.undo().get("framing"), None);

    table.refuses(frame(&json!({"zoom": 99})), Limit);
    table.refuses(frame(&json!({"centre": {"x": 1001, "y": 0}})), Invalid);
    table.refuses_as("table", frame(&framing), Forbidden);
    assert_eq!(act(&mut in_table_mode(&mut table), frame(&framing)), Ok(()));
}
