use std::{fmt::Display, fs};

use obverse_store::Library;
use obverse_table::OpenCampaign;
use serde_json::{Value, json};

use crate::support::*;

fn sound_file() -> Vec<u8> {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(add_clock("Alarm", 6, "shown"));
    table.bytes()
}

fn altered(sql: &str) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), sound_file()).unwrap();
    rusqlite::Connection::open(file.path()).unwrap().execute_batch(sql).unwrap();
    fs::read(file.path()).unwrap()
}

#[test]
fn unreadable_files_are_refused_by_name_and_left_untouched() {
    let sound = sound_file();
    let mut scribbled = sound.clone();
    scribbled[4096..12288].fill(0xAA);
    for (bytes, says) in [
        (Vec::new(), "cut short"),
        (sound[..60].to_vec(), "cut short"),
        (sound[..sound.len() / 2].to_vec(), "cut short"),
        (sound[..sound.len() - 1].to_vec(), "cut short"),
        (scribbled, "damaged"),
        (altered("UPDATE documents SET body = '{'"), "damaged"),
        (altered("DROP TABLE journal"), "damaged"),
        (b"name,segments\nAlarm,6\n".to_vec(), "not an Obverse campaign"),
        (altered("PRAGMA application_id = 7"), "not an Obverse campaign"),
        (altered("PRAGMA user_version = 999"), "newer Obverse"),
    ] {
        let table = TestCampaign::new();
        let path = table.folder.path().join("Odd.obverse");
        fs::write(&path, &bytes).unwrap();
        let refusal = OpenCampaign::open_or_create(&path, &table.data_dir()).err().unwrap();
        assert!(
            refusal.code == Code::File
                && refusal.message.contains("Odd.obverse")
                && refusal.message.contains(says),
            "{refusal}"
        );
        assert!(fs::read(&path).unwrap() == bytes, "{refusal}");
    }
}

#[test]
fn a_closed_campaign_is_one_file() {
    let mut table = TestCampaign::with(&["North"]);
    table.close();
    fs::remove_dir_all(table.folder.path().join("backups")).unwrap();
    assert_eq!(fs::read_dir(table.folder.path()).unwrap().count(), 1);
}

/// `format-N.json` is what the GM saw when `format-N.obverse` was written. Later views may add to it.
#[test]
fn a_campaign_of_each_format_opens_whole() {
    for version in 1..=obverse_store::FORMAT {
        let format = format!("format-{version}");
        let saved = saved_view(version);
        let mut table = TestCampaign::from_file(&fixture(&format!("saves/{format}.obverse")));
        assert_is_whole(&mut table, &saved);
        let mut steps = 0;
        while !is_null(&table.view("gm"), "undo") {
            table.undo();
            steps += 1;
        }
        assert_eq!(table.view("gm")["games"], json!([]));
        for _ in 0..steps {
            table.redo();
        }
        assert_holds(&table.view("gm")["games"], &saved["games"]);
    }
}

/// `format-N.export.json` is what that version exported from `format-N.obverse`.
#[test]
fn an_export_of_each_format_comes_in_whole() {
    for version in 1..=obverse_store::FORMAT {
        let export = fs::read_to_string(fixture(&format!("saves/format-{version}.export.json")));
        let mut table = TestCampaign::new();
        table.import_json(&export.unwrap()).unwrap();
        // An export has no undo history.
        let mut saved = saved_view(version);
        saved.as_object_mut().unwrap().remove("undo");
        assert_is_whole(&mut table, &saved);
    }
}

/// A backup in format 1 is a whole copy of the file, named by two readings of the clock.
#[test]
fn a_backup_of_format_1_is_listed_and_restored_whole() {
    let (released, name) =
        (fixture("saves/format-1.obverse"), "1798559503-1798559503197628.obverse");
    let mut table = TestCampaign::from_file(&released);
    table.look_up(json!({"type": "backups"}));
    let backup = table.backups().join(name);
    fs::copy(released, &backup).unwrap();
    let listed = table.look_up(json!({"type": "backups"}));
    assert!(list(&each(&listed["backups"], "name")).contains(&json!(name)));
    let restored = Library::new(table.data_dir()).restore_backup(&backup).unwrap();
    let mut saved = saved_view(1);
    saved["title"] = "Harbour City (restored)".into();
    saved.as_object_mut().unwrap().remove("undo");
    assert_is_whole(&mut TestCampaign::from_file(&restored), &saved);
}

fn saved_view(version: impl Display) -> Value {
    serde_json::from_slice(&fs::read(fixture(&format!("saves/format-{version}.json"))).unwrap())
        .unwrap()
}

fn assert_is_whole(table: &mut TestCampaign, saved: &Value) {
    let mut view = table.view("gm");
    // Presets that have been built in since then come at the end of their list.
    view["presets"].as_array_mut().unwrap().truncate(list(&saved["presets"]).len());
    assert_holds(&view, saved);
}

fn assert_holds(actual: &Value, saved: &Value) {
    match saved {
        Value::Object(fields) => {
            // Each version may make a game's step and a note's edition in its own way.
            let is_digest =
                |key: &str| key == "edition" || key == "step" && fields.contains_key("headline");
            let kept = fields.iter().filter(|(key, _)| !is_digest(key));
            kept.for_each(|(key, saved)| assert_holds(&actual[key], saved))
        }
        Value::Array(items) => {
            assert_eq!(list(actual).len(), items.len(), "{actual} is not {saved}");
            list(actual).iter().zip(items).for_each(|(actual, saved)| assert_holds(actual, saved));
        }
        _ => assert_eq!(actual, saved),
    }
}
