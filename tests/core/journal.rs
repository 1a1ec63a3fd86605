//! Editing and removing the journal's lines.

use std::fs;

use obverse_table::{Format, ImportBatch, Source};
use serde_json::{Value, json};

use crate::{
    mirror_match::{before, mv},
    support::*,
};

fn lines(table: &mut TestCampaign) -> Value {
    table.look_up(json!({"type": "journal"}))["lines"].take()
}

fn last_number(table: &mut TestCampaign) -> Value {
    list(&lines(table)).last().unwrap()["line"].clone()
}

fn edit(line: &Value, text: &str) -> Value {
    json!({"type": "edit_journal_line", "line": line, "text": text})
}

fn remove(line: &Value) -> Value {
    json!({"type": "remove_journal_line", "line": line})
}

fn roll() -> Value {
    json!({"type": "roll_tray", "line": "d997"})
}

#[test]
fn the_table_and_the_recap_follow_an_edit_and_a_removal() {
    let mut table = TestCampaign::with(&["North"]);
    let (line, start) = (last_number(&mut table), table.view("table"));
    for text in ["A str", "A stranger sits down"] {
        table.accepts(&json!({"typing": "a", "do": edit(&line, text)}));
    }
    assert!(table.table_reads("A stranger sits down") && !table.table_reads("joins the table"));
    table.gm(remove(&line));
    assert!(!table.table_reads("stranger"));
    table.refuses(edit(&line, "Gone"), NotFound);
    table.reopen();
    table.undo();
    assert!(table.table_reads("A stranger sits down"));
    table.undo();
    assert_eq!(table.view("table"), start);
    table.refuses(edit(&line, " "), Invalid);
    table.refuses(edit(&line, &"x".repeat(2_001)), Limit);
    for number in [line, json!(-1)] {
        table.refuses_as(player("north"), remove(&number), Forbidden);
    }
}

#[test]
fn a_private_line_stays_private_when_it_is_edited() {
    let mut table = TestCampaign::new();
    let seen = table.view("table");
    table.gm(add_clock("Mole", 6, "hidden"));
    let line = last_number(&mut table);
    assert_eq!(table.gm(edit(&line, "It is the clerk"))["journal"][0]["text"], "It is the clerk");
    assert_eq!(table.view("table"), seen);
}

#[test]
fn only_the_record_of_a_take_back_is_fixed() {
    let mut table = TestCampaign::new();
    table.gm(json!({"type": "add_line", "id": "l", "text": "The GM took back nothing."}));
    for action in [roll(), json!({"type": "undo"}), roll(), json!({"type": "take_back"})] {
        table.gm(action);
    }
    let all = lines(&mut table);
    assert_eq!(each(&all, "fixed"), json!([false, true, false, true]));
    for line in [&all[1]["line"], &all[3]["line"]] {
        table.refuses(edit(line, "Nothing happened"), AgainstRules);
        table.refuses(remove(line), AgainstRules);
    }
    let mut copy = imported(&table.session().export(Format::Json).unwrap());
    assert_eq!(each(&lines(&mut copy), "fixed"), each(&all, "fixed"));
}

fn imported(export: &str) -> TestCampaign {
    let mut table = TestCampaign::new();
    let file = table.folder.path().join("export.json");
    fs::write(&file, export).unwrap();
    table.session_mut().import(&ImportBatch::read(&[Source::File(file)]).unwrap()).unwrap();
    table
}

#[test]
fn an_edit_is_redone_on_its_own_line_though_redo_renumbers_it() {
    let mut table = TestCampaign::new();
    table.gm(roll());
    let line = last_number(&mut table);
    table.gm(edit(&line, "The dice clatter."));
    table.undo();
    table.undo();
    table.refuses(remove(&line), NotFound);
    table.redo();
    assert_eq!(
        each(&table.redo()["journal"], "text"),
        json!(["The GM took back a roll in the tray.", "The dice clatter."])
    );
}

#[test]
fn old_words_leave_the_file_and_its_backups_in_a_purge() {
    let mut table = before("add_dice", 1);
    table.gm(json!({"type": "add_line", "id": "l", "text": "Quokka", "public": true}));
    let own = last_number(&mut table);
    table.gm(roll());
    let rolled = last_number(&mut table);
    table.reopen();
    assert!(table.files_holding(&["Quokka"]).len() > 1);
    table.gm(edit(&own, "Wombat"));
    table.gm(edit(&rolled, "Numbat"));
    table.gm(remove(&rolled));
    table.gm(mv("abandon", json!({})));
    assert_eq!(table.files_holding(&["Quokka", "Numbat", "GM rolls d997"]).len(), 0);
    assert!(table.table_reads("Wombat"));
}

#[test]
fn format_1_is_backed_up_and_its_lines_are_recognised() {
    let old = tempfile::NamedTempFile::new().unwrap();
    fs::write(&old, fs::read(fixture("saves/format-1.obverse")).unwrap()).unwrap();
    let record = "INSERT INTO journal (at, public, text)
                  SELECT max(at), 1, 'The GM took back the deal.' FROM journal";
    rusqlite::Connection::open(&old).unwrap().execute_batch(record).unwrap();
    let mut table = TestCampaign::from_file(old.path());
    assert!(table.backups().join("format-1.obverse").exists());
    let line = last_number(&mut table);
    table.refuses(remove(&line), AgainstRules);
    assert!(table.table_reads("The reef at low water"));
    table.gm(json!({"type": "remove_scene", "id": "reef"}));
    assert!(!table.table_reads("The reef at low water"));
}

#[test]
fn an_export_of_format_1_keeps_its_records_fixed() {
    let header = json!({"title": "Harbour", "playing": null, "showing": {"type": "follow"},
        "tray": {"open": null, "private": null}, "starting_traits": {"experience": 6, "trials": 3}});
    let line = |text| json!({"audience": "table", "text": text, "about": null, "at": 0});
    let journal = ["North joins the table.", "The GM took back the deal."].map(line);
    let export = json!({"obverse": 1, "documents": [{"header": header}], "journal": journal});
    assert_eq!(each(&lines(&mut imported(&export.to_string())), "fixed"), json!([false, true]));
}
