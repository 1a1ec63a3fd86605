//! The pool limit, equal turns, the shortcuts through a round, and what a round tells the table.

use serde_json::{Value, json};

use crate::{support::*, vis_a_vis::*, vis_a_vis_modules::*};

fn pool_limit(resources: i64) -> Value {
    mv("set_pool_limit", json!({ "resources": resources }))
}

fn arrange(how: &str) -> Value {
    mv("arrange", json!({ "how": how }))
}

fn activate(ids: &[&str]) -> Value {
    mv("activate", json!({ "resources": ids }))
}

/// One field of the resources of a side's first player.
fn resources(table: &mut TestCampaign, side: usize, field: &str) -> Value {
    each(&game(table)["sides"][side]["rivals"][0]["resources"], field)
}

fn last_line(table: &mut TestCampaign) -> Value {
    list(&table.view("table")["journal"]).last().unwrap()["text"].clone()
}

#[test]
fn the_pool_limit_counts_resources_for_both_sides() {
    let special = mv("edit_resource", json!({"resource": "north-1", "dice": 3}));
    let mut table = begin(DUEL, &[pool_limit(2), modules(json!({"special": true})), special]);
    table.refuses(pool_limit(3), WrongStep);
    table.refuses(activate(&["north-1", "north-2", "north-3"]), AgainstRules).says("2 resources");
    table.gm(activate(&["north-1", "north-2"]));
    table.refuses(activate(&["north-3"]), AgainstRules);
    assert_eq!(resources(&mut table, 0, "toggle")[2], Value::Null);
    assert_eq!(game(&mut table)["next"]["label"], "Roll 4d6");
    for action in [bare("roll"), arrange("all_in_one"), bare("declare")] {
        table.gm(action);
    }
    table.refuses(activate(&["south-1", "south-2", "south-3"]), AgainstRules);
}

#[test]
fn a_pool_limit_is_the_gms_to_set_and_to_lift() {
    let mut table = TestCampaign::with(DUEL);
    table.gm(json!({"type": "new_vis_a_vis", "id": "game", "players": ["north", "south"], "preset": "duel-2"}));
    for senseless in [0, -1, 51, 259] {
        table.refuses(pool_limit(senseless), Limit);
    }
    table.gm(modules(json!({"die": "d8"})));
    assert_eq!(game(&mut table)["pool_limit"], 3);
    table.gm(bare("set_pool_limit"));
    assert!(is_null(&game(&mut table), "pool_limit"));
}

fn with_equal_turns(segments: i64, counter: bool) -> TestCampaign {
    let size = mv("size_clock", json!({ "segments": segments }));
    let on = mv("set_equal_turns", json!({"on": true}));
    begin(DUEL, &[on, size, modules(json!({ "counter": counter }))])
}

#[test]
fn with_equal_turns_the_second_side_has_a_last_attack() {
    for (last_attack, ending) in
        [(&[6, 6][..], "A draw: both sides fill their clocks"), (&[6], "North wins")]
    {
        let mut table = with_equal_turns(2, false);
        round(&mut table, &[6, 6], &[]);
        assert_eq!(last_line(&mut table), "South has one last attack.");
        assert_eq!(game(&mut table)["round"]["last_attack"], true);
        round(&mut table, last_attack, &[]);
        assert_eq!(headline(&mut table), ending);
    }
}

#[test]
fn equal_turns_give_nothing_to_a_side_that_has_had_as_many() {
    let mut table = with_equal_turns(1, false);
    table.gm(bare("pass"));
    round(&mut table, &[6], &[]);
    assert_eq!(headline(&mut table), "South wins");

    let mut countered = with_equal_turns(1, true);
    round(&mut countered, &[1], &[6]);
    assert_eq!(headline(&mut countered), "South wins");
}

#[test]
fn the_view_offers_the_next_resources_up_to_the_limit_or_three() {
    let fill = |table: &mut TestCampaign| game(table)["round"]["fill"]["move"]["resources"].take();
    assert_eq!(fill(&mut begin(DUEL, &[])), json!(["north-1", "north-2", "north-3"]));
    let mut table = begin(DUEL, &[pool_limit(2)]);
    table.gm(activate(&["north-1"]));
    assert_eq!(fill(&mut table), json!(["north-2"]));
    table.gm(activate(&["north-5"]));
    assert!(is_null(&game(&mut table)["round"], "fill"));
}

