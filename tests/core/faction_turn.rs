//! A group's clocks, each moving by its own rule.

use serde_json::{Value, json};

use crate::{
    clock_edits::{change, filled},
    clock_prep::{edit, link, with},
    support::*,
};

const GROUP: &str = "Secret factions";

/// Guild steps by 2, Chapel by the usual 1, and Crown sits out. Riot is in no group.
fn factions() -> TestCampaign {
    let mut table = with(&[
        ("Guild", 4, "hidden"),
        ("Chapel", 8, "hidden"),
        ("Crown", 8, "hidden"),
        ("Riot", 4, "hidden"),
    ]);
    table.gm(change(&["guild", "chapel", "crown"], json!({"group": GROUP})));
    table.gm(rule("guild", json!({"type": "step", "by": 2})));
    table.gm(rule("crown", json!({"type": "step", "by": 0})));
    table
}

fn rule(id: &str, rule: Value) -> Value {
    change(&[id], json!({ "rule": rule }))
}

fn take(moves: Value) -> Value {
    json!({"type": "take_turn", "group": GROUP, "moves": moves})
}

fn preview(table: &mut TestCampaign, moves: Value) -> Value {
    table.look_up(json!({"type": "faction_turn", "group": GROUP, "moves": moves}))
}

#[test]
fn a_turn_is_one_undo_step_that_the_table_knows_nothing_of() {
    let mut table = factions();
    let before = (table.view("table"), table.recaps());
    assert_eq!(each(&preview(&mut table, Value::Null)["moves"], "to"), json!([2, 1, 0]));
    assert_eq!(filled(&mut table), json!([0, 0, 0, 0]));
    let view = table.gm(take(Value::Null));
    assert_eq!(view["undo"], json!({"label": "the turn of Secret factions", "witnessed": false}));
    assert_eq!(filled(&mut table), json!([2, 1, 0, 0]));
    assert_eq!((table.view("table"), table.recaps()), before);
    table.undo();
    assert_eq!(filled(&mut table), json!([0, 0, 0, 0]));
}

#[test]
fn adjusted_moves_say_what_the_table_would_see_before_it_does() {
    let mut table = factions();
    table.gm(link("guild", "riot", "reveal"));
    table.gm(link("guild", "crown", "tick"));
    table.gm(edit("chapel", json!({"visibility": "shown"})));
    let moves =
        json!([{"id": "guild", "by": 5}, {"id": "chapel", "by": 1}, {"id": "crown", "by": 2}]);
    let turn = preview(&mut table, moves.clone());
    assert_eq!(each(&turn["moves"], "to"), json!([4, 1, 3]));
    assert_eq!(each(&turn["moves"], "fills"), json!([true, false, false]));
    assert_eq!([&turn["reveals"], &turn["seen"]], [&json!(["Riot"]), &json!(["Chapel"])]);
    assert!(!table.table_reads("Riot"));
    table.gm(take(moves));
    assert_eq!(filled(&mut table), json!([4, 1, 3, 0]));
    assert!(table.table_reads("Riot"));
    assert!(!table.table_reads("Guild") && !table.table_reads(GROUP));
}

#[test]
fn a_chance_comes_up_as_often_as_it_says() {
    let mut table = factions();
    for (id, percent) in [("guild", 0), ("chapel", 25), ("crown", 100)] {
        table.gm(rule(id, json!({"type": "chance", "percent": percent, "by": 2})));
    }
    let mut moved = [0; 3];
    for _ in 0..400 {
        let turn = preview(&mut table, Value::Null);
        for (count, made) in moved.iter_mut().zip(list(&turn["moves"])) {
            *count += made["by"].as_i64().unwrap() / 2;
        }
    }
    assert!(matches!(moved, [0, 70..=130, 400]), "{moved:?}");
}

#[test]
fn senseless_rules_and_moves_are_refused() {
    let mut table = factions();
    table.refuses(rule("guild", json!({"type": "chance", "percent": 101, "by": 1})), Invalid);
    table.refuses(rule("guild", json!({"type": "step", "by": i64::MIN})), Limit);
    table.refuses(rule("guild", json!({"type": "roll", "roll": "nope", "steps": [1]})), NotFound);
    table.refuses(take(json!([{"id": "riot", "by": 1}])), Stale);
    table.refuses(take(json!([{"id": "guild", "by": 1}, {"id": "guild", "by": 1}])), Stale);
    table.refuses(json!({"type": "take_turn", "group": ""}), NotFound);
    let asked = json!({"as": "table", "ask": {"type": "faction_turn", "group": GROUP}});
    table.refuses_request(&asked, Forbidden);
}
