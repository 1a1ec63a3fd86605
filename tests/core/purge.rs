//! Destroying the SECRETs leaves no byte of them in the data folder.

use std::{fs, path::PathBuf, thread::sleep, time::Duration};

use obverse_table::{Desk, FileRequest, Format, LibraryRequest};
use rand::RngExt;
use rusqlite::Connection;
use serde_json::json;

use crate::{
    cli::Playing,
    mirror_match::{SECRETS, before, game, mv},
    support::*,
};

fn destroy() -> String {
    json!({"do": mv("destroy_secrets", json!({}))}).to_string()
}

fn traces(table: &mut TestCampaign) -> Vec<PathBuf> {
    table.files_holding(&[&SECRETS[..], &["first draft"]].concat())
}

/// The example just before its end, with a rewritten SECRET in its history and in a backup.
fn ready_to_burn() -> (TestCampaign, PathBuf) {
    let mut table = before("destroy_secrets", 1);
    table.gm(mv("set_secret", json!({"player": "west", "high": "FIRST DRAFT"})));
    let backup = table.backups().join("earlier.obverse");
    fs::create_dir_all(table.backups()).unwrap();
    fs::write(&backup, table.bytes()).unwrap();
    table.undo();
    assert!(traces(&mut table).contains(&backup) && traces(&mut table).contains(&table.path()));
    (table, backup)
}

#[test]
fn destruction_covers_the_file_its_history_and_its_backups() {
    let (mut table, backup) = ready_to_burn();
    let half = &table.bytes()[..40_000];
    fs::write(table.backups().join("cut short.obverse"), half).unwrap();
    fs::write(table.backups().join(".obverse-draft"), table.bytes()).unwrap();
    let view = table.gm(mv("destroy_secrets", json!({})));
    assert_eq!(traces(&mut table), [] as [PathBuf; 0]);
    assert_eq!(view["games"][0]["status"], "finished");
    table.refuses(json!({"type": "undo"}), NothingToUndo);
    table.refuses(json!({"type": "redo"}), NothingToRedo);
    table.refuses(mv("set_secret", json!({"player": "west", "high": "A"})), WrongStep);
    table.gm(add_clock("Alarm", 6, "shown"));

    let kept = game(&mut TestCampaign::from_file(&backup), "gm");
    assert_eq!(kept["phase"], "over");
    assert_eq!(kept["characters"][0]["institution"]["high"], "GREED");
}

#[test]
fn abandoning_at_any_step_destroys_them_too() {
    for (name, nth) in [("finish", 1), ("add_dice", 2), ("vote", 2)] {
        let mut table = before(name, nth);
        assert!(!traces(&mut table).is_empty());
        table.gm(mv("abandon", json!({})));
        assert_eq!(traces(&mut table), [] as [PathBuf; 0]);
        table.gm(json!({"type": "remove_game", "id": "game"}));
    }
}

#[test]
fn a_purge_killed_halfway_finishes_at_the_next_open() {
    let (mut table, backup) = ready_to_burn();
    table.close();
    // Holding the backup stalls the purge after the campaign's own part is done.
    let holder = Connection::open(&backup).unwrap();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut play = Playing::start(&table.path());
    play.send(destroy());
    let has_stalled = || {
        String::from_utf8_lossy(&table.bytes()).contains("SECRETs are destroyed")
            && !table.folder.path().join("Harbour.obverse-journal").exists()
    };
    let mut looks = (0..30_000).inspect(|_| sleep(Duration::from_millis(2)));
    assert!(looks.any(|_| has_stalled()));
    drop((play, holder));
    assert!(traces(&mut table).contains(&backup));
    table.reopen();
    assert_eq!(traces(&mut table), [] as [PathBuf; 0]);
    assert!(backup.exists());
}

#[test]
fn a_kill_at_any_moment_leaves_the_secrets_whole_or_gone() {
    let (ready, backup) = ready_to_burn();
    let (file, backup) = (ready.path(), fs::read(backup).unwrap());
    let mut random = seeded(3);
    for _ in 0..20 {
        let mut table = TestCampaign::from_file(&file);
        fs::create_dir_all(table.backups()).unwrap();
        fs::write(table.backups().join("earlier.obverse"), &backup).unwrap();
        table.close();
        let mut play = Playing::start(&table.path());
        play.ask("{}");
        play.send(destroy());
        sleep(Duration::from_micros(random.random_range(0..40_000)));
        drop(play);
        table.reopen();
        let game = game(&mut table, "gm");
        if game["phase"] == "over" {
            assert_eq!(traces(&mut table), [] as [PathBuf; 0]);
        } else {
            assert_eq!(game["characters"][0]["secret"]["low"], "guileless");
        }
    }
}

