use serde_json::{Value, json};

use crate::support::*;

pub fn mv(name: &str, fields: Value) -> Value {
    game_move("flip", name, fields)
}

pub fn bare(name: &str) -> Value {
    mv(name, json!({}))
}

pub fn edit(sheet: &str, name: &str, mut fields: Value) -> Value {
    fields["type"] = name.into();
    json!({"type": "edit_sheet", "id": sheet, "edit": fields})
}

pub fn add_trait(sheet: &str, id: &str, column: &str) -> Value {
    let fields = json!({"id": id, "column": column, "name": id.to_uppercase()});
    edit(sheet, "add_trait", fields)
}

fn reflip(by: &str, face: &str) -> Value {
    mv("reflip", json!({"trait": by, "face": face}))
}

fn refresh(mentioned: &str) -> Value {
    mv("refresh", json!({"sheet": "wren", "trait": mentioned}))
}

fn call(sheet: &str) -> Value {
    mv("call", json!({ "sheet": sheet }))
}

fn game(table: &mut TestCampaign) -> Value {
    table.view("table")["games"][0]["flip"].clone()
}

/// Each of Wren's columns: its traits, how many are spent, its marks and what it is owed.
fn wren(table: &mut TestCampaign) -> Value {
    let count = |column: &Value| {
        let traits = list(&column["traits"]);
        let spent = traits.iter().filter(|t| t["spent"] == true).count();
        json!([traits.len(), spent, column["marks"], column["owed"]])
    };
    let view = table.view("gm");
    list(&view["sheets"][0]["columns"]).iter().map(count).collect()
}

/// The worked example, with East at the table too, stopped before the first move of this type.
fn before(name: &str) -> TestCampaign {
    let mut table = TestCampaign::with(&["East"]);
    let requests = playthrough("flip");
    for request in requests.iter().take_while(|r| r["do"]["move"]["type"] != name) {
        table.accepts(request);
    }
    table
}

#[test]
fn the_worked_example_crosses_its_marks() {
    let mut table = TestCampaign::new();
    let mut sheets = Vec::new();
    for request in playthrough("flip") {
        table.accepts(&request);
        if ["wave_away", "reflip", "refresh"]
            .map(Value::from)
            .contains(&request["do"]["move"]["type"])
        {
            sheets.push(wren(&mut table));
        }
    }
    let expected = json!([
        [[6, 0, 0, 0], [3, 0, 0, 0]],
        [[6, 1, 0, 0], [3, 0, 1, 0]],
        [[6, 2, 0, 0], [3, 0, 2, 0]],
        [[6, 3, 0, 0], [3, 0, 0, 1]],
        [[6, 3, 1, 0], [3, 1, 0, 1]],
        [[6, 2, 1, 0], [4, 1, 0, 0]],
    ]);
    assert_eq!(json!(sheets), expected);
    let journal = each(&table.view("table")["journal"], "text");
    for line in [
        "That is no contest for Wren, Storm Courier.",
        "It goes well for Wren: The parcel arrives.",
        "Wren gains a Trial: Owes the ferryman.",
    ] {
        assert!(list(&journal).contains(&line.into()), "{journal}");
    }
}

#[test]
fn the_cost_the_mark_and_the_odds_are_told_before_a_trait_is_touched() {
    let mut table = before("flip");
    let mut told = |action: Option<Value>| {
        action.map(|action| table.gm(action));
        let conflict = &game(&mut table)["conflict"];
        json!([conflict["odds"], conflict["marks"], conflict["says"]])
    };
    assert_eq!(told(None), json!([127.0 / 128.0, null, ""]));
    assert_eq!(
        told(Some(mv("flip", json!({"face": "tails"})))),
        json!([
            63.0 / 64.0,
            "trials",
            "Flipping again spends an Experience, and marks Trials: 1 of 3."
        ])
    );
    assert_eq!(
        told(Some(reflip("e1", "heads"))),
        json!([
            63.0 / 64.0,
            "experience",
            "Flipping again spends a Trial, and marks Experience: 1 of 3."
        ])
    );
    told(Some(reflip("t1", "heads")));
    let third = told(Some(reflip("t2", "heads")));
    assert!(third[2].as_str().unwrap().ends_with("which earns an Experience."));
    assert_eq!(
        told(Some(reflip("t3", "heads"))),
        json!([null, null, "No Trial is ready, so the coin stands."])
    );
}

