//! Shortening a late evening.

use serde_json::{Value, json};

use super::*;

fn skip(player: &str) -> Value {
    mv("skip_scene", json!({ "player": player }))
}

fn progress(table: &mut TestCampaign, act: usize) -> Value {
    let game = game(table, "table");
    list(&game["characters"]).iter().map(|c| c["scenes"][act]["progress"].clone()).collect()
}

#[test]
fn a_skipped_scene_gives_the_turn_on_and_empties_the_cup() {
    let mut table = before("add_dice", 2);
    table.refuses_as(player("north"), skip("north"), Forbidden);
    table.gm(skip("north"));
    assert_eq!(headline(&mut table), "East's first scene");
    assert!(table.table_reads("first scene is skipped"));
    table.refuses(skip("north"), WrongStep);
    table.gm(mv("frame", json!({"player": "east"})));
    let given = each(&game(&mut table, "gm")["cup"]["judges"], "given");
    assert_eq!(given, json!([false, false, false]));
}

#[test]
fn skipping_to_the_votes_keeps_what_was_rolled_and_can_be_undone() {
    let mut table = before("frame", 2);
    table.gm(mv("frame", json!({"player": "east"})));
    table.gm(real("72"));
    table.gm(mv("skip_to_votes", json!({})));
    assert_eq!(headline(&mut table), "The vote on North's INSTITUTION");
    assert_eq!(progress(&mut table, 0), json!(["played", "played", "skipped", "skipped"]));
    assert_eq!(progress(&mut table, 1), json!(["skipped", "skipped", "skipped", "skipped"]));
    assert_eq!(game(&mut table, "gm")["skips"], json!([]));
    table.refuses(mv("skip_to_votes", json!({})), WrongStep);
    table.undo();
    assert_eq!(headline(&mut table), "East's first scene");
}
