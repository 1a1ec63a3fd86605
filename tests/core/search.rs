//! The order of search results, and searching where the table may be looking.

use serde_json::{Value, json};

use crate::{
    prep::{note, some_prep},
    support::*,
};

fn hits(table: &mut TestCampaign, query: &str, text: &str) -> Value {
    table.look_up(json!({"type": query, "text": text}))["hits"].take()
}

#[test]
fn an_exact_title_comes_first_then_a_prefix_then_a_word() {
    let mut table = TestCampaign::new();
    table.gm(note("n", "Cargo", "It is in the van"));
    for name in ["Advance", "Old vanguard", "The van", "Vandals", "Van"] {
        table.gm(add_clock(name, 6, "hidden"));
    }
    let titles = each(&hits(&mut table, "search", " VAN "), "title");
    assert_eq!(
        json!(list(&titles)[..6]),
        json!(["Van", "Vandals", "The van", "Old vanguard", "Advance", "Cargo"])
    );
}

#[test]
fn case_accents_and_apostrophes_make_no_difference() {
    let mut table = TestCampaign::new();
    let body =
        format!("{}Rene\u{301}e met **MÜLLER** at D’Arcy’s on the Straße.", "Wëeds. ".repeat(40));
    table.gm(note("n", "Gossip", &body));
    table.gm(json!({"type": "add_line", "id": "l", "text": "Renée, Müller, D'Arcy, Strasse"}));
    for text in ["Renee", "renée", "Muller", "D'Arcy", "darcy", "strasse"] {
        let hits = hits(&mut table, "search", text);
        assert_eq!(each(&each(&hits, "place"), "type"), json!(["note", "journal"]), "{text}");
        let snippet = hits[0]["snippet"].as_str().unwrap();
        let first_word = snippet.trim_start_matches('…').split(' ').next().unwrap();
        assert!(
            ["Wëeds.", "met", "MÜLLER"].contains(&first_word) || first_word.starts_with("Rene")
        );
        assert!(snippet.contains("Straße"), "{text}");
    }
}

#[test]
fn many_matching_notes_do_not_crowd_out_the_journal() {
    let mut table = TestCampaign::new();
    table.gm(json!({"type": "add_line", "id": "l", "text": "A lantern went out"}));
    for id in 0..61 {
        table.gm(note(&id.to_string(), if id == 60 { "Lantern" } else { "Room" }, "A lantern"));
    }
    let found = table.look_up(json!({"type": "search", "text": "lantern"}));
    assert_eq!(found["hits"][0]["title"], "Lantern");
    assert_eq!(
        (&found["hits"][59]["place"]["type"], &found["more"]),
        (&json!("journal"), &json!(true))
    );
}

#[test]
fn a_public_search_finds_only_what_the_table_may_know() {
    let mut table = TestCampaign::with(&["North"]);
    let found =
        |table: &mut TestCampaign| ["e", "o", "i"].map(|text| hits(table, "search_public", text));
    let before = found(&mut table);
    some_prep().into_iter().for_each(|action| drop(table.gm(action)));
    table.gm(
        json!({"type": "edit_clock", "id": "tide", "group": "Private cult", "note": "Private"}),
    );
    table.gm(json!({"type": "add_sheet", "id": "a", "player": "north", "name": "Odile"}));
    table.gm(json!({"type": "new_flip", "id": "game"}));
    assert_eq!(found(&mut table), before);

    table.gm(json!({"type": "start_scene", "id": "s"}));
    table.gm(game_move("flip", "new_scene", json!({})));
    assert_eq!(hits(&mut table, "search_public", "private"), json!([]));
    for (text, place) in [
        ("reef", "scene"),
        ("water", "note"),
        ("tide", "clock"),
        ("fog", "card"),
        ("odile", "sheet"),
    ] {
        assert_eq!(hits(&mut table, "search_public", text)[0]["place"]["type"], place);
    }
}
