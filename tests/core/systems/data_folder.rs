//! On Windows the data folder moves out of the installer's folder. These run on every system.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use obverse_store::{DataDir, Library, Preferences};
use obverse_table::{Desk, LibraryRequest, OpenCampaign, Setting, Settings, read_action};
use serde_json::{Value, json};

use crate::support::*;

fn old_folder(local: &Path) -> PathBuf {
    local.join("Obverse").join("data")
}

fn new_folder(local: &Path) -> PathBuf {
    local.join("Obverse Data")
}

/// Makes a campaign that has a clock and a backup, and returns its file.
fn play(folder: &Path, title: &str) -> PathBuf {
    let mut desk = Desk::new(DataDir::at(folder), None);
    desk.manage(LibraryRequest::Create { title: title.into() }).unwrap();
    desk.act(read_action(add_clock("Alarm", 6, "shown")).unwrap(), None).unwrap();
    json!(desk.view())["path"].as_str().unwrap().into()
}

/// A data folder with a setting, a campaign, a deleted one, and one that is kept elsewhere.
fn used(local: &Path) {
    let old = old_folder(local);
    let library = Library::new(DataDir::at(&old));
    Settings::load(DataDir::at(&old)).set(Setting::Scale(150)).unwrap();
    let harbour = play(&old, "Harbour");
    library.delete(&play(&old, "Docks")).unwrap();
    library.note_opened(&play(&local.join("Documents"), "Marsh"));
    library.note_passed(Some(&harbour));
}

fn titles(entries: &Value) -> Vec<String> {
    let mut titles: Vec<String> = serde_json::from_value(each(entries, "title")).unwrap();
    titles.sort();
    titles
}

#[track_caller]
fn assert_all_came(local: &Path, campaigns: &[&str]) {
    let data_dir = DataDir::on_windows(local);
    assert!(data_dir.campaigns().ends_with("Obverse Data/campaigns"));
    assert!(!old_folder(local).exists());
    assert_eq!(Preferences::load(&data_dir).scale, 150);
    let library = Library::new(data_dir);
    let listing = library.list();
    assert_eq!(titles(&json!(listing.campaigns)), campaigns);
    for entry in listing.campaigns.iter().filter(|entry| !entry.elsewhere) {
        assert_eq!(entry.problem, None);
        let backups = library.backups_of(Path::new(&entry.path));
        assert!(
            entry.path.ends_with(" 2.obverse")
                || fs::read_dir(backups.unwrap()).unwrap().count() > 0
        );
    }
    assert!(library.passed().unwrap().exists());
    assert_eq!(titles(&json!(listing.deleted)), ["Docks"]);
    library.restore(Path::new(&listing.deleted[0].path)).unwrap();
    assert!(new_folder(local).join("campaigns/Docks.obverse").exists());
}

#[test]
fn a_first_run_makes_nothing_in_the_installers_folder() {
    let local = tempfile::tempdir().unwrap();
    Library::new(DataDir::on_windows(local.path())).create("Harbour").unwrap();
    assert!(new_folder(local.path()).join("campaigns/Harbour.obverse").exists());
    assert!(!local.path().join("Obverse").exists());
}

#[test]
fn campaigns_backups_and_settings_come_along_and_the_program_stays() {
    let local = tempfile::tempdir().unwrap();
    used(local.path());
    let installed = local.path().join("Obverse");
    fs::write(installed.join("obverse.exe"), "").unwrap();
    assert_all_came(local.path(), &["Harbour", "Marsh"]);
    assert_eq!(fs::read_dir(installed).unwrap().count(), 1);
}

#[test]
fn a_kill_just_after_the_rename_is_made_good_at_the_next_start() {
    let local = tempfile::tempdir().unwrap();
    used(local.path());
    fs::rename(old_folder(local.path()), new_folder(local.path())).unwrap();
    assert_all_came(local.path(), &["Harbour", "Marsh"]);
}

#[test]
fn the_folder_waits_while_an_earlier_obverse_has_a_campaign_open() {
    let local = tempfile::tempdir().unwrap();
    used(local.path());
    let old = old_folder(local.path());
    let running =
        OpenCampaign::open(&old.join("campaigns/Harbour.obverse"), &DataDir::at(&old)).unwrap();
    assert!(DataDir::on_windows(local.path()).campaigns().ends_with("Obverse/data/campaigns"));
    drop(running);
    assert_all_came(local.path(), &["Harbour", "Marsh"]);
}

const MOVER: &str = "OBVERSE_TEST_MOVES";

#[test]
fn two_folders_are_merged_without_loss_however_often_the_move_is_killed() {
    // This test starts itself, to have a process to kill.
    if let Some(local) = env::var_os(MOVER) {
        return drop(DataDir::on_windows(Path::new(&local)));
    }
    const LINKS: usize = 3000;
    let local = tempfile::tempdir().unwrap();
    let (old, new) = (old_folder(local.path()), new_folder(local.path()));
    used(local.path());
    play(&new, "Harbour");
    // Enough files, in a folder that both have, for the kills to land among them.
    let links = |folder: &Path| fs::read_dir(folder.join("seats")).map_or(0, Iterator::count);
    [&old, &new].iter().for_each(|folder| fs::create_dir(folder.join("seats")).unwrap());
    (0..LINKS).for_each(|n| fs::write(old.join(format!("seats/{n}.json")), "{}").unwrap());

    let mut cut_short = 0;
    for _ in 0..3 {
        let before = links(&new);
        let mut mover = Command::new(env::current_exe().unwrap())
            .arg("two_folders_are_merged")
            .env(MOVER, local.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while links(&new) == before && mover.try_wait().unwrap().is_none() {}
        let _ = mover.kill();
        mover.wait().unwrap();
        cut_short += usize::from(old.exists());
    }
    println!("{cut_short} of 3 kills cut the move short");
    assert_all_came(local.path(), &["Harbour", "Harbour", "Marsh"]);
    assert_eq!(links(&new), LINKS);
}
