//! Twin games of MirrorMatch that differ only in something hidden must look the same, byte for
//! byte, to everyone it is hidden from.

use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{Game, mirror_match::MirrorMatch, mischief, offers, viewers};
use crate::{mirror_match::game, support::*};

/// Each request of a random game, after a doubtful one that it refused.
fn random_game(players: usize, seed: u64) -> Vec<Value> {
    let (mut table, mut random) = (TestCampaign::seeded(seed), seeded(seed));
    MirrorMatch::set_up_for(players, &mut table, &mut random);
    let (mut requests, mut seen) = (Vec::new(), Vec::new());
    while game(&mut table, "gm")["phase"] != "over" {
        let offers = offers::<MirrorMatch>(&mut table, &mut random);
        let weight = |offer: &Value| MirrorMatch::weight(&offer["do"]["move"]);
        let offer = offers.choose_weighted(&mut random, weight).unwrap();
        seen.push(offer.clone());
        let wild = mischief::mutate(seen.choose(&mut random).unwrap(), &mut random);
        if super::dry_run(table.session().campaign(), &wild, &mut random).is_err() {
            requests.push(wild);
        }
        table.accepts(offer);
        requests.push(offer.clone());
    }
    requests
}

fn twins(players: usize, seed: u64) -> [TestCampaign; 2] {
    [(); 2].map(|()| {
        let mut table = TestCampaign::seeded(seed);
        MirrorMatch::set_up_for(players, &mut table, &mut seeded(seed));
        table
    })
}

fn reply(table: &mut TestCampaign, request: &Value) -> String {
    format!("{:?}", table.ask(request).map(|view| view.to_string()))
}

fn games() -> impl Iterator<Item = (usize, u64)> {
    (3..=5).flat_map(|players| [(players, players as u64), (players, 10 + players as u64)])
}

#[test]
fn a_secrets_text_changes_nothing_that_its_subject_the_display_or_a_recap_gets() {
    for (players, seed) in games() {
        let subject = super::NAMES[seed as usize % players].to_lowercase();
        let blind = [json!("table"), player(&subject)];
        let [mut one, mut other] = twins(players, seed);
        let mut differed = false;
        for request in random_game(players, seed) {
            let mut altered = request.clone();
            let action = &mut altered["do"]["move"];
            let field = match action["type"].as_str() {
                Some("set_secret") if action["player"] == *subject => "high",
                Some("set_prep") => "text",
                _ => "",
            };
            if action[field].as_str().is_some_and(|text| (1..100).contains(&text.len())) {
                action[field] = "Something far longer, and in 別の文字".into();
            } else {
                altered = request.clone();
            }
            let replies = [reply(&mut one, &request), reply(&mut other, &altered)];
            differed |= replies[0] != replies[1];
            assert_eq!(one.step(), other.step(), "after {request}");
            if blind.contains(&request["as"]) {
                assert_eq!(replies[0], replies[1], "{request}");
            }
            if request["do"]["move"]["type"] == "finish" {
                assert_eq!(one.recaps(), other.recaps());
            }
            for look in blind.iter().map(|viewer| json!({ "as": viewer })) {
                assert_eq!(reply(&mut one, &look), reply(&mut other, &look), "after {request}");
            }
        }
        assert!(differed);
    }
}

#[test]
fn two_judges_exchanging_dice_changes_nothing_shown_or_stored() {
    let mut tried = 0;
    for (players, seed) in games() {
        let requests = random_game(players, seed);
        // Two judges one after the other, both accepted, are filling the same cup.
        let [mut scout, _] = twins(players, seed);
        let asides = ["call_conflict", "suggest", "take_idea", "set_prep"].map(Value::from);
        let accepted: Vec<usize> = (0..requests.len())
            .filter(|&n| scout.ask(&requests[n]).is_ok())
            .filter(|&n| !asides.contains(&requests[n]["do"]["move"]["type"]))
            .collect();
        let mut exchanged = requests.clone();
        let adds = |n: &usize| requests[*n]["do"]["move"]["type"] == "add_dice";
        for pair in accepted.windows(2).filter(|pair| pair.iter().all(adds)) {
            for colour in ["player", "gm"] {
                let [first, second] = exchanged.get_disjoint_mut([pair[0], pair[1]]).unwrap();
                std::mem::swap(&mut first["do"]["move"][colour], &mut second["do"]["move"][colour]);
            }
        }
        // Players who leave can bring a game down to one judge.
        if requests == exchanged {
            continue;
        }
        tried += 1;

        let [mut one, mut other] = twins(players, seed);
        // From one file, so that the campaign's random id is the same in both.
        other.close();
        std::fs::write(other.path(), one.bytes()).unwrap();
        other.reopen_with(seed + 1000);
        for (request, exchanged) in requests.iter().zip(&exchanged) {
            assert_eq!(reply(&mut one, request), reply(&mut other, exchanged), "{request}");
            assert!(comparable(&one) == comparable(&other), "the files differ after {request}");
            for look in viewers(&mut one).iter().map(|viewer| json!({ "as": viewer })) {
                assert_eq!(reply(&mut one, &look), reply(&mut other, &look), "after {request}");
            }
        }
    }
    assert!(tried >= 4, "only {tried} games had dice to exchange");
}

/// The file's bytes, but for the random numbers that each opening and each purge leaves in it.
fn comparable(table: &TestCampaign) -> Vec<u8> {
    let mut bytes = table.bytes();
    for at in 0..bytes.len() {
        if bytes[at] == b':'
            && bytes[at + 1..].iter().take_while(|b| b.is_ascii_digit()).count() == 15
        {
            bytes[at + 1..][..15].fill(b'0');
        }
    }
    bytes
}
