use std::fs;

use obverse_store::DataDir;
use obverse_table::{
    Desk, EarlyFile, FileRequest, Format, LibraryRequest, Setting, Settings, read_action,
};
use serde_json::json;

use crate::support::*;

#[test]
fn a_file_that_arrives_before_the_app_is_ready_is_the_one_that_opens() {
    let mut table = TestCampaign::new();
    table.close();
    let early = EarlyFile::new(None);
    assert_eq!(early.arrive("Earlier.obverse".into()), None);
    assert_eq!(early.arrive(table.path()), None);
    let desk = early.start(|file| Desk::new(table.data_dir(), file.as_deref()));
    assert_eq!(json!(desk.view())["view"]["title"], "Harbour");
    assert_eq!(early.arrive("Later.obverse".into()), Some("Later.obverse".into()));
}

#[test]
fn a_campaign_is_played_backed_up_copied_and_exported_past_260_characters() {
    let top = tempfile::tempdir().unwrap();
    let folder = (0..5).fold(top.path().to_owned(), |path, _| path.join("x".repeat(56)));
    let mut desk = Desk::new(DataDir::at(&folder), None);
    desk.manage(LibraryRequest::Create { title: "Harbour".into() }).unwrap();
    desk.act(read_action(add_clock("Alarm", 6, "shown")).unwrap(), None).unwrap();
    Settings::load(DataDir::at(&folder)).set(Setting::Scale(150)).unwrap();
    let (copy, recap) = (folder.join("Copy.obverse"), folder.join("Recap.md"));
    desk.run_file_request(FileRequest::SaveCopy { path: copy.clone() }).unwrap();
    desk.run_file_request(FileRequest::Export { format: Format::Markdown, path: recap.clone() })
        .unwrap();
    assert!(fs::read_to_string(recap).unwrap().contains("Alarm"));

    desk.manage(LibraryRequest::Open { path: copy }).unwrap();
    let query = serde_json::from_value(json!({"type": "backups"})).unwrap();
    let backup = json!(desk.look_up(query).unwrap())["backups"][0]["name"].take();
    desk.run_file_request(FileRequest::Restore { backup: backup.as_str().unwrap().into() })
        .unwrap();
    assert_eq!(json!(desk.view())["view"]["clocks"][0]["name"], "Alarm");
    desk.manage(LibraryRequest::Close).unwrap();
    let listed = each(&json!(desk.view())["listing"]["campaigns"], "problem");
    assert_eq!(listed, json!([null, null, null]));
}

/// It can fail only where case is ignored: under Wine, and on Windows and macOS.
#[test]
fn a_rename_of_case_alone_keeps_the_name_unnumbered() {
    let folder = tempfile::tempdir().unwrap();
    let data_dir = DataDir::at(folder.path());
    let mut desk = Desk::new(data_dir.clone(), None);
    let mut rename = |title: &str| {
        desk.manage(LibraryRequest::Create { title: "harbour".into() }).unwrap();
        let path = json!(desk.view())["path"].as_str().unwrap().into();
        desk.manage(LibraryRequest::Close).unwrap();
        desk.manage(LibraryRequest::Rename { path, title: title.into() }).unwrap();
    };
    rename("Harbour");
    // Compared in lower case, since Wine 8 accepts such a rename and keeps the old spelling.
    let names = || {
        let files = fs::read_dir(data_dir.campaigns()).unwrap();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().to_ascii_lowercase()).collect();
        names.sort();
        names
    };
    assert_eq!(names(), ["harbour.obverse"]);
    rename("Harbour");
    assert_eq!(names(), ["harbour 2.obverse", "harbour.obverse"]);
}

#[cfg(windows)]
#[test]
fn the_lock_file_is_hidden() {
    use std::os::windows::fs::MetadataExt;

    let table = TestCampaign::new();
    let is_hidden =
        |name| fs::metadata(table.folder.path().join(name)).unwrap().file_attributes() & 2 != 0;
    assert!(is_hidden(".Harbour.obverse.lock") && !is_hidden("Harbour.obverse"));
}
