//! Notes written as a folder, and read back.

use obverse_rules::Campaign;
use obverse_store::{Reader, Task, Tasks};
use obverse_table::{FileRequest, export_notes};

use super::*;
use crate::{
    cli::{cli, run},
    mirror_match::before,
};

fn try_export(table: &TestCampaign, to: &Path, task: &Task) -> Result<usize, Refusal> {
    let contents = Reader::of(&table.path(), &table.data_dir()).unwrap().contents().unwrap();
    export_notes(&contents, to, task)
}

fn export(table: &TestCampaign) -> Vault {
    let vault = Vault::empty();
    try_export(table, &vault.path(), &Task::unwatched()).unwrap();
    vault
}

type Linked = (String, Vec<String>, Vec<Vec<u8>>);

/// Each note's path, links and pictures.
fn notebook(table: &mut TestCampaign) -> Vec<Linked> {
    let all = paths(table);
    let linked = |path: String| (path.clone(), links(table, &path), pictures(table, &path));
    all.into_iter().map(linked).collect()
}

#[test]
fn in_out_and_in_again_gives_the_same_notes_links_and_pictures() {
    let (vault, mut first, mut second) = (Vault::new(), TestCampaign::new(), TestCampaign::new());
    vault.write("Places/Deep/Wreckers.md", "![A (torn) chart|90](Mayor.png) [[Crews/Wreckers]]");
    vault.write("Places/Deep/Mayor.png", png("another mayor"));
    vault.write("Été à Saint-Malo.md", "![[Lighthouse]] [[Deep/Wreckers#Top|those]] [[Nowhere]]");
    import(&mut first, &vault.path());
    let out = export(&first);
    import(&mut second, &out.path());
    assert_eq!(notebook(&mut second), notebook(&mut first));
    for path in paths(&mut first) {
        assert_eq!(body(&mut second, &path), body(&mut first, &path));
    }
    let notes =
        |vault: &Vault| files(&vault.path()).into_iter().filter(|it| !it.0.starts_with('.'));
    assert!(notes(&out).eq(notes(&export(&second))));
}

#[test]
fn an_export_is_plain_markdown_beside_its_pictures() {
    let (vault, mut table) = (Vault::new(), TestCampaign::new());
    import_with_clocks(&mut table, &vault.path());
    let files = files(&export(&table).path());
    let picture = "![Mayor.png](../Pictures/Mayor.png)";
    let text = |path: &str| String::from_utf8_lossy(&files[path]);
    assert_eq!(text("Crews/Wreckers.md"), WRECKERS.replace("![[Mayor.png]]", picture));
    let plan = "![Stair plan.png|300](../Pictures/Stair%20plan.png)";
    assert!(text("Places/Lighthouse.md").starts_with(plan));
    assert_eq!((&files["Pictures/Stair plan.png"], files.len()), (&png("stairs"), 6));
}

#[test]
fn any_title_gets_a_file_of_its_own_and_comes_back() {
    let (mut first, mut second) = (TestCampaign::new(), TestCampaign::new());
    let long = "語".repeat(200);
    let titles = ["Act 1: Why?", "Act 1 Why", "Session #3", "CON", ".hidden", "../Up", "", &long];
    for (id, title) in titles.iter().enumerate() {
        let body = "[[Act 1: Why?]] [[Act 1 Why]] [[Session #3]] [[CON]] [[.hidden]]";
        first.gm(json!({"type": "add_note", "id": id.to_string(), "title": title, "body": body}));
    }
    first.add_picture("0", "pasted");
    let out = export(&first);
    let names: Vec<String> = files(out.0.path()).into_keys().collect();
    let is_legal = |name: &String| name.starts_with("Coast/") && !name.contains([':', '?', '#']);
    assert!(names.iter().all(is_legal) && names.contains(&"Coast/_CON.md".into()), "{names:?}");
    import(&mut second, &out.path());
    assert_eq!(notebook(&mut second), notebook(&mut first));
    assert_eq!(links(&mut second, "CON").len(), 5);
}

#[test]
fn an_export_that_is_edited_updates_the_notes_that_it_came_from() {
    let (vault, mut table) = (Vault::new(), TestCampaign::new());
    import_with_clocks(&mut table, &vault.path());
    table.gm(json!({"type": "add_note", "id": "own", "title": "Who?", "body": "First"}));
    let (out, was) = (export(&table), Campaign::clone(table.session().campaign()));
    assert_eq!(import(&mut table, &out.path())["offers"], json!([]));
    assert!(*table.session().campaign() == was);
    out.write("Who.md", "Second");
    import(&mut table, &out.path());
    assert_eq!((paths(&mut table).len(), body(&mut table, "Who?")), (4, "Second".into()));
}

#[test]
fn a_tied_note_and_its_pictures_stay_out() {
    let mut table = before("destroy_secrets", 1);
    table.gm(json!({"type": "add_note", "id": "free", "title": "Free", "body": "%%Mine%%"}));
    table.gm(json!({"type": "add_note", "id": "tied", "title": "Blackmail", "body": "The notary"}));
    table.add_picture("tied", "portrait");
    table.gm(json!({"type": "tie_note", "id": "tied", "game": "game"}));
    let out = export(&table);
    assert_eq!(files(&out.path()).into_keys().collect::<Vec<_>>(), [".obverse.json", "Free.md"]);
    assert!(scan(&out.path(), &["blackmail", "notary", "portrait"]).unwrap().is_empty());
}

#[test]
fn an_export_overwrites_nothing_and_a_cancelled_one_leaves_nothing() {
    let (vault, mut table) = (Vault::new(), TestCampaign::new());
    import(&mut table, &vault.path());
    let (other, untouched) = (Vault::new(), files(vault.0.path()));
    let refusal = |to: &Path| try_export(&table, to, &Task::unwatched()).unwrap_err();
    refusal(&vault.path().join("Crews/New")).says("Obverse never writes there");
    refusal(&other.path()).says("already holds files");
    refusal(&other.path().join("Crews/Keepers.md")).says("cannot be written");
    assert!(files(vault.0.path()) == untouched && files(other.0.path()) == untouched);

    let (tasks, to) = (Tasks::default(), other.path().join("New"));
    let task = tasks.start("Exporting");
    let id = tasks.watch().borrow()[0].id;
    tasks.cancel(id);
    assert_eq!(try_export(&table, &to, &task).unwrap_err().code, Cancelled);
    assert!(!to.exists());
}

#[test]
fn the_command_line_warns_of_secrets_and_the_window_makes_a_new_folder_each_time() {
    let (vault, out, mut table) = (Vault::new(), Vault::empty(), TestCampaign::new());
    import(&mut table, &vault.path());
    let mut command = cli(table.folder.path());
    command.arg("export").arg(table.path()).args(["--format", "notes", "--to"]);
    let output = command.arg(out.path().join("Script")).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("secrets"));
    assert!(run(&table, "export", &["--format", "notes"]).unwrap_err().contains("--to"));

    let mut desk = table.in_window();
    for _ in 0..2 {
        desk.run_file_request(FileRequest::ExportNotes { inside: out.path() }).unwrap();
    }
    for name in ["Harbour notes", "Harbour notes 2"] {
        assert_eq!(files(&out.path().join(name)), files(&out.path().join("Script")));
    }
}
