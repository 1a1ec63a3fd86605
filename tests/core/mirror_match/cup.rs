use serde_json::{Value, json};

use super::*;

fn given(table: &mut TestCampaign) -> Value {
    each(&game(table, "table")["cup"]["judges"], "given")
}

fn first_roll(table: &mut TestCampaign) -> Value {
    game(table, "gm")["characters"][0]["scenes"][0]["rolls"][0].take()
}

#[test]
fn only_judges_add_dice_and_only_once() {
    let mut table = before("add_dice", 1);
    let roll = mv("roll", json!({}));
    table.refuses(roll.clone(), AgainstRules);
    table.refuses_as(player("north"), dice("north", "d4", "d4"), AgainstRules).says("in the scene");
    table.refuses_as(player("north"), dice("east", "d4", "d4"), OutOfTurn);
    table.refuses(dice("east", "d12", "d4"), AgainstRules);
    table.gm(dice("east", "d4", "d6"));
    table.refuses(dice("east", "d4", "d6"), AgainstRules).says("in already");
    table.refuses_as(player("north"), roll, WrongStep).says("Wait for the dice of South and West");
    assert!(game(&mut table, "gm")["next"]["label"].to_string().contains("not anonymous"));
    table.refuses(mv("roll_faces", json!({"player": [4], "gm": [7]})), BadFaces);
    table.gm(mv("empty_cup", json!({})));
    assert_eq!(given(&mut table), json!([false, false, false]));
    assert_eq!(game(&mut table, "gm")["cup"]["emptied"], false);
}

#[test]
fn an_unrolled_cup_shows_and_stores_nothing_of_its_dice() {
    let fill = |player_die: &str, gm_die: &str| {
        let mut table = before("add_dice", 1);
        let stored = table.dump();
        table.gm(dice("east", player_die, gm_die));
        table.gm(dice("west", player_die, gm_die));
        assert_ne!(stored, table.dump());
        let views = [json!("gm"), json!("table"), player("north"), player("east")];
        (views.map(|viewer| table.view(viewer)), table.dump())
    };
    assert_eq!(fill("d4", "d10"), fill("d8", "d6"));
}

#[test]
fn a_restart_empties_the_cup_and_says_so() {
    let mut table = before("add_dice", 3);
    assert_eq!(given(&mut table), json!([true, true, false]));
    table.reopen();
    assert_eq!(given(&mut table), json!([false, false, false]));
    assert_eq!(game(&mut table, "table")["cup"]["emptied"], true);
    table.gm(dice("west", "d4", "d6"));
    assert_eq!(game(&mut table, player("east"))["cup"]["emptied"], true, "why East is asked again");
    table.gm(mv("empty_cup", json!({})));
    table.gm(dice("east", "d4", "d6"));
    assert_eq!(game(&mut table, "table")["cup"]["emptied"], false);
}

#[test]
fn the_roll_is_one_undo_step_that_leaves_an_empty_cup() {
    let mut table = before("roll_faces", 1);
    table.gm(add_clock("Alarm", 6, "shown"));
    assert_eq!(table.undo()["undo"]["label"], "frame North's first scene");
    assert_eq!(given(&mut table), json!([true, true, true]));
    table.gm(mv("roll", json!({})));
    let rolled = first_roll(&mut table);
    let view = table.undo();
    let line = &list(&view["journal"]).last().unwrap()["text"];
    assert_eq!(line, "The GM took back the roll in North's first scene.");
    assert_eq!(given(&mut table), json!([false, false, false]));
    table.redo();
    assert_eq!(first_roll(&mut table), rolled);
}

#[test]
fn a_tie_starts_an_empty_cup_in_the_same_scene() {
    let mut table = before("roll_faces", 1);
    table.gm(mv("roll_faces", json!({"player": "4 2 1", "gm": "144"})));
    assert_eq!(headline(&mut table), "North's first scene");
    assert_eq!(given(&mut table), json!([false, false, false]));
    assert_eq!(each(&first_roll(&mut table)["dice"][1], "face"), json!([4, 4, 1]));
}

#[test]
fn a_veiled_cup_keeps_only_the_two_highest_numbers() {
    let mut table = before("roll_faces", 1);
    table.gm(mv("set_settings", json!({"settings": {"veiled_cup": true}})));
    table.gm(mv("roll_faces", json!({"player": [3, 8, 5], "gm": [6, 2, 4]})));
    table.gm(mv("set_settings", json!({"settings": {}})));
    let roll = first_roll(&mut table);
    assert_eq!((&roll["highest"], &roll["dice"]), (&json!([8, 6]), &json!([[], []])));
}

#[test]
fn a_judge_rates_by_the_card_they_hold_and_the_institution_that_is_set() {
    let mut table = before("add_dice", 1);
    let judging = |table: &mut TestCampaign| game(table, player("west"))["cup"]["judging"].take();
    assert_eq!(judging(&mut table), json!({"secret": "south", "institution": "north"}));
    table.gm(mv("set_settings", json!({"settings": {"own_institution": true}})));
    assert_eq!(judging(&mut table), json!({"secret": "south", "institution": "west"}));
}

#[test]
fn the_table_is_not_asked_to_judge_until_the_conflict_is_called() {
    let mut table = before("add_dice", 1);
    let called = |table: &mut TestCampaign| game(table, "table")["cup"]["called"].take();
    assert_eq!(called(&mut table), false);
    table.gm(mv("call_conflict", json!({})));
    assert_eq!(called(&mut table), true);
    table.gm(real("44"));
    assert_eq!(called(&mut table), false);
    table.gm(dice("east", "d4", "d6"));
    assert_eq!(called(&mut table), true);
}

#[test]
fn with_a_real_cup_no_phone_is_asked_for_dice_or_a_roll() {
    let mut table = before("add_dice", 1);
    table.gm(mv("set_settings", json!({"settings": {"real_cup": true}})));
    assert!(is_null(&game(&mut table, player("east"))["cup"], "judging"));
    assert!(is_null(&game(&mut table, player("north")), "next"));
}