#[test]
fn a_purge_that_cannot_finish_says_so_and_tries_again() {
    let (mut table, _) = ready_to_burn();
    let obstacle = table.backups().join("purges");
    fs::write(&obstacle, "in the way").unwrap();
    let view = table.gm(mv("destroy_secrets", json!({})));
    assert!(view["trouble"].as_str().unwrap().contains("may remain"));
    fs::remove_file(obstacle).unwrap();
    assert!(is_null(&table.gm(add_clock("Alarm", 6, "shown")), "trouble"));
}

#[test]
fn a_backup_too_damaged_to_purge_is_deleted_and_the_gm_is_told() {
    let (mut table, backup) = ready_to_burn();
    fs::write(&backup, &table.bytes()[..40_000]).unwrap();
    let view = table.gm(mv("destroy_secrets", json!({})));
    assert!(view["notices"][0].as_str().unwrap().starts_with("One backup was too damaged"));
    table.session_mut().dismiss_notices().unwrap();
    assert!(table.view("gm").get("notices").is_none() && !backup.exists());
}

#[test]
fn a_purge_cut_short_holds_through_the_recovery_of_a_damaged_file() {
    let (mut table, backup) = ready_to_burn();
    let unpurged = fs::read(&backup).unwrap();
    table.gm(mv("destroy_secrets", json!({})));
    table.close();
    fs::write(&backup, &unpurged).unwrap();
    fs::write(table.path(), "").unwrap();

    let mut desk = Desk::new(table.data_dir(), Some(&table.path()));
    let (path, backup) = (table.path(), Some("earlier.obverse".into()));
    desk.manage(LibraryRequest::Recover { path, backup }).unwrap();
    assert_eq!(json!(desk.view())["view"]["games"][0]["status"], "finished");
    drop(desk);
    assert_eq!(traces(&mut table), [] as [PathBuf; 0]);
}

#[test]
fn an_older_version_put_in_its_place_is_purged_and_the_gm_is_told() {
    let (mut table, _) = ready_to_burn();
    let older = table.bytes();
    table.gm(mv("destroy_secrets", json!({})));
    table.close();
    fs::write(table.path(), older).unwrap();
    table.reopen();
    assert_eq!(traces(&mut table), [] as [PathBuf; 0]);
    let notices = table.view("gm")["notices"].to_string();
    assert!(notices.contains("is older than") && notices.contains("now been removed"), "{notices}");
}

#[test]
fn drafts_that_a_kill_left_anywhere_are_purged_too() {
    let (mut table, _) = ready_to_burn();
    table.close();
    let folders = [table.data_dir().campaigns(), table.folder.path().join("exports")];
    folders.iter().for_each(|folder| fs::create_dir(folder).unwrap());
    let mut desk = Desk::new(table.data_dir(), Some(&table.path()));
    let export = FileRequest::Export { format: Format::Csv, path: folders[1].join("clocks.csv") };
    desk.run_file_request(export).unwrap();
    drop(desk);
    table.reopen();
    traces(&mut table);
    for folder in folders {
        fs::write(folder.join(".obverse-draft"), table.bytes()).unwrap();
    }
    table.gm(mv("destroy_secrets", json!({})));
    assert_eq!(traces(&mut table), [] as [PathBuf; 0]);
}

#[test]
fn a_purge_that_format_1_left_unfinished_is_finished() {
    let mut table = TestCampaign::new();
    table.close();
    fs::write(table.path(), fs::read(fixture("saves/format-1.obverse")).unwrap()).unwrap();
    let (backup, db) =
        (table.backups().join("1700000000-1.obverse"), Connection::open(table.path()).unwrap());
    let note =
        r#"{"note":{"id":"n","title":"first draft","body":"","shared":false,"tied_to":null}}"#;
    db.execute("INSERT INTO documents VALUES ('note', 'n', 99, ?)", [note]).unwrap();
    fs::create_dir_all(table.backups()).unwrap();
    fs::write(&backup, table.bytes()).unwrap();
    db.execute_batch(
        r#"DELETE FROM documents WHERE id = 'n';
           INSERT INTO meta VALUES ('purge_pending', '[{"game":"gone","things":[{"note":"n"}]}]')"#,
    )
    .unwrap();
    drop(db);
    table.reopen();
    assert_eq!(table.files_holding(&["first draft"]), [] as [PathBuf; 0]);
    assert!(backup.exists());
}

#[test]
fn the_gm_can_ask_which_other_campaigns_hold_the_secrets() {
    let (mut table, backup) = ready_to_burn();
    let library = obverse_store::Library::new(table.data_dir());
    library.create("Unrelated").unwrap();
    let copies = |table: &mut TestCampaign| {
        table.look_up(json!({"type": "secret_copies", "game": "game"}))["titles"].take()
    };
    assert_eq!(copies(&mut table), json!([]));
    let restored = library.restore_backup(&backup).unwrap();
    assert_eq!(copies(&mut table), json!(["Harbour (restored)"]));
    library.delete(&restored).unwrap();
    table.gm(mv("destroy_secrets", json!({})));
    library.restore_backup(&backup).unwrap();
    assert_eq!(copies(&mut table), json!(["Harbour (restored) (deleted)"]));
}
