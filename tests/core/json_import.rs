//! Importing Obverse's own JSON brings everything or nothing.

use std::fs;

use obverse_table::OpenCampaign;
use serde_json::{Value, json};

use crate::{prep::note, support::*};

fn own_line(id: &str, text: &str) -> Value {
    json!({"type": "add_line", "id": id, "text": text})
}

/// A campaign with a line of the table's, a backdrop and a PIN, and nothing else.
fn set_up(words: &str) -> TestCampaign {
    let mut table = TestCampaign::new();
    for (id, text) in [("1", "Spiders"), ("2", words)] {
        table.gm(json!({"type": "add_boundary", "id": id, "kind": "line", "text": text}));
    }
    let file = table.folder.path().join("backdrop.png");
    fs::write(&file, png(words)).unwrap();
    table.session_mut().set_backdrop(&file).unwrap();
    table
}

#[test]
fn both_campaigns_keep_their_lines_veils_and_backdrops() {
    for is_empty in [true, false] {
        let (mut ours, theirs) = (set_up("Drowning"), set_up("Fire"));
        if !is_empty {
            ours.seat(&["North"]);
        }
        let backdrop = ours.view("gm")["backdrop"].take();
        ours.import_json(&theirs.export_json()).unwrap();
        let view = ours.view("gm");
        assert_eq!(each(&view["boundaries"], "text"), json!(["Spiders", "Drowning", "Fire"]));
        assert_eq!(view["backdrop"], backdrop);
        assert_eq!(each(&view["notes"], "title"), json!(["The backdrop of Harbour"]));
        assert_eq!(ours.session().campaign().pictures().count(), 2);
    }
}

#[test]
fn undo_takes_the_imported_pin_away_and_the_gm_can_too() {
    let (mut ours, mut theirs) = (TestCampaign::new(), TestCampaign::with(&["North"]));
    theirs.gm(json!({"type": "set_pin", "pin": "2468"}));
    ours.import_json(&theirs.export_json()).unwrap();
    assert_eq!(ours.undo()["has_pin"], false);
    assert_eq!(ours.redo()["has_pin"], true);
    assert_eq!(ours.gm(json!({"type": "set_pin", "pin": null}))["has_pin"], false);
}

#[test]
fn imported_evenings_take_their_places_by_date() {
    let (mut ours, mut theirs) = (TestCampaign::new(), TestCampaign::new());
    let days: [fn() -> i64; 4] = [|| 100_000, || 200_000, || 300_000, || 400_000];
    for (day, now) in days.into_iter().enumerate() {
        let table = if day % 2 == 0 { &mut theirs } else { &mut ours };
        table.session_mut().set_time(now);
        table.gm(own_line(&day.to_string(), &format!("Day {day}")));
    }
    ours.import_json(&theirs.export_json()).unwrap();
    let view = ours.gm(own_line("after", "After"));
    assert_eq!(
        each(&view["journal"], "text"),
        json!(["Day 0", "Day 1", "Day 2", "Day 3", "After"])
    );
    assert_eq!(ours.look_up(json!({"type": "journal"}))["evenings"], json!(days.map(|now| now())));
}

#[test]
fn a_campaign_imported_into_itself_has_lines_that_are_removed_one_at_a_time() {
    let mut table = TestCampaign::new();
    table.gm(own_line("omen", "An omen."));
    table.import_json(&table.export_json()).unwrap();
    let view = table.gm(json!({"type": "remove_line", "id": "omen"}));
    assert_eq!(each(&view["journal"], "text"), json!(["An omen."]));
}

#[test]
fn a_large_export_is_read_as_a_stream_to_the_same_result_or_to_nothing() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(note("map", "Map", ""));
    (0..2).for_each(|seed| drop(table.add_picture("map", &noise(seed, 2_000_000))));
    let (json, mut copy) = (table.export_json(), TestCampaign::new());
    let before = copy.bytes();
    copy.import_json(&json[..json.len() - 100]).unwrap_err().says("not sound JSON");
    copy.import_json(&format!("{json}]")).unwrap_err().says("not sound JSON");
    copy.import_json(&json.replacen(": 2,", ": 99,", 1)).unwrap_err().says("newer Obverse");
    copy.import_json(&json.replacen("\"North\"", "7", 1)).unwrap_err().says("player.name");
    assert!(copy.bytes() == before);
    copy.import_json(&json).unwrap();
    assert!(copy.export_json() == json);
}

#[test]
fn opening_an_export_as_a_campaign_says_to_import_it() {
    let table = TestCampaign::new();
    let file = table.folder.path().join("Harbour.json");
    fs::write(&file, table.export_json()).unwrap();
    OpenCampaign::open(&file, &table.data_dir()).err().unwrap().says("import it on its Files page");
}
