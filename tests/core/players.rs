use serde_json::json;

use crate::support::*;

#[test]
fn players_are_renamed_recoloured_reordered_and_removed() {
    let mut table = TestCampaign::with(&["North", "East", "South"]);
    table.gm(json!({"type": "edit_player", "id": "south", "name": "<b>x</b>", "colour": "sky"}));
    table.gm(json!({"type": "move_player", "id": "south", "to": 0}));
    table.gm(json!({"type": "remove_player", "id": "north"}));
    table.reopen();
    let players = table.view("table")["players"].clone();
    assert_eq!(each(&players, "name"), json!(["<b>x</b>", "East"]));
    assert_eq!(each(&players, "colour"), json!(["sky", "teal"]));
    assert_eq!(table.ask(&json!({"as": player("north")})).unwrap_err().code, NotFound);
    assert_eq!(each(&table.undo()["players"], "id"), json!(["south", "north", "east"]));
}

#[test]
fn a_player_can_leave_a_finished_game_but_not_one_in_play() {
    let mut table = TestCampaign::with(&["North", "South"]);
    let remove = json!({"type": "remove_player", "id": "north"});
    table.gm(json!({"type": "new_vis_a_vis", "id": "game", "players": ["north", "south"]}));
    table.gm(game_move("vis_a_vis", "begin", json!({})));
    table.refuses(remove.clone(), AgainstRules);
    table.gm(game_move("vis_a_vis", "call_off", json!({})));
    let view = table.gm(remove);
    assert_eq!(each(&view["players"], "id"), json!(["south"]));
    assert_eq!(view["games"][0]["title"], "North against South");
}

#[test]
fn the_fifty_first_player_is_refused() {
    let mut table = TestCampaign::new();
    for seat in 0..50 {
        table.seat(&[&format!("P{seat}")]);
    }
    table.refuses(json!({"type": "add_player", "id": "x", "name": "X"}), Limit).says("50 players");
}
