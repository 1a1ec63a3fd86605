//! Whose backups are whose, and the second folder.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicI64, Ordering},
};

use obverse_table::{Desk, LibraryRequest, OpenCampaign, Query, Request};
use serde_json::json;

use crate::{
    mirror_match::{SECRETS, before, mv},
    prep::note,
    support::*,
};

fn open(table: &TestCampaign, path: &Path) -> OpenCampaign {
    OpenCampaign::open(path, &table.data_dir()).unwrap()
}

fn backups(session: &mut OpenCampaign) -> usize {
    list(&json!(session.look_up(Query::Backups).unwrap())["backups"]).len()
}

fn holds_secrets(folder: &Path) -> bool {
    !scan(folder, &SECRETS).unwrap().is_empty()
}

#[test]
fn a_copy_made_in_a_file_manager_is_another_campaign_whichever_is_purged() {
    for purges_the_copy in [false, true] {
        let mut table = before("frame", 1);
        table.reopen();
        table.close();
        let copy = table.folder.path().join("Harbour - Copy.obverse");
        fs::copy(table.path(), &copy).unwrap();
        let [purged, spared] =
            if purges_the_copy { [copy, table.path()] } else { [table.path(), copy] };

        let mut purged = open(&table, &purged);
        let abandon = json!({"do": mv("abandon", json!({}))}).to_string();
        purged.answer(Request::read(abandon.as_bytes()).unwrap()).unwrap();
        let mut spared = open(&table, &spared);
        assert!(json!(spared.gm_view()).to_string().contains("guileless"));
        assert!(backups(&mut spared) > 0 && backups(&mut purged) > 0);
        let kept = [spared, purged].map(|session| table.data_dir().backups(session.id()));
        assert_eq!(kept.map(|folder| holds_secrets(&folder)), [true, false]);
    }
}

#[test]
fn a_moved_file_keeps_its_backups_and_an_older_copy_does_not_take_them() {
    let mut table = TestCampaign::with(&["North"]);
    let [old, moved] = ["Old.obverse", "Moved.obverse"].map(|name| table.folder.path().join(name));
    fs::write(&old, table.bytes()).unwrap();
    table.seat(&["East"]);
    table.reopen();
    let (id, count) = (table.session().id().to_owned(), backups(table.session_mut()));
    table.close();
    fs::rename(table.path(), &moved).unwrap();

    assert_ne!(open(&table, &old).id(), id);
    let mut moved = open(&table, &moved);
    assert_eq!((backups(&mut moved), moved.id()), (count, &*id));
}

#[test]
fn backups_go_on_in_order_when_the_clock_is_set_back() {
    static NOW: AtomicI64 = AtomicI64::new(0);
    let mut table = TestCampaign::new();
    table.session_mut().set_time(|| NOW.load(Ordering::Relaxed));
    for round in 1..=25 {
        NOW.store(2_000_000_000 - round * 90_000, Ordering::Relaxed);
        table.gm(add_clock(&round.to_string(), 4, "shown"));
        let newest = table.look_up(json!({"type": "backups"}))["backups"][0].take();
        assert_eq!(newest["last_line"], format!("A clock starts: {round}."));
    }
    assert_eq!(backups(table.session_mut()), 17);
}

/// Names a second folder, and returns the place of its "disk" when plugged in and when not.
fn second_disk(table: &mut TestCampaign) -> [PathBuf; 2] {
    let disk = ["disk", "drawer"].map(|name| table.folder.path().join(name));
    fs::create_dir(&disk[0]).unwrap();
    // A backup that is still under way would reach the new folder too, so wait for it.
    backups(table.session_mut());
    table.data_dir().set_second_folder(Some(&disk[0])).unwrap();
    table.session_mut().back_up_now();
    backups(table.session_mut());
    disk
}

#[test]
fn a_purge_waits_for_an_unplugged_second_folder_even_across_a_restart() {
    let mut table = before("frame", 1);
    let [disk, drawer] = second_disk(&mut table);
    assert!(holds_secrets(&disk));
    fs::rename(&disk, &drawer).unwrap();
    table.gm(mv("abandon", json!({})));
    table.reopen();
    let trouble = table.view("gm")["trouble"].to_string();
    assert!(trouble.contains("may remain") && trouble.contains("not connected"), "{trouble}");
    assert!(!disk.exists() && !holds_secrets(&table.backups()));

    fs::rename(&drawer, &disk).unwrap();
    assert_eq!(table.files_holding(&SECRETS), [] as [PathBuf; 0]);
    assert!(is_null(&table.view("gm"), "trouble"));

    fs::rename(&disk, &drawer).unwrap();
    table.reopen();
    backups(table.session_mut());
    assert!(
        table.view("gm")["notices"][0].as_str().unwrap().starts_with("The second folder is not")
    );
    table.session_mut().dismiss_notices().unwrap();
    table.gm(add_clock("Alarm", 6, "shown"));
    backups(table.session_mut());
    assert!(table.view("gm").get("notices").is_none());
}

#[test]
fn another_laptop_gets_the_whole_campaign_from_the_second_folder() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(note("map", "Map", ""));
    table.add_picture("map", "marsh");
    let [disk, _] = second_disk(&mut table);
    let found = scan(&disk, &["North joins"]).unwrap();
    let [backup] = &found[..] else { panic!("expected one backup, and found {found:?}") };
    assert!(backup.to_string_lossy().contains("Harbour"));
    let before = fs::read(backup).unwrap();

    let laptop = TestCampaign::new();
    let mut desk = Desk::new(laptop.data_dir(), None);
    desk.manage(LibraryRequest::Open { path: backup.clone() }).unwrap();
    let restored = PathBuf::from(json!(desk.view())["path"].as_str().unwrap());
    let restored = TestCampaign::from_file(&restored).export_json();
    assert_eq!(restored.replace(" (restored)", ""), table.export_json());
    assert!(before == fs::read(backup).unwrap());
}

#[test]
fn a_backup_copied_over_a_lost_campaign_opens_with_its_pictures() {
    let mut table = TestCampaign::new();
    table.gm(note("map", "Map", ""));
    table.add_picture("map", "marsh");
    table.reopen();
    let (whole, name) = (
        table.export_json(),
        table.look_up(json!({"type": "backups"}))["backups"][0]["name"].take(),
    );
    table.close();
    fs::copy(table.backups().join(name.as_str().unwrap()), table.path()).unwrap();
    table.reopen();
    table.close();
    fs::remove_dir_all(table.backups()).unwrap();
    table.reopen();
    assert_eq!(table.export_json(), whole);
}
