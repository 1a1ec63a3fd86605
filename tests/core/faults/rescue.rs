//! A file that is lost while it is open.

use std::fs;

use obverse_table::{Desk, FileRequest, LibraryRequest, Query, read_action};
use serde_json::{Value, json};

use crate::{prep::note, support::*};

fn act(desk: &mut Desk, action: Value) -> bool {
    desk.act(read_action(action).unwrap(), None).is_ok()
}

fn journal(desk: &mut Desk) -> Value {
    each(&json!(desk.look_up(Query::Journal { evening: None }).unwrap())["lines"], "text")
}

/// A window on a campaign with a backup, and with play and a picture since that backup.
fn evening() -> (TestCampaign, Desk, String) {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Alarm", 48, "shown"));
    table.gm(note("old", "Old map", ""));
    let picture = table.add_picture("old", &noise(1, 50_000));
    (0..40).for_each(|_| drop(table.gm(tick("alarm", 1))));
    let mut desk = table.in_window();
    desk.look_up(Query::Backups).unwrap();
    assert!((0..40).all(|_| act(&mut desk, tick("alarm", -1))));
    assert!(act(&mut desk, json!({"type": "edit_journal_line", "line": 2, "text": "Reworded."})));
    assert!(act(&mut desk, json!({"type": "remove_journal_line", "line": 3})));
    assert!(act(&mut desk, note("new", "New map", "")));
    let paths = vec![table.folder.path().join("new.png")];
    fs::write(&paths[0], png("new")).unwrap();
    desk.run_file_request(FileRequest::AddPictures { note: "new".into(), paths }).unwrap();
    (table, desk, picture)
}

fn truncate(table: &TestCampaign) {
    fs::File::options().write(true).open(table.path()).unwrap().set_len(5_000).unwrap();
}

#[test]
fn a_rescue_brings_the_whole_journal_and_every_backed_up_picture_and_lists_the_rest() {
    let (table, mut desk, picture) = evening();
    let lines = journal(&mut desk);
    truncate(&table);
    assert!(!act(&mut desk, tick("alarm", 1)));
    let path = table.folder.path().join("Rescued.obverse");
    desk.run_file_request(FileRequest::Rescue { path: path.clone() }).unwrap();

    assert_eq!(journal(&mut desk), lines);
    let notices = json!(desk.view())["view"]["notices"].take();
    assert_eq!(
        notices,
        json!([
            "The undo history could not be rescued.",
            "One picture is missing or damaged, and in no backup. Look in “New map”."
        ])
    );
    assert!(act(&mut desk, tick("alarm", 1)));
    let alone = TestCampaign::from_file(&path);
    assert!(alone.session().picture(obverse_rules::Audience::Gm, &picture).is_some());
}

#[test]
fn opening_it_again_first_keeps_the_copy_in_memory_as_a_backup() {
    // With and without a refused tick to reveal the damage.
    for ticks in [false, true] {
        let (table, mut desk, _) = evening();
        let lines = journal(&mut desk);
        truncate(&table);
        match ticks {
            true => assert!(!act(&mut desk, tick("alarm", 1))),
            false => desk.manage(LibraryRequest::Close).unwrap(),
        }
        desk.manage(LibraryRequest::Open { path: table.path() }).unwrap();
        let backup = json!(desk.view())["trouble"]["backups"][0]["name"].as_str().map(String::from);
        desk.manage(LibraryRequest::Recover { path: table.path(), backup }).unwrap();
        assert_eq!(journal(&mut desk), lines);
    }
}

#[test]
fn it_stays_open_while_the_copy_in_memory_is_the_only_one() {
    let (table, mut desk, _) = evening();
    let backups = table.backups();
    fs::remove_dir_all(&backups).unwrap();
    fs::write(&backups, "in the way").unwrap();
    truncate(&table);
    desk.manage(LibraryRequest::Close).unwrap_err().says("stays open");

    let path = table.folder.path().join("Rescued.obverse");
    desk.run_file_request(FileRequest::Rescue { path }).unwrap();
    assert!(json!(desk.view())["view"]["notices"].to_string().contains("may lack older lines"));
}

