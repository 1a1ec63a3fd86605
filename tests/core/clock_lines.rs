//! Clocks typed as one line.

use obverse_table::{ImportBatch, Source};
use serde_json::{Value, json};

use crate::support::*;

fn words(clock: &Value) -> String {
    let [name, visibility] = ["name", "visibility"].map(|field| clock[field].as_str().unwrap());
    format!("{name}|{}/{}|{visibility}", clock["filled"], clock["segments"])
}

/// How a line is read, which must be how it is jotted.
fn read(table: &mut TestCampaign, line: &str, visibility: Option<&str>) -> String {
    let reading =
        table.look_up(json!({"type": "read_clock", "line": line, "visibility": visibility}));
    let view =
        table.gm(json!({"type": "jot_clock", "id": "c", "line": line, "visibility": visibility}));
    assert_eq!(words(&reading), words(&view["clocks"][0]));
    table.undo();
    words(&reading)
}

#[test]
fn lines_are_read_as_people_type_them() {
    let mut table = TestCampaign::new();
    for (lines, clock) in [
        ("Alarm: 8|- Alarm - 8|Alarm (8)|Alarm 8-clock|Alarm ８", "Alarm|0/8|shown"),
        ("Alarm 2 of 8|Alarm 2 / 8|Alarm [2/8]", "Alarm|2/8|shown"),
        ("Ruin the [[Tide Guild]]: 6", "Ruin the Tide Guild|0/6|shown"),
        (
            "Spy hidden 8|Spy 8 (hidden)|Spy (HIDDEN) 8|Spy 8, hidden.|Spy 8（ｈｉｄｄｅｎ）",
            "Spy|0/8|hidden",
        ),
        ("Spy hidden 8 shown|Spy 8 hidden masked|Spy 8 - hidden", "Spy|0/8|hidden"),
        ("Spy [hidden]", "Spy|0/6|hidden"),
        ("Fire: 3/6 (masked)", "Fire|3/6|masked"),
        ("The clerk is a traitor hidden", "The clerk is a traitor hidden|0/6|hidden"),
        ("Well-hidden 8", "Well-hidden|0/8|hidden"),
        ("Spy (8, hidden)", "Spy (8, hidden)|0/6|hidden"),
        ("Hidden agenda 4", "Hidden agenda|0/4|shown"),
        ("Unmasked", "Unmasked|0/6|shown"),
        ("Alarm (phase 2)", "Alarm (phase 2)|0/6|shown"),
        ("The siege (1453)", "The siege (1453)|0/6|shown"),
    ] {
        for line in lines.split('|') {
            assert_eq!(read(&mut table, line, None), clock, "{line}");
        }
    }
    assert_eq!(read(&mut table, "Ask [[Traitor|the clerk]]: 4", None), "Ask the clerk|0/4|shown");
}

#[test]
fn only_a_word_after_the_size_can_show_a_clock_meant_to_be_hidden() {
    let mut table = TestCampaign::new();
    for (line, clock) in [
        ("Spy 8 shown", "Spy|0/8|shown"),
        ("The way is shown", "The way is shown|0/6|hidden"),
        ("The man is masked", "The man is masked|0/6|hidden"),
    ] {
        assert_eq!(read(&mut table, line, Some("hidden")), clock);
    }
    let list = ImportBatch::read(&[Source::List("The man is masked".into())]).unwrap();
    table.session_mut().import(&list).unwrap();
    assert_eq!(table.view("gm")["clocks"][0]["visibility"], "hidden");
}

#[test]
fn a_line_that_cannot_be_jotted_cannot_be_read() {
    let mut table = TestCampaign::new();
    for (line, code) in [("", Invalid), ("8 hidden", Invalid), ("Alarm 49", Limit)] {
        let refusal = table.refuses(json!({"type": "jot_clock", "id": "c", "line": line}), code);
        let query = json!({"ask": {"type": "read_clock", "line": line}});
        assert_eq!(table.refuses_request(&query, code), refusal);
    }
}

#[test]
fn a_scenes_clock_waits_for_the_start() {
    let mut table = TestCampaign::new();
    let jot =
        |line: &str| json!({"type": "jot_scene_clock", "scene": "s", "id": line, "line": line});
    table.refuses(jot("Alarm 4"), NotFound);
    table.gm(json!({"type": "add_scene", "id": "s", "title": "The quay"}));
    let seen = table.view("table");
    for line in ["Traitor 6 masked", "Mole 8 hidden", "Alarm 4"] {
        table.gm(jot(line));
        assert_eq!(table.view("table"), seen);
    }
    table.gm(json!({"type": "start_scene", "id": "s"}));
    let view = table.gm(jot("Tide 4"));
    assert_eq!(each(&view["clocks"], "visibility"), json!(["masked", "hidden", "shown", "shown"]));
    assert_eq!(list(&view["scenes"][0]["parts"]).len(), 4);
}
