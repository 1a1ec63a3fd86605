//! Wrong steps, and corrections.

use serde_json::json;

use super::*;

#[test]
fn it_takes_three_to_five_different_players() {
    let mut table = TestCampaign::with(&["A", "B", "C", "D", "E", "F"]);
    let new =
        |players: &[&str]| json!({"type": "new_mirror_match", "id": "game", "players": players});
    table.refuses(new(&["a", "b"]), AgainstRules);
    table.refuses(new(&["a", "b", "c", "d", "e", "f"]), AgainstRules).says("That is 6");
    table.refuses(new(&["a", "b", "a"]), Invalid);
    table.gm(new(&["a", "b", "c", "d", "e"]));
    table.refuses(mv("join", json!({"player": "f"})), AgainstRules).says("That is 6");
    table
        .refuses(game_move("vis_a_vis", "begin", json!({})), Invalid)
        .says("not a game of Vis-a-Vis");
}

#[test]
fn a_dream_needs_only_its_cards_and_a_like_institution_gets_a_nudge() {
    let mut table = before("set_institution", 2);
    table.refuses(finish(), AgainstRules).says("East's INSTITUTION");
    table.gm(mv("set_institution", json!({"player": "east", "high": "Greedy banks / thrift"})));
    table.refuses(finish(), AgainstRules).says("East's SECRET");
    let east = game(&mut table, "gm")["characters"][1].take();
    assert_eq!(east["institution"], json!({"high": "Greedy banks", "low": "thrift"}));
    assert_eq!(east["resembles"], json!(["North"]));
    table.gm(mv("set_institution", json!({"player": "east", "high": "GREEN TAPE"})));
    assert_eq!(game(&mut table, "gm")["characters"][1]["resembles"], json!([]));
    table.refuses(mv("set_secret", json!({"player": "north", "low": " "})), AgainstRules);
    table.refuses_as(player("east"), mv("set_secret", json!({"player": "east"})), Forbidden);
}

#[test]
fn a_deal_by_hand_gives_everyone_one_card_and_never_their_own() {
    let mut table = before("deal", 1);
    let deal = |holders: &[&str]| {
        let pairs = ["north", "east", "south", "west"].iter().zip(holders);
        let holdings: Vec<_> = pairs.map(|(of, to)| json!({"subject": of, "holder": to})).collect();
        mv("deal", json!({ "holdings": holdings }))
    };
    table.refuses(finish(), WrongStep);
    table
        .refuses(deal(&["north", "south", "west", "east"]), AgainstRules)
        .says("North cannot hold their own");
    table
        .refuses(deal(&["east", "north", "east", "south"]), AgainstRules)
        .says("East must hold exactly one");
    table.refuses(deal(&["east", "north"]), AgainstRules).says("Give South's SECRET");
    table.refuses(deal(&["east", "north", "west", "up"]), NotFound);
}

#[test]
fn a_random_deal_reaches_every_lawful_deal_and_no_other() {
    let mut table = before("deal", 1);
    let mut deals = std::collections::BTreeSet::new();
    for _ in 0..60 {
        table.gm(mv("deal", json!({})));
        let holders = holders(&mut table);
        let seats = ["north", "east", "south", "west"];
        assert!(seats.iter().zip(list(&holders)).all(|(of, to)| to != of));
        deals.insert(holders.to_string());
    }
    assert_eq!(deals.len(), 9);
}

#[test]
fn scenes_go_in_the_gms_order_and_nobody_gets_two_before_all_have_one() {
    let mut table = before("frame", 2);
    let frame = |player: &str| mv("frame", json!({ "player": player }));
    table.refuses(frame("north"), AgainstRules);
    table.refuses(real("86"), WrongStep);
    let early = json!({"player": "west", "act": "first", "title": "The ambush"});
    table.refuses(mv("word_scene", early.clone()), WrongStep);
    table.gm(frame("west"));
    table.gm(mv("word_scene", early));
    table.refuses(frame("east"), WrongStep).says("Finish West's scene first");
    table.refuses(finish(), WrongStep);
    table.gm(real("1010"));
    table.refuses(finish(), WrongStep);
    table.gm(real("10 1"));
    table.refuses(real("86"), WrongStep);
    table.gm(finish());
    assert_eq!(headline(&mut table), "East's first scene");
    table.refuses(mv("destroy_secrets", json!({})), WrongStep);
    table.refuses(json!({"type": "remove_game", "id": "game"}), AgainstRules);
}

#[test]
fn a_secrets_vote_starts_with_its_holder_and_skips_its_subject() {
    let mut table = before("count_votes", 5);
    let vote = |voter: &str| mv("vote", json!({"voter": voter, "aye": true}));
    assert_eq!(game(&mut table, "table")["awaited"], json!(["south", "west", "north"]));
    table.refuses(vote("east"), AgainstRules);
    table.refuses_as(player("west"), vote("west"), OutOfTurn);
    table.refuses_as(player("west"), vote("south"), OutOfTurn);
    table.accepts(&json!({"as": player("south"), "do": vote("south")}));
    table.refuses(finish(), WrongStep).says("Still to vote: West and North");
    let total =
        |ayes: u8| mv("count_votes", json!({"player": "east", "question": "same", "ayes": ayes}));
    table.refuses(total(4), AgainstRules).says("0 to 3");
}

#[test]
fn votes_can_be_corrected_until_their_interlude_is_rolled() {
    let mut table = before("roll_real", 11);
    let correct = |player: &str| {
        mv("count_votes", json!({"player": player, "question": "impeded", "ayes": 3}))
    };
    table.refuses(real("71"), BadFaces);
    table.refuses(correct("north"), WrongStep);
    table.gm(correct("south"));
    table.refuses(real("51"), BadFaces);
    let roll = mv("roll", json!({}));
    table.refuses_as(player("south"), roll.clone(), OutOfTurn);
    table.accepts(&json!({"as": player("west"), "do": roll}));
    let rolled = game(&mut table, "table")["characters"][2]["scenes"][2]["rolls"][0]["dice"].take();
    assert_eq!(each(&rolled[0], "die"), json!(["d4", "d4"]));
    assert_eq!(each(&rolled[1], "die"), json!(["d10"]));
}

#[test]
fn details_remember_whose_story_they_came_from() {
    let mut table = before("add_dice", 1);
    table.gm(mv("add_detail", json!({"id": "tram", "text": "The 9 tram"})));
    table.gm(mv("edit_detail", json!({"id": "tram", "text": "The 19 tram"})));
    let details = json!([{"id": "tram", "text": "The 19 tram", "story": "north"}]);
    assert_eq!(game(&mut table, "gm")["details"], details);
    table.gm(mv("remove_detail", json!({"id": "tram"})));
    assert_eq!(game(&mut table, "gm")["details"], json!([]));
}
