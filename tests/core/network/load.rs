use std::{io::Read, thread};

use rand::RngExt;
use serde_json::json;

use super::{Laptop, client::Phone};
use crate::support::*;

const CLIENTS: usize = 30;
const MOVES: usize = 6;
const DROPS_PER_MOVE: usize = 6;

/// A move carried out twice would be refused for its id the second time, and one lost is missing.
#[test]
fn thirty_phones_a_thousand_drops_and_a_stalled_reader_lose_and_double_nothing() {
    const { assert!(CLIENTS * MOVES * DROPS_PER_MOVE >= 1000) };
    let names: Vec<String> = (0..CLIENTS).map(|n| format!("p{n}")).collect();
    let mut table = TestCampaign::with(&names.iter().map(String::as_str).collect::<Vec<_>>());
    table.gm(add_clock("Alarm", 48, "shown"));
    table.gm(json!({"type": "add_note", "id": "map", "shared": true}));
    let picture = table.add_picture("map", &"x".repeat(16_000_000));
    let laptop = Laptop::serving(table);

    // More than any buffer holds, so the server's write to it never ends.
    let reader = laptop.phone("");
    let pictures = reader.get("/view").json()["pictures"].as_str().unwrap().to_owned();
    let download = reader.request(&format!("GET {pictures}{picture}"), "", "");
    let mut stalled = reader.begin(download).unwrap();
    stalled.read_exact(&mut [0; 64]).unwrap();

    let phones: Vec<Phone> = names.iter().map(|name| laptop.phone(name)).collect();
    thread::scope(|scope| {
        for (seed, (name, phone)) in (0..).zip(names.iter().zip(&phones)) {
            scope.spawn(move || play_on_bad_wifi(name, phone, &mut seeded(seed)));
        }
        (0..40).for_each(|_| laptop.gm(tick("alarm", 1)));
    });

    for phone in &phones {
        assert_eq!(phone.view()["clocks"][0]["filled"], 40);
    }
    let mut table = laptop.quit();
    table.reopen();
    assert_eq!(list(&table.view("gm")["sheets"]).len(), CLIENTS * MOVES);
}

fn play_on_bad_wifi(name: &str, phone: &Phone, random: &mut Seeded) {
    for number in 0..MOVES {
        let id = format!("{name}-{number}");
        let request = json!({"do": {"type": "add_sheet", "id": id, "player": name}, "request": id});
        let whole = phone.request("POST /play", "", &request.to_string());
        for _ in 0..DROPS_PER_MOVE {
            // Cut off while sending, before the reply, or partway through the reply.
            let _ = match random.random_range(0..3) {
                0 => phone.begin(&whole[..random.random_range(0..whole.len())]).map(drop),
                1 => phone.begin(&whole).map(drop),
                _ => phone.begin(&whole).and_then(|mut reply| reply.read_exact(&mut [0; 9])),
            };
        }
        let reply = phone.post(&request);
        assert_eq!(reply["ok"], true, "{reply}");
    }
}
