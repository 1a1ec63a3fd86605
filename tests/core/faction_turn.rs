//! A group's clocks, each moving by its own rule.

use std::collections::BTreeSet;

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

#[test]
fn a_saved_rolls_band_picks_the_step() {
    let mut table = factions();
    let by_roll = |roll: &str, line: &str, steps: &[i64]| {
        rule("chapel", json!({"type": "roll", "roll": roll, "line": line, "steps": steps}))
    };
    table.refuses(by_roll("highest-d6", "3", &[1, 2]), Invalid);
    table.refuses(by_roll("highest-d6", "3d", &[1, 2, 3, 5]), Invalid);
    table.gm(by_roll("highest-d6", "3", &[1, 2, 3, 5]));
    let mut met = BTreeSet::new();
    for _ in 0..150 {
        let made = preview(&mut table, Value::Null)["moves"][1].take();
        let total = made["why"].as_str().unwrap()["Rolled ".len()..][..1].parse::<u8>().unwrap();
        met.insert((total, made["by"].as_i64().unwrap()));
    }
    met.remove(&(1, 1));
    assert_eq!(Vec::from_iter(met), [(2, 1), (3, 1), (4, 2), (5, 2), (6, 3), (6, 5)]);
    assert!(is_null(&table.gm(take(Value::Null)), "tray"));
}

#[test]
fn a_clock_whose_roll_has_changed_or_gone_holds_still_and_says_why() {
    let add_band = json!({"type": "edit_saved_roll", "id": "r", "edit": {"type": "add_band"}});
    let remove = json!({"type": "remove_saved_roll", "id": "r"});
    for (change, why) in [(add_band, "has 2 bands"), (remove, "no longer exists")] {
        let mut table = factions();
        let bands = json!([{"label": "Onward"}]);
        table.gm(
            json!({"type": "add_saved_roll", "id": "r", "name": "R", "line": "d6", "bands": bands}),
        );
        table.gm(rule("chapel", json!({"type": "roll", "roll": "r", "steps": [3]})));
        assert_eq!(each(&preview(&mut table, Value::Null)["moves"], "by"), json!([2, 3, 0]));
        table.gm(change);
        let moves = preview(&mut table, Value::Null)["moves"].take();
        assert_eq!(each(&moves, "by"), json!([2, 0, 0]));
        assert!(moves[1]["why"].as_str().unwrap().contains(why), "{moves}");
    }
}
