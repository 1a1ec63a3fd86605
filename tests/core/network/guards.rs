use obverse_table::PhonesRequest;
use serde_json::{Value, json};

use super::{
    Laptop,
    client::{Heard, Phone},
};
use crate::{mirror_match::before, support::*};

fn dice(judge: &str) -> Value {
    game_move("mirror_match", "add_dice", json!({"judge": judge, "player": "d4", "gm": "d6"}))
}

#[test]
fn a_phone_gets_its_own_players_view_and_the_display_link_the_tables() {
    let mut table = before("add_dice", 1);
    table.gm(add_clock("Mole", 4, "hidden"));
    let expected = [table.view(player("east")), table.view("table")];
    let laptop = Laptop::serving(table);
    assert_eq!([laptop.phone("east").view(), laptop.phone("").view()], expected);
}

#[test]
fn no_link_acts_as_the_gm_or_as_another_player() {
    let laptop = Laptop::serving(before("add_dice", 1));
    laptop.gm(json!({"type": "add_note", "id": "plan", "body": "Private"}));
    let (east, display) = (laptop.phone("east"), laptop.phone(""));
    laptop.gm(json!({"type": "pass_laptop", "game": "game", "to": "east"}));
    let before = (laptop.screen(), laptop.table.bytes());
    let faces = json!({"player": [1], "gm": [1]});
    for request in [
        json!({"as": "gm"}),
        json!({"as": player("south")}),
        json!({"as": "gm", "do": {"type": "undo"}}),
        json!({"do": {"type": "undo"}}),
        json!({"do": add_clock("Alarm", 4, "shown")}),
        json!({"do": dice("south")}),
        json!({"do": game_move("mirror_match", "abandon", json!({}))}),
        json!({"do": game_move("mirror_match", "roll_faces", faces)}),
        json!({"do": {"type": "take_laptop_back"}}),
        json!({"do": {"type": "claim_laptop"}}),
        json!({"do": {"type": "hand_on"}}),
        json!({"ask": {"type": "search", "text": "a"}}),
        json!({"ask": {"type": "note", "id": "plan"}}),
        json!([]),
    ] {
        for link in [&east, &display] {
            let reply = link.post(&request);
            assert_eq!((&reply["ok"], &reply["view"]), (&json!(false), &Value::Null), "{request}");
        }
    }
    assert_eq!(display.post(&json!({"do": {"type": "pause"}}))["ok"], false);
    assert!(before == (laptop.screen(), laptop.table.bytes()));
    assert_eq!(
        laptop.runtime.block_on(laptop.phones.link(Some("east".into()))).unwrap_err().code,
        Forbidden
    );
    east.does(dice("east"));
}

#[test]
fn a_wrong_token_host_origin_or_size_is_turned_away_and_play_goes_on() {
    let laptop = Laptop::serving(TestCampaign::with(&["North"]));
    let north = laptop.phone("north");
    let pause = r#"{"do":{"type":"pause"}}"#;
    let good = north.request("POST /play", "", pause);
    let host = north.address.to_string();
    let long = pause.to_owned() + &" ".repeat(70_000);
    let unmeasured = good.replace("Content-Length: 23", "Transfer-Encoding: chunked");
    for (request, status) in [
        (good.replace(&north.token, &"0".repeat(32)), 401),
        (good.replace(&north.token, ""), 401),
        (good.replace("Authorization", "X-Other"), 401),
        (good.replace(&host, "table.example"), 403),
        (good.replace(&host, &format!("table.example:{}", north.address.port())), 403),
        (north.request("POST /play", "Origin: http://table.example\r\n", pause), 403),
        (north.request("POST /play", "Origin: null\r\n", pause), 403),
        (north.request("GET /", "", "").replace(&host, "table.example"), 403),
        (north.request("POST /play", "", &long), 413),
        (good.replace("Length: 23", "Length: 9000000000"), 413),
        (unmeasured.replace(pause, &format!("{:x}\r\n{long}\r\n0\r\n\r\n", long.len())), 413),
        (north.request("GET /view", &format!("X: {}\r\n", "x".repeat(40_000)), ""), 431),
    ] {
        assert_eq!(north.send(&request).status, status, "{:.200}", request);
    }
    assert_eq!(north.view()["paused"], false);
    let own = format!("Origin: http://{host}\r\n");
    assert_eq!(north.send(&north.request("POST /play", &own, pause)).json()["ok"], true);
}

