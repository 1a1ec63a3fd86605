//! The fact beside each journal line.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use crate::support::*;

fn lines(table: &TestCampaign) -> Vec<Value> {
    let export: Value = serde_json::from_str(&table.export_json()).unwrap();
    list(&export["journal"]).into()
}

fn last_line(table: &mut TestCampaign) -> Value {
    list(&table.look_up(json!({"type": "journal"}))["lines"]).last().unwrap().clone()
}

#[test]
fn every_line_of_every_playthrough_has_a_documented_fact_that_tells_no_more_than_its_words() {
    let (docs, mut kinds) =
        (fs::read_to_string(fixture("../docs/protocol.md")).unwrap(), BTreeSet::new());
    for file in fs::read_dir(fixture("playthroughs")).unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_none_or(|ending| ending != "jsonl") {
            continue;
        }
        let mut table = TestCampaign::new();
        requests_in(&file).iter().for_each(|request| drop(table.ask(request)));
        for line in lines(&table) {
            let kind = line["fact"]["kind"].as_str().unwrap_or_else(|| panic!("{line}")).to_owned();
            assert!(docs.contains(&format!("`{kind}`")), "{kind}");
            if kind.ends_with("_rolled") && kind != "tray_rolled" {
                let said =
                    |number: &Value| line["text"].as_str().unwrap().contains(&number.to_string());
                assert!(list(&line["fact"]["numbers"]).iter().skip(1).all(said), "{line}");
            }
            kinds.insert(kind);
        }
    }
    assert!(kinds.len() > 20, "{kinds:?}");
}

#[test]
fn editing_removing_and_withdrawing_a_line_do_the_same_to_its_fact() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Alarm", 6, "shown"));
    table.gm(tick("alarm", 2));
    let fact = json!({"kind": "clock_moved", "subject": "alarm", "numbers": [0, 2, 6]});
    table.undo();
    table.redo();
    let line = last_line(&mut table);
    assert_eq!(line["fact"], fact);

    table.gm(json!({"type": "edit_journal_line", "line": line["line"], "text": "It stirs."}));
    assert!(last_line(&mut table).get("fact").is_none());
    table.undo();
    table.gm(json!({"type": "remove_journal_line", "line": line["line"]}));
    assert!(!table.export_json().contains("clock_moved"));
    table.undo();
    assert!(!table.table_reads("clock_moved"));
    table.gm(json!({"type": "edit_clock", "id": "alarm", "visibility": "hidden"}));
    let hidden = last_line(&mut table);
    assert_eq!((&hidden["public"], &hidden["fact"]), (&json!(false), &fact));
}

#[test]
fn a_masked_clock_appears_without_its_numbers_and_old_lines_gain_nothing() {
    let mut table = TestCampaign::from_file(&fixture("saves/format-1.obverse"));
    assert!(lines(&table).iter().all(|line| line.get("fact").is_none()));
    table.gm(add_clock("Traitor", 6, "hidden"));
    table.gm(tick("traitor", 3));
    table.gm(json!({"type": "edit_clock", "id": "traitor", "visibility": "masked"}));
    assert_eq!(
        lines(&table).pop().unwrap()["fact"],
        json!({"kind": "clock_appeared", "subject": "traitor"})
    );
}
