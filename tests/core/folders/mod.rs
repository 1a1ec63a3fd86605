//! A folder of notes, in and out.

mod again;
mod export;
mod first_import;
mod limits;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use obverse_rules::Refusal;
use obverse_table::{ImportBatch, Source};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

const WRECKERS: &str = "---
tags: [crew]
aliases: [The Crew]
---
They meet at [[Lighthouse|the lamp]], and fear the [keepers](Keepers.md).

> [!secret] Mine
> Their captain is the mayor. ![[Mayor.png]]

- Douse the lamp: 6
- Bribe the [[Keepers]] - 4
- [[Keepers]]: -2
";
const LIGHTHOUSE: &str = "![[Stair plan.png|300]]

[[the crew]] watch it. %%The oil is watered.%%

![[Torn chart.png]]
";

/// A folder named "Coast", as Obsidian keeps one.
struct Vault(TempDir);

impl Vault {
    fn empty() -> Self {
        let vault = Self(tempfile::tempdir().unwrap());
        fs::create_dir(vault.path()).unwrap();
        vault
    }

    fn new() -> Self {
        let vault = Self::empty();
        vault.write("Crews/Wreckers.md", WRECKERS);
        vault.write("Crews/Keepers.md", "");
        vault.write("Places/Lighthouse.md", LIGHTHOUSE);
        vault.write("Art/Stair plan.png", png("stairs"));
        vault.write("Art/Mayor.png", png("mayor"));
        vault.write(".trash/Old.md", "Thrown away");
        vault
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("Coast")
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// Imports a folder, and gives the preview that the GM saw first.
fn try_import(table: &mut TestCampaign, path: &Path, ticked: &[&Value]) -> Result<Value, Refusal> {
    let clocks = ticked.iter().map(|offer| offer["key"].as_str().unwrap().into()).collect();
    let batch = ImportBatch::read(&[Source::Folder { path: path.into(), clocks }])?;
    let previews = batch.previews(table.session().campaign())?;
    table.session_mut().import(&batch)?;
    Ok(json!(previews[0]))
}

fn import(table: &mut TestCampaign, path: &Path) -> Value {
    try_import(table, path, &[]).unwrap()
}

/// Imports a folder with every offered clock ticked.
fn import_with_clocks(table: &mut TestCampaign, path: &Path) {
    let preview = import(table, path);
    table.undo();
    try_import(table, path, &list(&preview["offers"]).iter().collect::<Vec<_>>()).unwrap();
}

/// Each note's id, by its folder and title.
fn ids(table: &mut TestCampaign) -> BTreeMap<String, Value> {
    let entry = |note: &Value| {
        let names = [&note["folder"], &note["title"]].into_iter().filter_map(Value::as_str);
        (names.collect::<Vec<_>>().join("/"), note["id"].clone())
    };
    let view = table.view("gm");
    let ids: BTreeMap<_, _> = list(&view["notes"]).iter().map(entry).collect();
    assert_eq!(ids.len(), list(&view["notes"]).len(), "a note is there twice");
    ids
}

fn paths(table: &mut TestCampaign) -> Vec<String> {
    ids(table).into_keys().collect()
}

fn body(table: &mut TestCampaign, path: &str) -> String {
    let id = &ids(table)[path];
    table.look_up(json!({"type": "note", "id": id}))["note"]["body"].as_str().unwrap().into()
}

fn edit(table: &mut TestCampaign, path: &str, mut fields: Value) {
    (fields["type"], fields["id"]) = ("edit_note".into(), ids(table)[path].clone());
    table.gm(fields);
}

/// The notes that a note's links lead to, in order.
fn links(table: &mut TestCampaign, path: &str) -> Vec<String> {
    let ids = ids(table);
    let page = table.session().campaign().note_page(&ids[path].as_str().unwrap().into()).unwrap();
    let path_of = |rest: &str| {
        let id = rest.split('"').next().unwrap();
        ids.iter().find(|(_, other)| *other == id).unwrap().0.clone()
    };
    page.html.split("data-note=\"").skip(1).map(path_of).collect()
}

/// The bytes of a note's pictures, in order.
fn pictures(table: &mut TestCampaign, path: &str) -> Vec<Vec<u8>> {
    let (body, db) = (body(table, path), rusqlite::Connection::open(table.path()).unwrap());
    let sql = "SELECT bytes FROM pictures WHERE id = ?";
    let ids = obverse_rules::notebook::markdown::pictures_in(&body);
    ids.map(|id| db.query_row(sql, [id], |row| row.get(0)).unwrap()).collect()
}

/// Each as "group|name|filled/segments|visibility".
fn clocks(table: &mut TestCampaign) -> Vec<String> {
    let line = |c: &Value| {
        let [group, name, seen] =
            ["group", "name", "visibility"].map(|key| c[key].as_str().unwrap());
        format!("{group}|{name}|{}/{}|{seen}", c["filled"], c["segments"])
    };
    list(&table.view("gm")["clocks"]).iter().map(line).collect()
}

/// Every file under a folder, by its path inside it.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            found.extend(
                files(&path).into_iter().map(|(it, bytes)| (format!("{name}/{it}"), bytes)),
            );
        } else {
            found.insert(name, fs::read(path).unwrap());
        }
    }
    found
}

fn iron_vault_clock(progress: u8) -> String {
    format!("---\niron-vault-kind: clock\nname: The gale\nsegments: 6\nprogress: {progress}\n---\n")
}
