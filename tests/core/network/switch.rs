use std::{future::poll_fn, net::TcpStream, pin::pin, task::Poll};

use obverse_server::{Phones, Server};
use obverse_store::SeatKeys;
use obverse_table::{
    Desk, DeskHandle, Format, LibraryRequest, PhonesRequest, Settings, seconds_now,
};
use serde_json::json;
use tokio::runtime::Runtime;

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
    assert!(!table.session().export(Format::Json).unwrap().contains(&north.token));
    let holders = table.files_holding(&[&north.token]);
    assert!(matches!(&holders[..], [only] if only.parent().unwrap().ends_with("seats")));
}

#[test]
fn nothing_listens_until_it_is_switched_on_nor_for_another_campaign() {
    let is_off = |laptop: &Laptop| {
        let link = laptop.runtime.block_on(laptop.phones.link(None));
        link.is_err_and(|why| why.code == WrongStep)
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
    let manage = |request| laptop.runtime.block_on(laptop.desk.manage(request)).unwrap();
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
}

#[test]
fn phones_come_back_on_by_themselves_only_on_the_same_evening() {
    let mut table = TestCampaign::with(&["North"]);
    let campaign = table.session().id().to_owned();
    table.close();
    let desk = DeskHandle::start(Desk::new(table.data_dir(), Some(&table.path()))).unwrap();
    for (hours_ago, comes_on) in [(1, true), (24, false)] {
        let keys = SeatKeys {
            address: Some(([127, 0, 0, 1], 0).into()),
            on_since: Some(seconds_now() - hours_ago * 60 * 60),
            ..SeatKeys::default()
        };
        keys.save(&table.data_dir(), &campaign).unwrap();
        let phones = Phones::new(desk.clone(), Settings::load(table.data_dir()));
        // One poll takes the task as far as it can go by itself, so there is nothing to wait for.
        let mut task = pin!(phones.clone().run());
        Runtime::new()
            .unwrap()
            .block_on(poll_fn(|waker| Poll::Ready(task.as_mut().poll(waker).is_pending())));
        assert_eq!(phones.watch().borrow().listening.is_some(), comes_on);
    }
}

#[test]
fn a_port_that_is_taken_is_refused() {
    let laptop = Laptop::serving(TestCampaign::with(&["North"]));
    let (settings, taken) =
        (Settings::load(laptop.table.data_dir()), laptop.phone("north").address);
    let second = laptop.runtime.block_on(Server::start(
        laptop.desk.clone(),
        settings,
        "other".into(),
        taken,
    ));
    assert_eq!(second.err().unwrap().code, Network);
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
    assert_eq!(laptop.screen()["cover"]["to"]["id"], "north", "who shakes the cup");
    assert_eq!(south.view()["games"][0]["mirror_match"]["awaited"], json!([]));
}