#[test]
fn a_flood_from_one_seat_or_from_strangers_leaves_the_others_playing() {
    let laptop = Laptop::serving(TestCampaign::with(&["North", "East"]));
    let (north, east) = (laptop.phone("north"), laptop.phone("east"));
    let flood = north.request("POST /play", "", "{}");
    let sent: Vec<_> = (0..100).map(|_| north.begin(&flood).unwrap()).collect();
    let heard = sent.into_iter().filter_map(|stream| Heard::read(stream).ok());
    assert!(heard.filter(|heard| heard.status == 429).count() > 0);

    let idlers: Vec<_> = (0..300).map(|_| north.begin("GET / HT").unwrap()).collect();
    east.does(json!({"type": "pause"}));
    laptop.gm(add_clock("Alarm", 4, "shown"));
    assert_eq!(each(&east.view()["clocks"], "name"), json!(["Alarm"]));
    assert!(Heard::read(idlers.into_iter().next().unwrap()).is_err());
}

#[test]
fn half_a_head_or_half_a_body_gets_408_and_an_idle_connection_is_only_closed() {
    let laptop = Laptop::serving(TestCampaign::with(&["North"]));
    let north = laptop.phone("north");
    let whole = north.request("POST /play", "", r#"{"do":{"type":"pause"}}"#);
    let begun =
        [&whole[..30], &whole[..whole.len() - 5], ""].map(|part| north.begin(part).unwrap());
    let statuses = begun.map(|stream| Heard::read(stream).ok().map(|heard| heard.status));
    assert_eq!(statuses, [Some(408), Some(408), None]);
    assert_eq!(north.view()["paused"], false);
}

#[test]
fn a_waiting_phone_hears_of_a_public_change_and_not_of_a_hidden_one() {
    let laptop = Laptop::serving(TestCampaign::with(&["North"]));
    let north = laptop.phone("north");
    let waiting = north.poll();
    laptop.gm(add_clock("Mole", 4, "hidden"));
    assert_eq!(Heard::read(waiting).unwrap().status, 304);

    let held = format!("If-None-Match: {}\r\n", north.get("/view").tag());
    laptop.gm(add_clock("Alarm", 4, "shown"));
    let heard = north.send(&north.request("GET /view", &held, ""));
    assert_eq!(each(&heard.json()["view"]["clocks"], "name"), json!(["Alarm"]));
}

#[test]
fn a_phone_reads_only_shared_notes_and_their_pictures() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(json!({"type": "add_note", "id": "map"}));
    let picture = table.add_picture("map", "marsh");
    let laptop = Laptop::serving(table);
    let north = laptop.phone("north");
    let pictures = north.get("/view").json()["pictures"].as_str().unwrap().to_owned();
    let read = |id: &str| north.post(&json!({"ask": {"type": "note", "id": id}})).to_string();
    assert_eq!(read("map"), read("nope").replace("nope", "map"));
    assert_eq!(north.get(&format!("{pictures}{picture}")).status, 404);

    laptop.gm(json!({"type": "edit_note", "id": "map", "shared": true}));
    assert!(read("map").contains(&picture));
    let fitted = north.get(&format!("{pictures}{picture}")).body;
    assert!(fitted.contains("IHDR") && !fitted.contains("marsh"));
    assert_eq!(north.get(&format!("/pictures/wrong/{picture}")).status, 401);
    let token = pictures.split('/').nth(2).unwrap().into();
    assert_eq!(Phone { token, ..north }.get("/view").status, 401);
}

#[test]
fn a_revoked_link_or_a_removed_player_has_no_seat() {
    let laptop = Laptop::serving(TestCampaign::with(&["North", "East"]));
    let (north, east) = (laptop.phone("north"), laptop.phone("east"));
    let waiting = north.poll();
    let player = Some("north".into());
    laptop.switch(PhonesRequest::Revoke { player });
    laptop.gm(add_clock("Alarm", 4, "shown"));
    assert_ne!(Heard::read(waiting).unwrap().status, 200);
    assert_eq!(north.get("/view").status, 401);
    assert_eq!(laptop.phone("north").view()["you"]["name"], "North");

    laptop.gm(json!({"type": "remove_player", "id": "east"}));
    assert_eq!(east.get("/view").status, 401);
    laptop.gm(json!({"type": "undo"}));
    assert_eq!(east.view()["you"]["name"], "East");
}
