//! Counters and tracks.

use obverse_table::Format;
use serde_json::{Value, json};

use crate::{
    clock_edits::change,
    clock_prep::{edit, last_line, link},
    imports::import,
    recap_evenings::told,
    support::*,
    table_mode::{act, in_table_mode},
};

pub fn jot(id: &str, shape: &str, line: &str) -> Value {
    json!({"type": "jot_tracker", "id": id, "shape": shape, "line": line})
}

/// Each as "name|value|boxes|visibility".
fn trackers(table: &mut TestCampaign, viewer: &str) -> Vec<String> {
    let line = |it: &Value| {
        let parts = ["name", "value", "boxes", "visibility"].map(|key| it[key].to_string());
        parts.join("|").replace('"', "")
    };
    table.view(viewer)["trackers"].as_array().into_iter().flatten().map(line).collect()
}

fn coin_and_heat() -> TestCampaign {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(jot("coin", "counter", "Coin 14"));
    table.gm(add_clock("Alarm", 4, "shown"));
    table.gm(jot("heat", "track", "Heat 3/9"));
    table
}

#[test]
fn lines_are_read_as_people_type_them() {
    let mut table = TestCampaign::new();
    for (shape, line, name, value, boxes, visibility) in [
        ("counter", "Coin", "Coin", 0, None, "shown"),
        ("counter", "- Coin: 14", "Coin", 14, None, "shown"),
        ("counter", "Coin=１４ (masked)", "Coin", 14, None, "masked"),
        ("counter", "Treasury 12,500", "Treasury", 12_500, None, "shown"),
        (
            "counter",
            "Standing with [[the Guild]] −2 hidden",
            "Standing with the Guild",
            -2,
            None,
            "hidden",
        ),
        ("counter", "Favour (+3)", "Favour", 3, None, "shown"),
        ("counter", "Bribes hidden", "Bribes hidden", 0, None, "hidden"),
        ("track", "Heat 3 of 9", "Heat", 3, Some(9), "shown"),
        ("track", "Harm", "Harm", 0, Some(6), "shown"),
    ] {
        let read = table.look_up(json!({"type": "read_tracker", "shape": shape, "line": line}));
        let read = json!([read["name"], read["value"], read["boxes"], read["visibility"]]);
        assert_eq!(read, json!([name, value, boxes, visibility]), "{line}");
    }
    table.refuses(jot("a", "counter", "Coin 3/9"), Invalid);
    table.refuses(jot("a", "counter", "14"), Invalid);
    table.refuses(jot("a", "counter", "Coin 99999999999999999999"), Limit);
    table.refuses(jot("a", "track", "Heat 49"), Limit);
}

#[test]
fn a_program_that_reads_the_clocks_finds_only_clocks() {
    let mut table = coin_and_heat();
    table.gm(json!({"type": "tick_numbered_clock", "number": 1, "by": 1}));
    table.refuses(json!({"type": "tick_numbered_clock", "number": 2, "by": 1}), NotFound);
    table.gm(json!({"type": "move_clock", "id": "coin", "to": 1}));
    let view = table.gm(json!({"type": "show", "what": {"type": "clocks"}}));
    assert_eq!(each(&view["clocks"], "filled"), json!([1]));
    assert_eq!(view["stage"]["clocks"], json!(["alarm"]));
    assert_eq!(view["stage"]["trackers"], json!(["heat", "coin"]));
    let view = table.gm(edit("coin", json!({"archived": true})));
    assert_eq!(view["archived"], json!([]));
    assert_eq!(each(&view["archived_trackers"], "id"), json!(["coin"]));
}

#[test]
fn a_counter_has_no_ceiling_and_a_track_stops_at_its_ends() {
    let mut table = coin_and_heat();
    table.gm(link("heat", "coin", "tick"));
    table.gm(tick("coin", 100));
    assert_eq!(last_line(&mut table, "table"), "Coin rises to 114.");
    table.gm(tick("heat", -1));
    assert_eq!(last_line(&mut table, "table"), "Heat falls to 2 of 9.");
    table.gm(tick("heat", 100));
    table.reopen();
    assert_eq!(trackers(&mut table, "table"), ["Coin|115|null|shown", "Heat|9|9|shown"]);
    assert_eq!(table.gm(edit("coin", json!({"filled": -3})))["trackers"][0]["value"], -3);
    assert_eq!(table.gm(tick("coin", i64::MIN))["trackers"][0]["value"], -999_999_999);
    table.refuses(edit("coin", json!({"filled": i64::MIN})), Limit);
    table.refuses(edit("coin", json!({"segments": 4})), Invalid);
    table.refuses(edit("heat", json!({"race": "Chase"})), Invalid);
    table.refuses(link("coin", "alarm", "tick"), Invalid);
}

#[test]
fn what_is_hidden_or_masked_changes_no_byte_that_the_table_gets() {
    let evening = |secret: i64| {
        let mut table = coin_and_heat();
        let body = "Purse: `clock: Debt`, and `clock: Bribes`";
        table
            .gm(json!({"type": "add_note", "id": "n", "title": "N", "body": body, "shared": true}));
        table.gm(jot("debt", "counter", &format!("Debt {secret} masked")));
        table.gm(jot("harm", "track", &format!("Harm {secret}/9 masked")));
        table.gm(jot("bribes", "counter", &format!("Bribes {secret} hidden")));
        for id in ["debt", "harm", "bribes"] {
            table.gm(tick(id, secret));
            table.gm(edit(id, json!({"note": secret.to_string(), "group": secret.to_string()})));
            table.gm(change(&[id], json!({"rule": {"type": "step", "by": secret}})));
        }
        table.gm(json!({"type": "show", "what": {"type": "note", "id": "n"}}));
        assert!(table.table_reads("Debt ?") && !table.table_reads("Bribes"));
        (table.view("table"), table.view(player("north")), table.recaps())
    };
    assert_eq!(evening(2), evening(4));
}