#[test]
fn saving_goes_on_once_the_file_is_put_back() {
    let (table, mut desk, _) = evening();
    let whole = table.bytes();
    truncate(&table);
    assert!(!act(&mut desk, tick("alarm", 1)));
    fs::write(table.path(), whole).unwrap();
    assert!(act(&mut desk, tick("alarm", 1)));
    assert!(is_null(&json!(desk.view()), "failure"));
    assert!(act(&mut desk, json!({"type": "undo"})));
}

/// Windows lets no program rename over a file that SQLite has open.
#[cfg(unix)]
#[test]
fn a_damaged_file_renamed_over_the_open_one_is_checked_when_it_is_opened() {
    let (table, mut desk, _) = evening();
    let (mut damaged, other) = (table.bytes(), table.path().with_extension("new"));
    let words = noise(1, 50_000);
    let middle =
        damaged.windows(40).position(|at| at == &words.as_bytes()[20_000..][..40]).unwrap();
    damaged[middle..][..8192].fill(0xAA);
    fs::write(&other, damaged).unwrap();
    fs::rename(other, table.path()).unwrap();
    assert!(!act(&mut desk, tick("alarm", 1)));
    desk.manage(LibraryRequest::Open { path: table.path() }).unwrap();
    assert!(json!(desk.view())["trouble"]["message"].as_str().unwrap().contains("damaged"));
}

#[test]
fn a_copy_saved_over_a_crashed_file_is_not_spoilt_by_its_journal() {
    let mut table = TestCampaign::with(&["North"]);
    let crashed = TestCampaign::with(&["East", "South"]);
    let db = rusqlite::Connection::open(crashed.path()).unwrap();
    db.execute_batch("PRAGMA cache_size = 1; BEGIN; DELETE FROM documents; INSERT INTO pictures (id, bytes) VALUES ('x', zeroblob(900000));").unwrap();
    let path = table.folder.path().join("Copy.obverse");
    fs::write(&path, "").unwrap();
    fs::copy(
        crashed.path().with_extension("obverse-journal"),
        path.with_extension("obverse-journal"),
    )
    .unwrap();

    let mut desk = table.in_window();
    desk.run_file_request(FileRequest::SaveCopy { path: path.clone() }).unwrap();
    desk.manage(LibraryRequest::Open { path }).unwrap();
    assert_eq!(each(&json!(desk.view())["view"]["players"], "name"), json!(["North"]));
}

#[test]
fn a_rescue_after_a_purge_keeps_a_line_that_was_edited_on_an_earlier_evening() {
    let mut table = crate::mirror_match::before("frame", 1);
    table.gm(json!({"type": "edit_journal_line", "line": 1, "text": "Reworded."}));
    table.gm(add_clock("Alarm", 48, "shown"));
    (0..40).for_each(|_| drop(table.gm(tick("alarm", 1))));
    let mut desk = table.in_window();
    desk.look_up(Query::Backups).unwrap();
    assert!(act(&mut desk, crate::mirror_match::mv("abandon", json!({}))));
    truncate(&table);
    let path = table.folder.path().join("Rescued.obverse");
    desk.run_file_request(FileRequest::Rescue { path }).unwrap();
    let first = json!(desk.look_up(Query::Journal { evening: Some(1) }).unwrap());
    assert_eq!(first["lines"][0]["text"], "Reworded.");
}

#[test]
fn an_export_or_a_copy_that_would_lack_a_picture_is_refused() {
    let (table, mut desk, _) = evening();
    truncate(&table);
    let (format, path) = (obverse_table::Format::Json, table.folder.path().join("Partial"));
    for request in [
        FileRequest::Export { format, path: path.clone() },
        FileRequest::SaveCopy { path: path.clone() },
    ] {
        desk.run_file_request(request).unwrap_err().says("Harbour.obverse");
        assert!(!path.exists());
    }
}
