//! Importing a folder for a second time.

use super::*;
use crate::mirror_match::{before, mv};

fn imported() -> (Vault, TestCampaign) {
    let (vault, mut table) = (Vault::new(), TestCampaign::with(&["North"]));
    import(&mut table, &vault.path());
    (vault, table)
}

#[test]
fn an_unchanged_folder_changes_nothing() {
    let (vault, mut table) = imported();
    edit(&mut table, "Crews/Keepers", json!({"body": "Written here"}));
    table.reopen();
    let before = table.session().campaign().clone();
    let preview = import(&mut table, &vault.path());
    assert_eq!(
        (&preview["others"], &preview["changes"]),
        (&json!(["3 notes unchanged"]), &json!([]))
    );
    assert!(*table.session().campaign() == before);
}

#[test]
fn a_changed_file_updates_its_note_and_a_deleted_one_leaves_it() {
    let (vault, mut table) = imported();
    let (first_ids, first_text) = (ids(&mut table), body(&mut table, "Places/Lighthouse"));
    vault.write("Crews/Keepers.md", "Three of them");
    vault.write("Art/Stair plan.png", png("new stairs"));
    fs::remove_file(vault.path().join("Crews/Wreckers.md")).unwrap();
    let preview = import(&mut table, &vault.path());
    assert_eq!(preview["others"], json!(["1 note no longer in the folder, and kept"]));
    assert_eq!(preview["changes"][0]["names"], json!(["Keepers", "Lighthouse"]));
    assert_eq!(ids(&mut table), first_ids);
    assert_eq!(body(&mut table, "Crews/Keepers"), "Three of them");
    assert_eq!(pictures(&mut table, "Places/Lighthouse"), [png("new stairs")]);
    table.undo();
    assert_eq!(body(&mut table, "Places/Lighthouse"), first_text);
    assert_eq!(pictures(&mut table, "Places/Lighthouse"), [png("stairs")]);
}

#[test]
fn when_both_sides_changed_both_are_kept_once() {
    let (vault, mut table) = imported();
    edit(&mut table, "Crews/Keepers", json!({"body": "Here"}));
    vault.write("Crews/Keepers.md", "There");
    let changes = import(&mut table, &vault.path())["changes"].take();
    assert_eq!(
        changes[0]["names"],
        json!(["Keepers. The folder's version is “Keepers (from Coast)”"])
    );
    assert_eq!(changes[0]["needs_attention"], true);
    assert_eq!(body(&mut table, "Crews/Keepers (from Coast)"), "There");
    assert_eq!(import(&mut table, &vault.path())["changes"], json!([]));

    vault.write("Crews/Keepers.md", "There again");
    import(&mut table, &vault.path());
    assert_eq!(paths(&mut table).len(), 4);
    assert_eq!(body(&mut table, "Crews/Keepers"), "Here");
    assert_eq!(body(&mut table, "Crews/Keepers (from Coast)"), "There again");
    assert_eq!(links(&mut table, "Crews/Wreckers")[1], "Crews/Keepers");
}

#[test]
fn a_note_that_was_renamed_here_is_still_updated_and_linked_to() {
    let (vault, mut table) = imported();
    edit(&mut table, "Places/Lighthouse", json!({"title": "Tower"}));
    vault.write("Places/Lighthouse.md", "Fallen");
    vault.write("Crews/Keepers.md", "Of the [[Lighthouse]]");
    import(&mut table, &vault.path());
    assert_eq!(paths(&mut table), ["Crews/Keepers", "Crews/Wreckers", "Places/Tower"]);
    assert_eq!(body(&mut table, "Places/Tower"), "Fallen");
    assert_eq!(links(&mut table, "Crews/Keepers"), ["Places/Tower"]);
}

#[test]
fn a_note_follows_its_file_and_its_links_follow_it() {
    let (vault, mut table) = imported();
    table.gm(json!({"type": "add_note", "id": "own", "title": "Own", "body": "[[Lighthouse]]"}));
    fs::rename(vault.path().join("Places/Lighthouse.md"), vault.path().join("Tower.md")).unwrap();
    import(&mut table, &vault.path());
    assert_eq!(paths(&mut table), ["Crews/Keepers", "Crews/Wreckers", "Own", "Tower"]);
    assert_eq!(links(&mut table, "Own"), ["Tower"]);
    vault.write("Crews/Wreckers.md", "Gone");
    import(&mut table, &vault.path());
    assert_eq!(body(&mut table, "Crews/Wreckers"), "Gone");
}