#[test]
fn an_owner_is_public_and_goes_with_the_player() {
    let mut table = coin_and_heat();
    table.refuses(change(&["heat"], json!({"owner": "nobody"})), NotFound);
    table.gm(change(&["heat", "alarm"], json!({"owner": "north"})));
    assert_eq!(table.view("table")["clocks"][0]["owner"], "north");
    assert!(table.session().export(Format::Markdown).unwrap().contains("Heat (North): 3 of 9"));
    let view = table.gm(json!({"type": "remove_player", "id": "north"}));
    assert_eq!(view["trackers"][1].get("owner"), None);
    assert_eq!(table.undo()["trackers"][1]["owner"], "north");
    assert_eq!(
        table.gm(change(&["heat"], json!({"owner": null})))["trackers"][1].get("owner"),
        None
    );
}

#[test]
fn a_change_of_shape_keeps_the_value() {
    let mut table = coin_and_heat();
    table.gm(change(&["heat"], json!({"shape": "counter"})));
    let view = table.gm(change(&["coin"], json!({"shape": "clock"})));
    assert_eq!(each(&view["clocks"], "filled"), json!([14, 0]));
    assert_eq!(trackers(&mut table, "gm"), ["Heat|3|null|shown"]);
    table.gm(change(&["heat"], json!({"shape": "track"})));
    assert_eq!(trackers(&mut table, "gm"), ["Heat|3|9|shown"]);
}

#[test]
fn they_are_ticked_in_table_mode_found_and_summed_up() {
    let mut table = coin_and_heat();
    table.gm(jot("debt", "counter", "Debt 5 hidden"));
    for (id, by) in [("coin", 300), ("coin", -4), ("heat", 2), ("debt", 1)] {
        table.gm(tick(id, by));
    }
    let lines = told(&mut table, json!("latest")).join("\n");
    assert!(lines.contains("Coin (new): from 14 to 310."), "{lines}");
    assert!(lines.contains("Heat (new): from 3 to 5 of 9.") && !lines.contains("Debt"), "{lines}");
    for (query, hits) in [("search", true), ("search_public", false)] {
        let found = table.look_up(json!({"type": query, "text": "debt"}));
        assert_eq!(list(&found["hits"]).iter().any(|hit| hit["title"] == "Debt"), hits);
    }
    let mut desk = in_table_mode(&mut table);
    assert_eq!(act(&mut desk, tick("coin", 1)), Ok(()));
    assert_eq!(act(&mut desk, tick("debt", 1)), Err(Forbidden));
}

#[test]
fn they_come_back_from_csv_and_json() {
    let mut table = coin_and_heat();
    table.gm(jot("debt", "counter", "=Debt -5 masked"));
    let expected = trackers(&mut table, "gm");
    for format in [Format::Csv, Format::Json] {
        let (_, mut copy) = import("export", table.session().export(format).unwrap()).unwrap();
        assert_eq!(trackers(&mut copy, "gm"), expected);
    }
}

#[test]
fn a_spreadsheets_counter_may_be_large_or_negative() {
    let read = |cell: &str| import("a.csv", format!("name;size;filled;kind\nCoin;;{cell};counter"));
    for (cell, value) in
        [("−5", -5), ("12,500", 12_500), ("1.000.000", 1_000_000), ("6\u{a0}000", 6_000)]
    {
        assert_eq!(read(cell).unwrap().1.view("gm")["trackers"][0]["value"], value, "{cell}");
    }
    for cell in ["6,000", "0.500", "1.5"] {
        assert!(read(cell).err().unwrap().contains("Give a whole number"), "{cell}");
    }
}

#[test]
fn other_tools_counters_and_tracks_come_in_hidden() {
    let foundry = json!({
        "a": {"type": "tracker", "name": "Rations", "value": 2, "max": "5"},
        "b": {"type": "points", "name": "Renown", "value": "70", "max": 99},
        "c": {"type": "tracker", "name": "Overfull", "value": 9, "max": 5},
    });
    let (report, mut table) = import("a.json", foundry.to_string()).unwrap();
    assert_eq!(trackers(&mut table, "gm"), ["Rations|2|5|hidden", "Renown|70|null|hidden"]);
    assert!(report.contains("Left out: Overfull"), "{report}");

    let blocks = json!([
        {"type": "SlotTracker", "label": "", "value": [{"checked": false}, {"checked": true}]},
        {"type": "PointCounter", "label": "Fate points", "value": "<b>3</b>"},
        {"type": "PointCounter", "label": "Luck", "value": "plenty"},
    ]);
    let sheet =
        json!({"name": "Ash", "pages": [{"sections": [{"label": "Stress", "blocks": blocks}]}]});
    let (report, mut table) = import("a.json", sheet.to_string()).unwrap();
    assert_eq!(trackers(&mut table, "gm"), ["Stress|1|2|hidden", "Fate points|3|null|hidden"]);
    assert_eq!(each(&table.view("gm")["trackers"], "group"), json!(["Ash", "Ash"]));
    assert!(report.contains("Left out: Luck: value is “plenty”"), "{report}");
}
