//! Folders that are too large, or lead elsewhere.

use obverse_rules::limits;

use super::*;

#[track_caller]
fn refused(folder: &Path) -> Refusal {
    let mut table = TestCampaign::new();
    let before = table.bytes();
    let refusal = try_import(&mut table, folder, &[]).unwrap_err();
    assert!(table.bytes() == before);
    refusal
}

/// Files that claim this length, and hold nothing.
fn hollow(count: usize, extension: &str, length: usize) -> Vault {
    let vault = Vault::empty();
    for number in 0..count {
        let file = fs::File::create(vault.path().join(format!("{number}.{extension}"))).unwrap();
        file.set_len(length as u64).unwrap();
    }
    vault
}

#[test]
fn a_folder_past_a_limit_is_refused_by_name() {
    let deep = Vault::empty();
    deep.write(&format!("{}Note.md", "a/".repeat(limits::FOLDER_DEPTH)), "Deep");
    import(&mut TestCampaign::new(), &deep.path());
    deep.write(&format!("{}Note.md", "a/".repeat(limits::FOLDER_DEPTH + 1)), "Deeper");
    for (vault, limit) in [
        (deep, "32 levels of folders"),
        (hollow(limits::NOTES + 1, "md", 0), "5000 notes"),
        (hollow(65, "md", limits::NOTE), "64 MB of notes"),
    ] {
        let refusal = refused(&vault.path());
        refusal.says(&format!("“Coast”: It has more than {limit}"));
        assert_eq!(refusal.code, Limit);
    }
}

/// Other systems would take long to make these files, or give them all their space.
#[cfg(target_os = "linux")]
#[test]
fn so_is_one_with_too_many_other_files() {
    refused(&hollow(limits::FOLDER_FILES + 1, "log", 0).path()).says("20000 files and folders");
    refused(&hollow(103, "png", limits::PICTURE).path()).says("2 GB of pictures");
}

#[test]
fn an_empty_or_missing_folder_is_refused() {
    let vault = Vault::empty();
    refused(&vault.path()).says("It holds no notes");
    refused(&vault.path().join("Gone")).says("cannot be read");
}

#[test]
fn links_that_loop_or_climb_out_are_harmless() {
    let (vault, mut table) = (Vault::empty(), TestCampaign::new());
    let outside = vault.0.path().join("Outside.png");
    fs::write(&outside, png("outside")).unwrap();
    vault.write("A.md", "![[B]] ![[A]]");
    vault.write("B.md", format!("![[A]] ![](../Outside.png) ![[{}]]", outside.display()));
    assert_eq!(list(&import(&mut table, &vault.path())["left_out"]).len(), 2);
    assert!(pictures(&mut table, "B").is_empty());
    assert!(links(&mut table, "A").contains(&"B".into()));
}

#[cfg(unix)]
#[test]
fn symbolic_links_and_pipes_are_listed_and_never_opened() {
    use std::{os::unix::fs::symlink, process::Command};

    let (vault, outside, mut table) = (Vault::empty(), Vault::new(), TestCampaign::new());
    vault.write("Own.md", "![[Face.png]]");
    symlink(vault.path(), vault.path().join("Loop")).unwrap();
    symlink(outside.path(), vault.path().join("Elsewhere")).unwrap();
    symlink(outside.path().join("Crews/Wreckers.md"), vault.path().join("Note.md")).unwrap();
    symlink(outside.path().join("Art/Mayor.png"), vault.path().join("Face.png")).unwrap();
    assert!(Command::new("mkfifo").arg(vault.path().join("Pipe.md")).status().unwrap().success());
    let left_out = import(&mut table, &vault.path())["left_out"].to_string();
    assert_eq!(left_out.matches("It is a symbolic link").count(), 4, "{left_out}");
    assert!(left_out.contains("Pipe.md: It is not an ordinary file"), "{left_out}");
    assert_eq!(paths(&mut table), ["Own"]);
    assert!(pictures(&mut table, "Own").is_empty());
}
