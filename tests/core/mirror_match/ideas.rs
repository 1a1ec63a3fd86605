//! Ideas on demand.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;

fn suggest(topic: &str) -> Value {
    mv("suggest", json!({"player": "north", "topic": topic}))
}

/// Asks for an idea for North, and returns it as the GM sees it.
fn ask(table: &mut TestCampaign, topic: &str) -> Option<Value> {
    let view = table.ask(&json!({"do": suggest(topic)}));
    let view = view.inspect_err(|why| assert_eq!(why.code, Limit, "{why}")).ok()?;
    let ideas = list(&view["games"][0]["mirror_match"]["characters"][0]["ideas"]);
    ideas.iter().find(|idea| idea["topic"] == topic).cloned()
}

fn text(idea: &Value) -> String {
    idea["text"].as_str().unwrap().into()
}

fn take(idea: &Value) -> Value {
    json!({"type": "mirror_match", "game": "game", "move": idea["take"]["move"]})
}

fn north(table: &mut TestCampaign) -> Value {
    game(table, "gm")["characters"][0].take()
}

fn catalogue(name: &str) -> Value {
    let path = format!("../src-tauri/crates/rules/src/games/mirror_match/ideas/{name}.json");
    serde_json::from_slice(&std::fs::read(fixture(&path)).unwrap()).unwrap()
}

#[test]
fn no_idea_comes_twice_in_a_game_even_after_a_restart() {
    for (stop, topic, least) in [
        ("set_dream", "institution", 40),
        ("set_dream", "secret", 40),
        ("set_dream", "grind", 30),
        ("frame", "escalation", 30),
        ("frame", "interlude", 15),
    ] {
        let mut table = before(stop, 1);
        let mut seen = BTreeSet::new();
        while let Some(idea) = ask(&mut table, topic) {
            assert!(!text(&idea).contains(['{', '}']), "{idea}");
            assert!(seen.insert(text(&idea)), "{idea} came twice");
            if seen.len() == 9 {
                table.reopen();
            }
        }
        assert!(seen.len() >= least, "{topic} has only {}", seen.len());
    }
}

#[test]
fn every_trait_has_ideas_of_its_own_and_only_known_blanks() {
    let [institutions, secrets] = ["institutions", "secrets"].map(catalogue);
    let known = each(&secrets, "high");
    for institution in list(&institutions) {
        for kind in ["agents", "situations", "threats", "suits"] {
            assert!(list(&institution[kind]).len() >= 3, "{institution}");
        }
        assert!(list(&institution["suits"]).iter().all(|it| list(&known).contains(it)));
    }
    assert!(list(&secrets).iter().all(|secret| list(&secret["weapons"]).len() >= 3));
    let all = [institutions, secrets, catalogue("general")].map(|file| file.to_string()).concat();
    for blank in all.split('{').skip(1).filter(|rest| !rest.starts_with('"')) {
        let name = blank.split('}').next().unwrap();
        assert!(["name", "agent", "Agent", "INSTITUTION", "SECRET"].contains(&name), "{name}");
    }
}

#[test]
fn a_scene_seed_is_built_on_this_character_and_goes_into_the_prep() {
    let mut table = before("frame", 1);
    table.gm(mv("name_character", json!({"player": "north", "name": "Ines {agent}"})));
    table.gm(mv("set_prep", json!({"player": "north", "act": "first", "text": "Rain."})));
    let first = ask(&mut table, "first_scene").unwrap();
    let greed = &catalogue("institutions")[0];
    assert_eq!(greed["high"], "GREED");
    let is_used = |line: &Value| {
        text(&first).contains(&line.as_str().unwrap().replace("{name}", "Ines {agent}"))
    };
    assert!(list(&greed["situations"]).iter().any(is_used), "{first}");
    assert!(list(&each(&greed["agents"], "detail")).iter().any(is_used), "{first}");

    let second = ask(&mut table, "first_scene").unwrap();
    table.refuses(take(&first), NotFound);
    table.gm(take(&second));
    assert_eq!(north(&mut table)["scenes"][0]["prep"], format!("Rain.\n{}", text(&second)));
    table.refuses(take(&second), NotFound);
}

#[test]
fn traits_that_the_gm_invented_get_seeds_too() {
    let mut table = before("set_dream", 1);
    table.refuses(suggest("first_scene"), WrongStep).says("INSTITUTION first");
    table.gm(mv("set_institution", json!({"player": "north", "high": "Zeppelins/feet"})));
    table.gm(mv("set_secret", json!({"player": "north", "high": "Owlish/larky"})));
    let seeds: BTreeSet<_> =
        (0..40).map(|_| text(&ask(&mut table, "first_scene").unwrap())).collect();
    assert_eq!(seeds.len(), 40);
    assert!(seeds.iter().all(|seed| seed.contains("ZEPPELINS") && seed.contains("OWLISH")));
}

#[test]
fn a_taken_card_fills_both_ends_and_the_secret_suits_the_institution() {
    let mut table = before("set_dream", 1);
    let institution = ask(&mut table, "institution").unwrap();
    assert_eq!(institution["public"], true);
    table.gm(take(&institution));
    let secret = ask(&mut table, "secret").unwrap();
    assert_eq!(secret["public"], false);
    table.gm(take(&secret));
    table.gm(finish());
    let (north, all) = (north(&mut table), catalogue("institutions"));
    let entry = list(&all).iter().find(|it| it["high"] == north["institution"]["high"]).unwrap();
    assert_eq!(north["institution"]["low"], entry["low"]);
    assert!(list(&entry["suits"]).contains(&north["secret"]["high"]));
}

#[test]
fn ideas_are_the_gms_alone_and_are_destroyed_with_the_secrets() {
    let mut table = before("frame", 1);
    table.refuses_as(player("east"), suggest("first_scene"), Forbidden);
    let others = |table: &mut TestCampaign| {
        [json!("table"), player("north"), player("east")].map(|viewer| table.view(viewer))
    };
    let unaware = others(&mut table);
    let seed = ask(&mut table, "first_scene").unwrap();
    table.gm(take(&seed));
    let offered = ask(&mut table, "secret").unwrap();
    assert_eq!(others(&mut table), unaware);

    let opening = list(&seed["parts"]).last().unwrap()["text"].as_str().unwrap();
    for words in [opening, &text(&offered)] {
        assert!(!table.table_reads(words));
        assert!(!table.files_holding(&[words]).is_empty());
    }
    table.gm(mv("abandon", json!({})));
    assert!(table.files_holding(&[opening, &text(&offered)]).is_empty());
}