#[test]
fn a_moved_folder_is_known_and_another_never_overwrites() {
    let (_, mut table) = imported();
    let (moved, other) = (Vault::new(), Vault::empty());
    moved.write("Crews/Keepers.md", "Updated");
    import(&mut table, &moved.path());
    assert_eq!((paths(&mut table).len(), body(&mut table, "Crews/Keepers")), (3, "Updated".into()));

    other.write("Crews/Keepers.md", "Bee keepers");
    other.write("Hives.md", "[[Keepers]]");
    import(&mut table, &other.path());
    assert_eq!(body(&mut table, "Crews/Keepers"), "Updated");
    assert_eq!(links(&mut table, "Hives"), ["Crews/Keepers (from Coast)"]);
}

#[test]
fn clocks_are_neither_doubled_nor_unlinked() {
    let (vault, mut table) = (Vault::new(), TestCampaign::new());
    vault.write("Gale.md", iron_vault_clock(2));
    import_with_clocks(&mut table, &vault.path());
    vault.write("Gale.md", iron_vault_clock(3));
    vault.write("Crews/Wreckers.md", "New words\n\n- Flee: 4\n- Douse the lamp: 6\n");
    let preview = import(&mut table, &vault.path());
    assert_eq!(each(&preview["offers"], "name"), json!(["Flee"]));
    assert_eq!(
        body(&mut table, "Crews/Wreckers"),
        "New words\n\n- Flee: 4\n- Douse the lamp: 6 ^clock-1\n"
    );
    assert_eq!(clocks(&mut table)[0], "|The gale|3/6|hidden");
    assert_eq!(clocks(&mut table).len(), 3);

    // A tick at the table outlives an old file, and is kept beside a newer one.
    let gale = table.view("gm")["clocks"][0]["id"].take();
    table.gm(tick(gale.as_str().unwrap(), 2));
    assert_eq!(import(&mut table, &vault.path())["changes"], json!([]));
    vault.write("Gale.md", iron_vault_clock(1));
    assert_eq!(import(&mut table, &vault.path())["changes"][0]["names"], json!(["The gale"]));
    let all = clocks(&mut table);
    assert_eq!([&all[0], &all[3]], ["|The gale|5/6|hidden", "|The gale|1/6|hidden"]);
}

#[test]
fn an_update_shows_the_table_nothing_new() {
    let (vault, mut table) = imported();
    edit(&mut table, "Places/Lighthouse", json!({"shared": true}));
    let seen = table.view("table");
    vault.write("Places/Lighthouse.md", LIGHTHOUSE.replace("watered", "stolen"));
    import(&mut table, &vault.path());
    assert_eq!(table.view("table"), seen);

    vault.write("Places/Lighthouse.md", LIGHTHOUSE.replace("%%", ""));
    let changes = import(&mut table, &vault.path())["changes"].take();
    assert!(changes[1]["heading"].to_string().contains("1 note made private"), "{changes}");
    assert!(!table.table_reads("watered") && !table.table_reads("Lighthouse"));
    table.undo();
    assert_eq!(table.view("table")["notes"], seen["notes"]);
}

#[test]
fn a_second_version_of_a_tied_note_is_destroyed_with_it() {
    let (vault, mut table) = (Vault::empty(), before("destroy_secrets", 1));
    vault.write("Blackmail.md", "The notary");
    import(&mut table, &vault.path());
    edit(&mut table, "Blackmail", json!({"body": "The notary's clerk"}));
    let id = &ids(&mut table)["Blackmail"];
    table.gm(json!({"type": "tie_note", "id": id, "game": "game"}));
    vault.write("Blackmail.md", "The notary's wife\n\n- Expose the notary: 4");
    let preview = import(&mut table, &vault.path()).to_string();
    assert!(!preview.contains("Blackmail") && !preview.contains("notary"), "{preview}");
    table.gm(mv("destroy_secrets", json!({})));
    assert_eq!(table.files_holding(&["notary", "blackmail"]), [] as [PathBuf; 0]);
}
