//! The worked example, with a record of all that each viewer is sent.

use std::{collections::BTreeMap, fmt::Write};

use serde_json::{Value, json};

use super::*;

/// Every value in a view, by its path. Nulls and empty values are left out.
fn flatten(path: String, value: &Value, into: &mut BTreeMap<String, String>) {
    match value {
        Value::Object(fields) if fields.contains_key("move") => {
            into.insert(path, format!("{} {}", value["label"], value["blocked"]));
        }
        Value::Object(fields) if fields.contains_key("colour") => {
            into.insert(path, value["id"].to_string());
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| flatten(format!("{path}.{key}"), field, into))
        }
        Value::Array(lines) if path == ".journal" => {
            let latest = lines.last().map(|line| line["text"].to_string());
            into.insert(path, latest.unwrap_or_default());
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(place, item)| flatten(format!("{path}.{place}"), item, into)),
        Value::Null => {}
        Value::String(text) if text.is_empty() => {}
        _ => drop(into.insert(path.replace(".games.0.mirror_match", ""), value.to_string())),
    }
}

#[test]
fn the_worked_example_shows_each_viewer_what_it_should() {
    let names = ["gm", "table", "north", "east", "south", "west"];
    let mut seen = names.map(|_| BTreeMap::<String, String>::new());
    let (mut table, mut record) = (TestCampaign::new(), String::new());
    for request in playthrough("mirrormatch") {
        table.accepts(&request);
        let mut news: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for (place, (name, before)) in names.iter().zip(&mut seen).enumerate() {
            let viewer = if place < 2 { json!(name) } else { player(name) };
            let mut now = BTreeMap::new();
            let view = table.ask(&json!({ "as": viewer })).unwrap_or_default();
            flatten(String::new(), &view, &mut now);
            let gone = before.keys().filter(|path| !now.contains_key(*path));
            let new = now.iter().filter(|(path, value)| before.get(*path) != Some(*value));
            let lines = gone
                .map(|path| format!("{path} is gone"))
                .chain(new.map(|(path, value)| format!("{path} = {value}")));
            for line in lines {
                news.entry(line.replace(".games.0.mirror_match", "")).or_default().push(name);
            }
            *before = now;
        }
        let action = request["do"].get("move").unwrap_or(&request["do"]);
        writeln!(record, "\n> {action}").unwrap();
        for (line, who) in news {
            let who = if who == names { "all".into() } else { who.join(",") };
            writeln!(record, "{who}: {line}").unwrap();
        }
    }
    insta::with_settings!({snapshot_path => fixture("playthroughs"), prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!("mirrormatch", record);
    });
}

#[test]
fn the_worked_example_comes_out_as_the_rules_say() {
    let mut table = before("destroy_secrets", 1);
    let characters = game(&mut table, "table")["characters"].take();
    let told = list(&characters).iter().map(|character| {
        let rolls = list(&character["scenes"]).iter().flat_map(|scene| list(&scene["rolls"]));
        let rolls: Vec<&str> = rolls.map(|roll| roll["says"].as_str().unwrap()).collect();
        let mirror = &character["mirror"];
        format!("{}{} | {}", mirror["count"], mirror["die"].as_str().unwrap(), rolls.join(" | "))
    });
    assert_eq!(
        told.collect::<Vec<_>>(),
        [
            "4d10 | Success, 8 to 6 | Failure, 3 to 9 | The threat is crushed, 9 to 4",
            "1d8 | A tie, 4 to 4 | Success, 7 to 2 | Failure, 5 to 6 | The threat survives, 2 to 7",
            "2d6 | Failure, 2 to 10 | Success, 10 to 9 | A tie, 5 to 5 | The threat is crushed, 6 to 1",
            "3d4 | Success, 6 to 5 | Success, 8 to 1 | The threat survives, 4 to 8",
        ]
    );
    crate::cli::assert_near(&characters[0]["mirror"]["odds"]["win"], 0.7467, 5e-5);
}

#[test]
fn a_secret_reaches_its_holder_at_the_deal_and_the_others_at_its_vote() {
    let readers = |table: &mut TestCampaign, words: &str| -> String {
        let viewers = ["north", "east", "south", "west"].map(|name| (name, player(name)));
        let viewers = [("gm", json!("gm")), ("table", json!("table"))].into_iter().chain(viewers);
        let reading =
            viewers.filter(|(_, viewer)| table.view(viewer.clone()).to_string().contains(words));
        reading.map(|(name, _)| name).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(readers(&mut before("deal", 1), "guileless"), "gm");
    assert_eq!(readers(&mut before("count_votes", 4), "guileless"), "gm east");
    let mut table = before("vote", 1);
    assert_eq!(readers(&mut table, "guileless"), "gm east south west");
    assert_eq!(readers(&mut table, "merciful"), "gm south");
    assert_eq!(readers(&mut table, "rent collector"), "gm");
    table.gm(mv("abandon", json!({})));
    for words in SECRETS {
        assert_eq!(readers(&mut table, words), "");
    }
}
