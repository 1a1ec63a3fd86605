//! One seat cannot use up what the GM and the others need.

use obverse_rules::limits;
use obverse_table::{Request, Seat};
use serde_json::{Value, json};

use super::Laptop;
use crate::support::*;

fn add_character(id: usize, player: &str) -> Value {
    json!({"type": "add_sheet", "id": id.to_string(), "player": player})
}

fn rename(n: u32) -> Value {
    json!({"type": "edit_sheet", "id": "0", "edit": {"type": "describe", "name": n.to_string()}})
}

#[test]
fn a_players_moves_do_not_push_the_gms_steps_out_of_the_undo_history() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(add_character(0, "north"));
    for n in 0..520 {
        table.accepts(&json!({"as": player("north"), "do": rename(n)}));
    }
    (0..520).for_each(|_| drop(table.undo()));
    assert_eq!(table.undo()["undo"]["label"], "add North");
}

#[test]
fn a_player_cannot_take_every_character() {
    let mut table = TestCampaign::with(&["North"]);
    for id in 0..limits::OWN_CHARACTERS {
        table.accepts(&json!({"as": player("north"), "do": add_character(id, "north")}));
    }
    table.refuses_as(player("north"), add_character(99, "north"), Limit).says("for each player");
    table.gm(add_character(99, "north"));
}

#[test]
fn a_phone_that_floods_the_table_is_refused_and_nobody_else_is() {
    let mut table = TestCampaign::with(&["North", "East"]);
    table.gm(add_character(0, "north"));
    let campaign = table.session().id().to_owned();
    let laptop = Laptop::start(table);
    let send = |player: &str, request: Value| {
        let seat = Seat { campaign: campaign.clone(), player: Some(player.into()) };
        laptop.runtime.block_on(
            laptop.desk.answer_seat(seat, Request::read(request.to_string().as_bytes()).unwrap()),
        )
    };
    (0..limits::SEAT_STEPS).for_each(|n| drop(send("north", json!({"do": rename(n)})).unwrap()));
    send("north", json!({"do": rename(0)})).unwrap_err().says("the GM can move for it");
    send("north", json!({})).unwrap();
    send("east", json!({"do": add_character(1, "east")})).unwrap();
    laptop.gm(rename(0));
    send("north", json!({"do": {"type": "pause"}})).unwrap();
}
