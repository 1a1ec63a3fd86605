use std::net::TcpStream;

use obverse_store::SeatKeys;
use obverse_table::{Format, LibraryRequest, PhonesRequest};
use serde_json::json;

use super::Laptop;
use crate::{mirror_match::before, support::*};

#[test]
fn seats_outlast_a_restart_and_no_token_is_in_the_campaign_or_its_export() {
    let laptop = Laptop::serving(TestCampaign::with(&["North"]));
    let north = laptop.phone("north");
    let sheet = json!({"type": "add_sheet", "id": "wren", "player": "north"});
    let request = json!({"do": sheet, "request": "once"});
    assert_eq!(north.post(&request)["ok"], true);

    let laptop = Laptop::start(laptop.quit());
    laptop.await_phones(|view| view.listening.is_some() || view.trouble.is_some());
    // Another test may have taken the port in between.
    laptop.switch(PhonesRequest::SwitchOn { address: "127.0.0.1".into() });
    let again = laptop.phone("north");
    assert_eq!(again.token, north.token);
    assert_eq!(again.post(&request)["ok"], true);
    assert_eq!(list(&laptop.screen()["view"]["sheets"]).len(), 1);

    let mut table = laptop.quit();
    table.reopen();
    assert!(!table.table().export(Format::Json).unwrap().contains(&north.token));
    let holders = table.files_holding(&[&north.token]);
    assert!(matches!(&holders[..], [only] if only.parent().unwrap().ends_with("seats")));
}

#[test]
fn nothing_listens_until_it_is_switched_on_nor_on_another_evening() {
    let is_off = |laptop: &Laptop| {
        let link = laptop.runtime.block_on(laptop.phones.link(None));
        link.is_err_and(|why| why.message.contains("Phones are off"))
    };
    let laptop = Laptop::start(TestCampaign::with(&["North"]));
    assert!(is_off(&laptop));
    // An address of its own, so that no other test's server can answer on it.
    laptop.switch(PhonesRequest::SwitchOn { address: LONELY.into() });
    let address = laptop.phone("north").address;
    laptop.switch(PhonesRequest::SwitchOff);
    assert!(is_off(&laptop) && TcpStream::connect(address).is_err());

    laptop.switch(PhonesRequest::SwitchOn { address: LONELY.into() });
    assert_eq!(laptop.phone("north").address, address);
    let campaign = laptop.host.watch_open().borrow().clone().unwrap();
    let manage = |request| laptop.runtime.block_on(laptop.host.manage(request)).unwrap();
    let reopen = || manage(LibraryRequest::Open { path: laptop.table.path() });
    let leave = || {
        manage(LibraryRequest::Create { title: "Other".into() });
        laptop.await_phones(|view| view.listening.is_none());
        assert!(TcpStream::connect(address).is_err());
    };
    leave();
    reopen();
    laptop.await_phones(|view| view.listening.is_some());
    leave();

    let mut keys = SeatKeys::load(&laptop.table.data_dir(), &campaign);
    keys.on_since = keys.on_since.map(|since| since - 24 * 60 * 60);
    keys.save(&laptop.table.data_dir(), &campaign).unwrap();
    reopen();
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert!(is_off(&laptop));
}

/// Only Linux answers on the rest of the loopback range.
const LONELY: &str = if cfg!(target_os = "linux") { "127.0.0.42" } else { "127.0.0.1" };

#[test]
fn the_passed_laptop_goes_past_those_who_have_phones() {
    let laptop = Laptop::serving(before("add_dice", 1));
    let south = laptop.phone("south");
    south.view();
    laptop.await_phones(|view| view.seats.len() == 1);
    let dice = |judge: &str| {
        game_move("mirror_match", "add_dice", json!({"judge": judge, "player": "d4", "gm": "d6"}))
    };
    laptop.gm(json!({"type": "pass_laptop", "game": "game", "to": "east"}));
    laptop.gm(json!({"type": "claim_laptop"}));
    laptop.gm(dice("east"));
    assert_eq!(laptop.screen()["cover"]["to"]["id"], "west");

    south.does(dice("south"));
    assert_eq!(laptop.screen()["cover"]["to"]["id"], "west");
    laptop.gm(json!({"type": "claim_laptop"}));
    laptop.gm(dice("west"));
    assert_eq!(laptop.screen()["cover"]["to"], json!(null));
    assert_eq!(south.view()["games"][0]["mirror_match"]["awaited"], json!([]));
}
