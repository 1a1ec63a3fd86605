//! What a player does outside any game: rolling in the tray, and ticking what is theirs.

use serde_json::{Value, json};

use crate::support::*;

fn north_does(table: &mut TestCampaign, action: Value) -> Value {
    table.accepts(&json!({"as": player("north"), "do": action}))
}

fn give(table: &mut TestCampaign, id: &str, owner: &str) {
    table.gm(json!({"type": "change_clocks", "ids": [id], "change": {"owner": owner}}));
}

#[test]
fn a_player_rolls_openly_and_only_as_themselves() {
    let mut table = TestCampaign::with(&["North", "East"]);
    for kind in ["roll_dice", "roll_tray"] {
        let view = north_does(&mut table, json!({"type": kind, "line": "2d6 sneak"}));
        assert_eq!(view["tray"]["who"]["name"], "North");
    }
    assert!(table.table_reads("North rolls 2d6 (sneak)"));
    for more in [json!({"who": "east"}), json!({"private": true}), json!({"faces": [6, 6]})] {
        let mut roll = json!({"type": "roll_dice", "line": "2d6"});
        roll.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        table.refuses_as(player("north"), roll, Forbidden);
    }
    let roll = json!({"type": "roll_dice", "line": "d6"});
    table.refuses_as("table", roll.clone(), Forbidden);
    table.gm(json!({"type": "pause"}));
    table.refuses_as(player("north"), roll, WrongStep);
}

#[test]
fn only_a_shared_roll_can_be_seen_or_rolled() {
    let mut table = TestCampaign::with(&["North"]);
    let add = json!({"type": "add_saved_roll", "id": "own", "name": "Betrayal", "line": "d8"});
    let roll = |id| json!({"type": "roll_dice", "roll": id});
    let share = |id, shared| json!({"type": "share_saved_roll", "id": id, "shared": shared});
    table.gm(add.clone());
    assert!(!table.table_reads("Betrayal"));
    let unshared = table.refuses_as(player("north"), roll("own"), Forbidden);
    assert_eq!(unshared, table.refuses_as(player("north"), roll("none"), Forbidden));

    table.gm(share("own", true));
    table.gm(share("highest-d6", true));
    table.reopen();
    assert_eq!(
        each(&table.view(player("north"))["saved_rolls"], "id"),
        json!(["highest-d6", "own"])
    );
    assert!(north_does(&mut table, roll("highest-d6"))["tray"]["outcome"].is_string());
    table.gm(share("highest-d6", false));
    table.refuses_as(player("north"), roll("highest-d6"), Forbidden);

    // A new roll with an old one's id is not shared.
    table.gm(json!({"type": "remove_saved_roll", "id": "own"}));
    table.gm(add);
    assert!(!table.table_reads("Betrayal"));
    table.refuses(share("none", true), NotFound);
}

#[test]
fn a_player_ticks_only_their_own_shown_clocks_and_learns_of_no_other() {
    let mut table = TestCampaign::with(&["North", "East"]);
    table.gm(json!({"type": "jot_tracker", "id": "coin", "line": "Coin 1", "shape": "counter"}));
    give(&mut table, "coin", "north");
    for (name, visibility, owner) in [
        ("Own", "shown", "north"),
        ("Theirs", "shown", "east"),
        ("Masked", "masked", "north"),
        ("Hidden", "hidden", "north"),
        ("Archived", "shown", "north"),
    ] {
        table.gm(add_clock(name, 4, visibility));
        give(&mut table, &name.to_lowercase(), owner);
    }
    table.gm(json!({"type": "edit_clock", "id": "archived", "archived": true}));
    assert_eq!(north_does(&mut table, tick("own", 1))["clocks"][0]["filled"], 1);
    assert_eq!(north_does(&mut table, tick("coin", -5))["trackers"][0]["value"], -4);
    assert!(table.table_reads("Coin falls to −4."));

    let missing = table.refuses_as(player("north"), tick("none", 1), Forbidden);
    for id in ["theirs", "masked", "hidden", "archived"] {
        assert_eq!(table.refuses_as(player("north"), tick(id, 1), Forbidden), missing);
    }
    table.gm(json!({"type": "pause"}));
    table.refuses_as(player("north"), tick("own", 1), WrongStep);
}

#[test]
fn a_players_roll_does_not_displace_a_slip() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(add_clock("Traitor", 4, "shown"));
    north_does(&mut table, json!({"type": "roll_dice", "line": "d6"}));
    let view = table.gm(json!({"type": "take_back"}));
    assert!(view["tray"].is_object() && !table.table_reads("Traitor"));

    north_does(&mut table, json!({"type": "roll_dice", "line": "d6 # rude"}));
    table.gm(json!({"type": "take_back"}));
    assert!(!table.table_reads("rude"));
}
