//! Which moves begin a new step, and what becomes of a move that arrives late.

use serde_json::{Value, json};

use crate::{
    mirror_match::{before, dice, finish, game, mv, real},
    support::*,
};

/// Plays a playthrough, and returns the types of the moves that did and did not change the step.
fn sorted_moves(name: &str) -> [Vec<String>; 2] {
    let (mut table, mut sorted) = (TestCampaign::new(), [Vec::new(), Vec::new()]);
    for request in playthrough(name) {
        let Some(name) = request["do"]["move"]["type"].as_str() else {
            table.accepts(&request);
            continue;
        };
        let before = table.step();
        table.accepts(&request);
        sorted[usize::from(table.step() == before)].push(name.to_owned());
    }
    sorted
}

#[test]
fn only_moves_that_change_what_a_move_means_begin_a_step() {
    let begin = "begin finish deal frame roll roll_real roll_faces vote destroy_secrets \
                 new_scene call set_stakes agree flip reflip accept wave_away \
                 pass declare resolve swap_faces steal";
    let either = ["aim", "count_votes"];
    for name in
        ["mirrormatch", "flip", "vis-a-vis", "vis-a-vis-face-swap", "vis-a-vis-three-on-one"]
    {
        let [changed, kept] = sorted_moves(name);
        let begins = |name: &String| begin.split(' ').any(|listed| listed == name);
        let wrong = changed.iter().filter(|m| !begins(m)).chain(kept.iter().filter(|m| begins(m)));
        let wrong: Vec<_> = wrong.filter(|name| !either.contains(&name.as_str())).collect();
        assert!(wrong.is_empty() && !changed.is_empty(), "{name}: {wrong:?}");
    }
}

#[test]
fn a_late_vote_is_not_counted_for_the_next_character() {
    let mut table = before("vote", 1);
    let voter = game(&mut table, "gm")["vote"]["speaker"].take();
    let late =
        json!({"step": table.step(), "do": mv("vote", json!({"voter": voter, "aye": true}))});
    let vote = game(&mut table, "gm");
    let count = json!({"player": vote["active"], "question": vote["vote"]["question"], "ayes": 0});
    table.gm(mv("count_votes", count));
    table.gm(finish());
    table.refuses_request(&late, Stale);
}

#[test]
fn judges_share_a_step_but_late_dice_miss_each_fresh_cup() {
    let mut table = before("add_dice", 1);
    let gives = |judge: &str, step: &Value| json!({"as": player(judge), "step": step, "do": dice(judge, "d6", "d6")});
    for fresh_cup in [real("4 4"), real("4 4"), mv("empty_cup", json!({}))] {
        let step = table.step();
        table.accepts(&gives("east", &step));
        table.accepts(&gives("south", &step));
        table.gm(fresh_cup);
        table.reopen();
        table.refuses_request(&gives("west", &step), Stale);
    }
}

#[test]
fn a_second_pass_is_stale_but_the_same_request_again_is_answered() {
    let mut table = TestCampaign::with(&["North", "South"]);
    table.gm(json!({"type": "new_vis_a_vis", "id": "game", "players": ["north", "south"]}));
    table.gm(game_move("vis_a_vis", "begin", json!({})));
    let mut pass = json!({"request": "a", "step": table.step(), "do": game_move("vis_a_vis", "pass", json!({}))});
    let first = table.accepts(&pass);
    assert_eq!(table.accepts(&pass), first);
    pass["request"] = "b".into();
    table.refuses_request(&pass, Stale);
    pass["do"] = json!({"type": "put_away_game", "id": "game"});
    table.refuses_request(&pass, Stale);
    pass["step"] = 7.into();
    table.refuses_request(&pass, BadRequest);
}

#[test]
fn a_stale_step_does_not_give_away_a_game_being_set_up() {
    let mut table = TestCampaign::with(&["North"]);
    let probe =
        json!({"as": player("north"), "step": "", "do": game_move("flip", "agree", json!({}))});
    let none = table.refuses_request(&probe, NotFound);
    table.gm(json!({"type": "new_flip", "id": "game"}));
    assert_eq!(table.refuses_request(&probe, NotFound), none);
}

#[test]
fn nobody_agrees_to_stakes_that_have_changed_or_retypes_agreed_ones() {
    let mut table = TestCampaign::new();
    let is_agreement = |request: &Value| request["do"]["move"]["type"] == "agree";
    for request in playthrough("flip").iter().take_while(|request| !is_agreement(request)) {
        table.accepts(request);
    }
    let agree = |step| json!({"step": step, "do": game_move("flip", "agree", json!({}))});
    let stakes = game_move("flip", "set_stakes", json!({"bad": "She drow"}));
    let seen = table.step();
    table.gm(stakes.clone());
    table.refuses_request(&agree(seen), Stale);
    let seen = table.step();
    table.accepts(&agree(seen.clone()));
    table.refuses_request(&json!({"step": seen, "do": stakes}), Stale);
}
