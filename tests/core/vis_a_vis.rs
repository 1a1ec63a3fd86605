use serde_json::{Value, json};

use crate::support::*;

pub fn mv(name: &str, fields: Value) -> Value {
    game_move("vis_a_vis", name, fields)
}

pub fn bare(name: &str) -> Value {
    mv(name, json!({}))
}

pub fn game(table: &mut TestCampaign) -> Value {
    table.view("gm")["games"][0]["vis_a_vis"].clone()
}

/// How far each clock of the race is filled, the lone player's first.
pub fn score(table: &mut TestCampaign) -> Value {
    let sides = game(table)["sides"].clone();
    list(&sides)
        .iter()
        .flat_map(|side| list(&side["clocks"]))
        .map(|c| c["filled"].clone())
        .collect()
}

/// The ids of the spent resources.
pub fn spent(table: &mut TestCampaign) -> Value {
    let sides = game(table)["sides"].clone();
    let rivals = list(&sides).iter().flat_map(|side| list(&side["rivals"]));
    let resources = rivals.flat_map(|rival| list(&rival["resources"]));
    resources.filter(|r| r["spent"] == true).map(|r| r["id"].clone()).collect()
}

/// A game that North opens, after these set-up moves.
pub fn begin(names: &[&str], set_up: &[Value]) -> TestCampaign {
    let mut table = TestCampaign::with(names);
    let players: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    table.gm(json!({"type": "new_vis_a_vis", "id": "game", "players": players}));
    table.gm(mv("choose_first", json!({"player": "north"})));
    for action in set_up {
        table.gm(action.clone());
    }
    table.gm(bare("begin"));
    table
}

#[test]
fn the_worked_example_is_played_to_souths_win() {
    let mut table = TestCampaign::new();
    let mut rounds = Vec::new();
    for request in playthrough("vis-a-vis") {
        table.accepts(&request);
        if matches!(request["do"]["move"]["type"].as_str(), Some("resolve" | "pass")) {
            let says = each(&game(&mut table)["last"]["intentions"], "says");
            rounds.push(json!([says, score(&mut table), list(&spent(&mut table)).len()]));
        }
    }
    assert_eq!(
        json!(rounds),
        json!([
            [["8 against 8: succeeds", "3 against 5: thwarted"], [1, 0], 6],
            [
                ["1 against 2: thwarted", "1 unopposed: succeeds", "6 against 6: succeeds"],
                [1, 2],
                5
            ],
            [["5 unopposed: succeeds"], [2, 2], 0],
            [["6 against 6: succeeds", "7 unopposed: succeeds"], [2, 4], 6],
        ])
    );
    for viewer in [json!("gm"), json!("table"), player("north")] {
        assert_eq!(table.view(viewer)["games"][0]["headline"], "South wins");
    }
    table.gm(json!({"type": "put_away_game", "id": "duel"}));
    assert_eq!(table.view("table")["games"], json!([]));
    assert_eq!(table.view("gm")["put_away"][0]["status"], "finished");
}

#[test]
fn illegal_moves_are_refused_with_the_reason() {
    let mut table = begin(&["North", "South"], &[]);
    let activate = |ids: &[&str]| mv("activate", json!({ "resources": ids }));
    let group = |id: &str, dice: &[u8]| mv("group", json!({"intention": id, "dice": dice}));

    table.refuses(bare("roll"), AgainstRules).says("at least one resource");
    table.refuses(bare("resolve"), WrongStep).says("not time for that. North: choose resources");
    table.refuses(activate(&["south-1"]), OutOfTurn).says("belongs to South");
    table.refuses(activate(&["north-1", "north-1"]), AgainstRules).says("already in the pool");
    table
        .refuses(mv("size_clock", json!({"segments": 4})), WrongStep)
        .says("before the game begins");
    table.refuses_as(player("south"), bare("pass"), OutOfTurn).says("North's to make");
    table.refuses_as(player("north"), bare("call_off"), Forbidden);
    table.refuses_as("table", bare("pass"), Forbidden);

    table.accepts(&json!({"as": player("north"), "do": activate(&["north-1", "north-2"])}));
    table.refuses(mv("roll", json!({"faces": [7, 1]})), BadFaces).says("d6 cannot show 7");
    table.refuses(mv("roll", json!({"faces": "263"})), BadFaces).says("3 faces for 2 dice");
    table.gm(mv("roll", json!({"faces": "26"})));
    table.refuses(bare("roll"), WrongStep).says("not time for that");
    table.refuses(bare("declare"), AgainstRules).says("at least one die");
    table.refuses(group("a", &[]), AgainstRules).says("at least one die");
    table.refuses(group("a", &[0, 0]), AgainstRules).says("a die serves once");
    table.refuses(group("a", &[2]), NotFound).says("no die at place 2");
    table
        .refuses(mv("remove_resource", json!({"resource": "north-1"})), WrongStep)
        .says("in use this round");
    table.gm(group("a", &[0]));
    table.refuses(group("b", &[0]), AgainstRules).says("a die serves once");
    table.gm(bare("declare"));

    table.gm(activate(&["south-1"]));
    table.gm(bare("roll"));
    table.refuses(group("b", &[0]), NotFound).says("no intention");
    table.gm(bare("resolve"));
    table.refuses(activate(&["south-1"]), AgainstRules).says("is spent");
    table.gm(bare("call_off"));
    table.refuses(bare("pass"), WrongStep).says("game is over");
}

#[test]
fn a_game_needs_different_players_and_is_private_until_it_begins() {
    let mut table = TestCampaign::with(&["North", "South"]);
    let new = |players: &[&str]| json!({"type": "new_vis_a_vis", "id": "game", "players": players});
    table.refuses(new(&["north"]), AgainstRules);
    table.refuses(new(&["north", "north"]), Invalid);
    table.refuses(new(&["north", "west"]), NotFound);

    let before = table.view("table");
    let goal = mv("set_goal", json!({"player": "north", "goal": "Win"}));
    let unknown = table.refuses_as(player("north"), goal.clone(), NotFound);
    table.gm(new(&["north", "south"]));
    assert_eq!(table.refuses_as(player("north"), goal.clone(), NotFound), unknown);
    table.gm(goal);
    assert_eq!(table.view("table"), before);
    table.gm(bare("begin"));
    assert_eq!(table.view("table")["playing"], "game");
}

#[test]
fn undoing_a_roll_is_public_and_redo_brings_back_the_same_faces() {
    let mut table = begin(&["North", "South"], &[]);
    table.gm(mv("activate", json!({"resources": ["north-1", "north-2", "north-3", "north-4"]})));
    let rolled = table.gm(bare("roll"));
    table.undo();
    let lines = each(&table.view("table")["journal"], "text");
    assert!(lines.to_string().contains("The GM took back North's roll of"));
    table.reopen();
    assert_eq!(table.redo()["games"], rolled["games"]);
}

#[test]
fn a_pool_holds_fifty_dice() {
    let more =
        |n| mv("add_resource", json!({"player": "north", "id": format!("north-{n}"), "name": ""}));
    let mut table = begin(&["North", "South"], &(7..=51).map(more).collect::<Vec<_>>());
    let ids: Vec<String> = (1..=51).map(|n| format!("north-{n}")).collect();
    table.gm(mv("activate", json!({"resources": ids[..50]})));
    table.refuses(mv("activate", json!({"resources": ids[50..]})), Limit).says("at most 50 dice");
}