#[test]
fn each_arrangement_places_every_die_and_can_be_adjusted() {
    let mut table = begin(DUEL, &[]);
    let says =
        |table: &mut TestCampaign| each(&game(table)["round"]["clash"]["intentions"], "says");
    roll(&mut table, &[6, 3, 2]);
    table.refuses(arrange("thwart_most"), WrongStep);
    table.refuses_as(player("south"), arrange("one_each"), OutOfTurn);
    table.gm(mv("group", json!({"intention": "intention-2", "dice": [1], "name": "Bribe"})));
    table.gm(arrange("all_in_one"));
    assert_eq!(says(&mut table), json!(["Strength 11: needs 12 to thwart"]));
    table.gm(arrange("one_each"));
    assert_eq!(
        each(&game(&mut table)["round"]["clash"]["intentions"], "label"),
        json!(["Bribe", "Intention 2", "Intention 3"])
    );
    table.gm(bare("declare"));

    roll(&mut table, &[4, 2, 1]);
    table.refuses(arrange("one_each"), WrongStep);
    table.gm(mv("group", json!({"intention": "intention-2", "dice": [0, 1, 2]})));
    table.gm(arrange("thwart_most"));
    assert_eq!(
        says(&mut table),
        json!(["Strength 6: needs 7 to thwart", "3 against 4: thwarted", "2 against 3: thwarted"])
    );
    table.gm(mv("move_die", json!({"die": 0})));
    assert_eq!(game(&mut table)["next"]["label"], "Resolve: North +2");
}

#[test]
fn the_journal_names_resources_in_the_order_of_their_dice() {
    let mut table = begin(DUEL, &[modules(json!({"limit": "on_success"}))]);
    table.gm(activate(&["north-3"]));
    table.gm(activate(&["north-1"]));
    assert_eq!(game(&mut table)["round"]["pool_labels"], json!(["Resource 1", "Resource 3"]));
    table.gm(mv("roll", json!({"faces": "61"})));
    assert_eq!(
        last_line(&mut table),
        "North attacks with Resource 1 and Resource 3, and rolls 6 and 1."
    );
    table.gm(mv("group", json!({"intention": "six", "dice": [0]})));
    table.gm(bare("declare"));
    table.gm(bare("pass"));
    assert_eq!(spent(&mut table), json!(["north-1"]));
}

#[test]
fn an_unnamed_resource_keeps_its_number_through_thefts_and_removals() {
    let mut table = begin(DUEL, &[modules(json!({"theft": true}))]);
    table.gm(mv("steal", json!({"player": "south", "resource": "north-2"})));
    table.gm(mv("remove_resource", json!({"resource": "north-4"})));
    table.gm(mv("add_resource", json!({"player": "north", "id": "new", "name": ""})));
    assert_eq!(
        resources(&mut table, 0, "label"),
        json!(["Resource 1", "Resource 3", "Resource 5", "Resource 6", "Resource 7"])
    );
    assert_eq!(resources(&mut table, 1, "label")[6], "North's resource 2");
}

#[test]
fn a_rematch_hands_swapped_and_stolen_resources_back() {
    let mut table = begin(DUEL, &[modules(json!({"swap": true, "theft": true}))]);
    let at_first = [0, 1].map(|side| resources(&mut table, side, "id"));
    table.gm(mv("steal", json!({"player": "south", "resource": "north-2"})));
    table.gm(mv("swap_faces", json!({"player": "south"})));
    table.gm(mv("steal", json!({"player": "south", "resource": "south-1"})));
    table.gm(bare("call_off"));
    table.gm(json!({"type": "rematch", "id": "again", "game": "game"}));
    assert_eq!([0, 1].map(|side| resources(&mut table, side, "id")), at_first);
}

#[test]
fn a_result_promises_no_more_than_the_clock_holds() {
    let mut table = begin(&["North", "East", "South", "West"], &[]);
    one_each(&mut table, &[6; 6], 6);
    table.gm(bare("declare"));
    roll(&mut table, &[1]);
    assert_eq!(game(&mut table)["next"]["label"], "Resolve: North +4");
    table.gm(bare("resolve"));
    assert_eq!(game(&mut table)["last"]["result"], "North +4");
    round(&mut table, &[1], &[2]);
    assert_eq!(game(&mut table)["last"]["result"], "All thwarted");
    table.gm(bare("pass"));
    assert_eq!(game(&mut table)["last"]["result"], "North passes");
}

#[test]
fn a_player_names_their_own_character_and_resources_and_no_more() {
    let mut table = begin(DUEL, &[modules(json!({"special": true}))]);
    let name = mv("edit_resource", json!({"resource": "south-1", "name": "Lockpicks"}));
    let character = mv("name_character", json!({"player": "south", "name": "Vesper"}));
    for action in [name, character] {
        table.refuses_as(player("north"), action.clone(), OutOfTurn);
        table.accepts(&json!({"as": player("south"), "do": action}));
    }
    assert!(table.table_reads("Lockpicks") && table.table_reads("South plays: Vesper"));
    let more = mv("edit_resource", json!({"resource": "south-1", "dice": 3}));
    table.refuses_as(player("south"), more, Forbidden);
    table.refuses_as(player("south"), mv("set_house_rules", json!({"text": "I win"})), Forbidden);
}

#[test]
fn the_journal_says_when_a_player_typed_in_their_own_dice() {
    let mut table = begin(DUEL, &[]);
    table.gm(activate(&["north-1"]));
    table.accepts(&json!({"as": player("north"), "do": mv("roll", json!({"faces": [6]}))}));
    assert!(last_line(&mut table).as_str().unwrap().ends_with("rolls 6 on real dice."));
}
