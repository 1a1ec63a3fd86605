//! Destroying the SECRETs leaves no byte of them in the data folder.

use std::{fs, path::PathBuf, thread::sleep, time::Duration};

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
        String::from_utf8_lossy(&table.bytes()).contains("purge_pending")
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
    let obstacle = table.backups().join("a folder");
    fs::create_dir(&obstacle).unwrap();
    let view = table.gm(mv("destroy_secrets", json!({})));
    assert!(view["trouble"].as_str().unwrap().contains("may remain"));
    fs::remove_dir(obstacle).unwrap();
    assert!(is_null(&table.gm(add_clock("Alarm", 6, "shown")), "trouble"));
}