#[test]
fn wrong_moves_are_refused_with_the_reason() {
    let mut table = before("agree");
    table.refuses(bare("flip"), WrongStep).says("Agree the stakes");
    table.refuses(bare("accept"), WrongStep).says("Flip the coin first");
    table.refuses(call("wren"), WrongStep).says("Settle Wren's conflict");
    table.refuses(bare("new_scene"), WrongStep).says("Settle Wren's conflict");
    table
        .refuses(json!({"type": "remove_sheet", "id": "wren"}), AgainstRules)
        .says("in a conflict");
    table.refuses_as(player("east"), bare("wave_away"), OutOfTurn).says("North's to make");
    table.gm(bare("agree"));
    table.refuses(bare("wave_away"), WrongStep).says("agreed already");
    table.accepts(&json!({"as": player("east"), "do": mv("set_stakes", json!({"bad": "Worse"}))}));
    table.refuses(bare("flip"), WrongStep).says("Agree the stakes");
    table.gm(bare("agree"));
    table.gm(mv("flip", json!({"face": "tails"})));
    table.refuses(bare("flip"), WrongStep).says("spend an Experience to flip again");
    table.refuses(bare("call_off"), WrongStep).says("The coin shows tails");
    table
        .refuses(reflip("t1", "heads"), AgainstRules)
        .says("is a Trial. On tails, only an Experience");
    table.refuses_as(player("east"), reflip("e1", "heads"), OutOfTurn).says("North's to make");
    table.refuses_as(player("north"), mv("set_stakes", json!({"bad": "Mild"})), Forbidden);
    table.gm(reflip("e1", "tails"));
    table.refuses(reflip("e1", "heads"), AgainstRules).says("is spent until");
    table.refuses(refresh("e1"), AgainstRules).says("spent in this scene");
    table.refuses(refresh("e2"), AgainstRules).says("ready already");
    table
        .refuses_as(player("north"), add_trait("wren", "x", "experience"), AgainstRules)
        .says("not owed");
    table
        .refuses_as(player("east"), add_trait("wren", "x", "trials"), OutOfTurn)
        .says("North's to make");
    table
        .refuses(edit("wren", "set_marks", json!({"column": "trials", "marks": 3})), AgainstRules)
        .says("0, 1 or 2");
}

#[test]
fn a_trait_stays_spent_through_scenes_and_games_until_it_is_mentioned() {
    let mut table = before("refresh");
    let grown = json!([[6, 3, 1, 0], [4, 1, 0, 0]]);
    assert_eq!(wren(&mut table), grown);
    table.gm(bare("end"));
    table.refuses(refresh("e1"), WrongStep);
    table.gm(json!({"type": "new_flip", "id": "next"}));
    table.reopen();
    let in_next = |mut action: Value| {
        action["game"] = "next".into();
        json!({"as": if action["move"]["type"] == "refresh" { player("east") } else { json!("gm") }, "do": action})
    };
    table.accepts(&in_next(bare("new_scene")));
    assert_eq!(wren(&mut table), grown);
    table.accepts(&in_next(refresh("t1")));
    assert_eq!(wren(&mut table)[1], json!([4, 0, 0, 0]));
}

#[test]
fn an_owed_trait_is_ready_as_soon_as_it_is_named() {
    let mut table = before("accept");
    table.accepts(&json!({"as": player("north"), "do": add_trait("wren", "t4", "trials")}));
    table.gm(reflip("t4", "tails"));
    assert_eq!(wren(&mut table), json!([[6, 3, 2, 0], [4, 2, 0, 0]]));
}

#[test]
fn a_draft_says_what_it_lacks_and_a_long_concept_only_gets_a_hint() {
    let mut table = before("set_stakes");
    table.gm(bare("call_off"));
    let view = table.gm(json!({"type": "add_sheet", "id": "moth", "player": "north"}));
    assert_eq!(view["sheets"][1]["lacks"], "a name, a concept, 6 Experiences and 3 Trials");
    let view = table.gm(edit(
        "moth",
        "describe",
        json!({"name": "Moth", "concept": "Thief of very small things"}),
    ));
    assert!(view["sheets"][1]["hint"].is_string());
    table.gm(json!({"type": "set_starting_traits", "counts": {"experience": 1, "trials": 4}}));
    table.gm(add_trait("moth", "e1", "experience"));
    table.refuses(call("moth"), AgainstRules).says("Moth is a draft. Write 4 Trials first.");
    // Wren has only three Trials, but is in play already.
    table.gm(call("wren"));
}

#[test]
fn a_sheet_outlives_its_players_leaving() {
    let mut table = before("call");
    let view = table.gm(json!({"type": "remove_player", "id": "north"}));
    assert_eq!(view["sheets"][0]["player"]["name"], "North");
    let view = table.gm(edit("wren", "give_to", json!({"player": "east"})));
    assert_eq!(view["sheets"][0]["player"]["name"], "East");
}

#[test]
fn a_scenes_title_reaches_the_journal_once_and_whole() {
    let mut table = before("call");
    for scene in ["The fer", "The ferry"] {
        table.gm(mv("entitle", json!({ "scene": scene })));
    }
    table.gm(call("wren"));
    table.gm(bare("wave_away"));
    table.gm(bare("new_scene"));
    table.gm(mv("entitle", json!({"scene": "Landfall"})));
    table.gm(json!({"type": "put_away_game", "id": "game"}));
    let lines = each(&table.view("table")["journal"], "text");
    let titles = list(&lines).iter().filter(|line| line.as_str().unwrap().starts_with("Scene"));
    assert_eq!(titles.collect::<Vec<_>>(), ["Scene 1: The ferry.", "Scene 2: Landfall."]);
}

#[test]
fn a_coin_typed_on_a_phone_says_so_and_changes_nobody_elses_coin() {
    let mut table = before("flip");
    table.accepts(&json!({"as": player("north"), "do": mv("flip", json!({"face": "heads"}))}));
    assert!(table.table_reads("flips heads on a real coin"));
    let conflict = game(&mut table)["conflict"].take();
    assert_eq!(conflict["typed_in"], true);
    let coins = [player("north"), player("east"), json!("gm")]
        .map(|viewer| table.view(viewer)["games"][0]["flip"]["real_coin"].take());
    assert_eq!(coins, [true, false, false]);
}
