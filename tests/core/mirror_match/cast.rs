//! Absent, late and leaving players.

use serde_json::{Value, json};

use super::*;

fn mark(player: &str, presence: &str) -> Value {
    mv("mark", json!({"player": player, "presence": presence}))
}

fn play_scene(table: &mut TestCampaign, player: &str) {
    table.gm(mv("frame", json!({ "player": player })));
    table.gm(real("86"));
    table.gm(finish());
}

#[test]
fn an_absent_players_vote_is_skipped_and_their_story_waits() {
    let mut table = before("frame", 8);
    table.gm(mark("west", "absent"));
    assert_eq!(headline(&mut table), "The vote on North's INSTITUTION");
    table.refuses(mv("vote", json!({"voter": "west", "aye": true})), AgainstRules);
    for voter in ["east", "south"] {
        table.gm(mv("vote", json!({"voter": voter, "aye": true})));
    }
    table.gm(finish());
    table.gm(mark("west", "present"));
    assert_eq!(headline(&mut table), "West's second scene");
    let tally = game(&mut table, "table")["characters"][0]["impeded"].take();
    assert_eq!(tally, json!({"ayes": 2, "of": 2, "closed": true}));
}

#[test]
fn a_latecomer_gets_a_dream_a_place_in_the_deal_and_scenes() {
    let mut table = before("roll_real", 5);
    table.seat(&["Up"]);
    table.gm(mv("join", json!({"player": "up"})));
    assert_eq!(headline(&mut table), "North's second scene");
    table.refuses(dice("up", "d4", "d4"), AgainstRules);
    table.gm(real("39"));
    table.gm(finish());
    assert_eq!(headline(&mut table), "Up's dream");
    table.gm(mv("set_institution", json!({"player": "up", "high": "HASTE/patience"})));
    table.gm(mv("set_secret", json!({"player": "up", "high": "SLY/open"})));
    table.gm(finish());
    let old = holders(&mut table);
    table.gm(mv("deal", json!({})));
    let new = holders(&mut table);
    let moved: Vec<usize> = (0..4).filter(|&seat| old[seat] != new[seat]).collect();
    assert_eq!(moved.len(), 1);
    assert_eq!((&new[moved[0]], &new[4]), (&json!("up"), &old[moved[0]]));
    table.gm(finish());
    assert_eq!(headline(&mut table), "Up's first scene");
    play_scene(&mut table, "up");
    assert_eq!(headline(&mut table), "East's second scene");
}

#[test]
fn a_leavers_card_passes_on_and_they_read_no_more() {
    let mut table = before("vote", 1);
    table.refuses(json!({"type": "remove_player", "id": "east"}), AgainstRules);
    table.gm(mark("east", "left"));
    assert_eq!(holders(&mut table), json!(["south", null, "west", "north"]));
    let view = table.view(player("east")).to_string();
    assert!(SECRETS.iter().all(|words| !view.contains(words)));
    table.gm(json!({"type": "remove_player", "id": "east"}));
    assert_eq!(game(&mut table, "gm")["characters"][1]["player"]["name"], "East");
}

#[test]
fn a_leavers_card_never_goes_to_its_subject() {
    let mut table = before("deal", 1);
    let pairs = [["north", "east"], ["east", "north"], ["south", "west"], ["west", "south"]];
    let holdings = pairs.map(|[of, to]| json!({"subject": of, "holder": to}));
    table.gm(mv("deal", json!({ "holdings": holdings })));
    table.gm(finish());
    table.gm(mark("east", "left"));
    let lawful = [json!(["west", null, "north", "south"]), json!(["south", null, "west", "north"])];
    assert!(lawful.contains(&holders(&mut table)));
    table.gm(mark("south", "absent"));
    table.refuses(mark("west", "left"), AgainstRules);
}

#[test]
fn the_gm_is_told_of_every_paper_card_that_a_leaver_moves() {
    let mut table = before("frame", 1);
    table.gm(mark("east", "left"));
    let told = ["North's SECRET goes to South.", "East's SECRET goes back to the GM, face down."];
    assert_eq!(game(&mut table, "gm")["handovers"], json!(told));
    table.gm(mv("frame", json!({"player": "north"})));
    assert_eq!(game(&mut table, "gm")["handovers"], json!([]));
}

#[test]
fn a_leavers_card_never_goes_to_a_player_who_is_away() {
    let mut table = before("frame", 1);
    table.gm(mark("south", "absent"));
    table.gm(mark("east", "left"));
    assert_eq!(holders(&mut table), json!(["west", null, null, "north"]));
    table.gm(mark("south", "present"));
    table.gm(mv("deal", json!({})));
    assert!(list(&holders(&mut table)).contains(&json!("south")));
}

#[test]
fn the_burning_is_not_offered_while_an_away_players_story_is_unfinished() {
    let mut table = before("destroy_secrets", 1);
    table.undo();
    table.gm(mark("west", "absent"));
    assert_eq!(headline(&mut table), "Waiting for West to finish");
    assert_eq!(game(&mut table, "gm")["next"]["label"], "West is back");
    table.gm(mark("west", "present"));
    table.gm(finish());
    assert_eq!(game(&mut table, "gm")["next"]["move"]["type"], "destroy_secrets");
}

#[test]
fn a_returning_player_waits_for_a_tied_interlude() {
    let mut table = before("count_votes", 1);
    table.gm(mark("west", "absent"));
    while game(&mut table, "gm")["phase"] != "interludes" {
        let game = game(&mut table, "gm");
        let (player, question) = (&game["active"], &game["vote"]["question"]);
        table.gm(mv("count_votes", json!({"player": player, "question": question, "ayes": 0})));
        table.gm(finish());
    }
    table.gm(real("44"));
    table.gm(mark("west", "present"));
    assert_eq!(headline(&mut table), "North's interlude");
    table.gm(real("41"));
    table.gm(finish());
    assert_eq!(headline(&mut table), "The vote on West's INSTITUTION");
}

#[test]
fn a_sixth_player_is_told_why_they_cannot_join() {
    let mut table = before("frame", 1);
    table.seat(&["Up", "Down"]);
    table.gm(mv("join", json!({"player": "up"})));
    let offers = game(&mut table, "gm")["offers"].take();
    let join = list(&offers).iter().find(|offer| offer["label"] == "Down joins").unwrap();
    assert!(join["blocked"].as_str().unwrap().contains("three to five"));
}

#[test]
fn a_player_names_their_own_character_and_no_other() {
    let mut table = before("frame", 1);
    let name = mv("name_character", json!({"player": "north", "name": "Ines"}));
    table.refuses_as(player("east"), name.clone(), OutOfTurn);
    table.accepts(&json!({"as": player("north"), "do": name}));
    assert_eq!(game(&mut table, "table")["characters"][0]["name"], "Ines");
}
