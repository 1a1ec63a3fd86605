//! Seeded mutation of everything that Obverse parses. Each input may be refused; none may panic.

use std::fs;

use obverse_exchange::{read_file, read_list};
use obverse_rules::{Campaign, Die, View, Viewer, apply, import, prep::markdown};
use obverse_table::{Format, OpenCampaign, Request, read_action};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use super::trials;
use crate::{
    imports::{SAMPLES, sample},
    support::*,
};

const ODD: &[&str] = &[
    "99999999999999999999",
    "-",
    "0",
    "/",
    "d",
    " ",
    "+",
    "é",
    "🎲",
    "İ",
    "\n",
    "\"",
    "[",
    "<",
    "&#",
    "picture:",
    "\0",
];

fn spoil(sound: &[u8], random: &mut Seeded) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for _ in 0..random.random_range(1..4) {
        let [at, from] = [(); 2].map(|()| random.random_range(0..bytes.len().max(1)));
        match random.random_range(0..5) {
            _ if bytes.is_empty() => {}
            0 => bytes[at] = random.random(),
            1 => bytes.insert(at, bytes[from]),
            2 => drop(bytes.remove(at)),
            _ => drop(bytes.splice(at..at, ODD.choose(random).unwrap().bytes())),
        }
    }
    bytes
}

/// Both outcomes must come up, or the trial has not reached what it is meant to try.
fn assert_mixed(what: &str, mut accepted: impl FnMut(&mut Seeded) -> bool, count: u64) {
    let mut random = seeded(5);
    let passed = (0..count).filter(|_| accepted(&mut random)).count() as u64;
    assert!((1..count).contains(&passed), "{what}: {passed} of {count}");
}

#[test]
fn no_spoilt_import_panics() {
    for (name, ..) in SAMPLES {
        let sound = sample(name);
        let read = |random: &mut Seeded| {
            let bytes = spoil(sound.as_bytes(), random);
            drop(read_list(&bytes));
            read_file(name, bytes).is_ok()
        };
        assert_mixed(name, read, trials(400));
    }
}

#[test]
fn no_spoilt_line_of_typing_panics() {
    let campaign = Campaign::new("Harbour").unwrap();
    for (sound, action) in [
        ("Alarm 2/6 hidden", json!({"type": "jot_clock", "id": "a"})),
        ("2d6 + d20 - 1 + 3 coins", json!({"type": "roll_tray"})),
    ] {
        let typed = |random: &mut Seeded| {
            let (mut action, line) = (action.clone(), spoil(sound.as_bytes(), random));
            let line = String::from_utf8_lossy(&line);
            drop(line.parse::<Die>());
            action["line"] = line.into();
            apply(&campaign, &Viewer::Gm, read_action(action).unwrap(), random).is_ok()
        };
        assert_mixed(sound, typed, trials(2000));
    }
    let note = format!("# A\n- [x] <b>[l](u)</b>\n\n|a|\n|-|\n![p](picture:{})", "a".repeat(32));
    let drawn = |random: &mut Seeded| {
        let note = spoil(note.as_bytes(), random);
        let html = markdown::to_html(&String::from_utf8_lossy(&note), |id| id.into());
        assert!(!html.contains("<b>") && !html.contains("<a "), "{html}");
        html.contains("<img")
    };
    assert_mixed("a note", drawn, trials(2000));
}

#[test]
fn no_spoilt_request_panics() {
    for example in ["mirrormatch", "flip", "vis-a-vis"] {
        let (mut campaign, mut chance) = (Campaign::new("Harbour").unwrap(), seeded(1));
        for request in playthrough(example) {
            // Typed faces go through a parser that listed ones do not.
            let sound = request.to_string().replace("\"faces\":[2,6,3]", "\"faces\":\"2 6 3\"");
            let play = |line: &[u8], chance: &mut Seeded| {
                let request = Request::read(line).ok()?;
                apply(&campaign, &request.viewer, request.action?, chance).ok()
            };
            for _ in 0..trials(60) {
                play(&spoil(sound.as_bytes(), &mut chance), &mut chance);
            }
            campaign = play(sound.as_bytes(), &mut chance).unwrap().after;
        }
    }
}

/// Swaps one value for another that may well be of the right type, and senseless where it lands.
fn tamper(whole: &mut Value, random: &mut Seeded) {
    let mut part = whole;
    while random.random_range(0..12) > 0 {
        let inner = match part {
            Value::Object(fields) if !fields.is_empty() => fields.len(),
            Value::Array(items) if !items.is_empty() => items.len(),
            _ => break,
        };
        let place = random.random_range(0..inner);
        part = match part {
            Value::Object(fields) => fields.values_mut().nth(place).unwrap(),
            items => &mut items[place],
        };
    }
    let others = match part {
        Value::Number(_) => json!([0, 1, 7, 99, 255, u32::MAX, u64::MAX]),
        Value::String(_) => json!(["", "north", "east", "nobody", null]),
        Value::Bool(was) => json!([!*was]),
        Value::Array(items) => json!([[], ([&items[..], &items[..]].concat()), items.get(1..)]),
        _ => json!([null, {}]),
    };
    *part = list(&others).choose(random).unwrap().clone();
}

/// Every move that a view spells out.
fn offered(view: &Value, into: &mut Vec<Value>) {
    into.extend(["move", "toggle"].iter().filter_map(|key| view.get(key)).cloned());
    match view {
        Value::Object(fields) => fields.values().for_each(|inner| offered(inner, into)),
        Value::Array(items) => items.iter().for_each(|inner| offered(inner, into)),
        _ => {}
    }
}

#[test]
fn a_tampered_export_is_refused_or_can_be_seen_and_played() {
    let export =
        TestCampaign::from_file(&fixture("saves/format-1.obverse")).session().export(Format::Json);
    let mut sound: Value = serde_json::from_str(&export.unwrap()).unwrap();
    sound["journal"] = json!([]);
    let documents = list(&sound["documents"]);
    let games: Vec<usize> =
        (0..documents.len()).filter(|&n| documents[n].get("game").is_some()).collect();
    let count = documents.len();
    let imported = |random: &mut Seeded| {
        let mut whole = sound.clone();
        let which = [*games.choose(random).unwrap(), random.random_range(0..count)];
        tamper(&mut whole["documents"][*which.choose(random).unwrap()], random);
        let Ok(found) = read_file("a.json", whole.to_string().into_bytes()) else {
            return false;
        };
        let parcels = vec![("a".into(), found.parcel)];
        import(&Campaign::default(), parcels, random).is_ok_and(|done| {
            play_on(done.after, random);
            true
        })
    };
    assert_mixed("an export", imported, trials(300));
}

fn play_on(mut campaign: Campaign, random: &mut Seeded) {
    let see =
        |campaign: &Campaign, viewer| json!(View::of(campaign, &viewer, Default::default()).ok());
    see(&campaign, Viewer::Player("north".into()));
    for _ in 0..3 {
        for game in list(&see(&campaign, Viewer::Gm)["games"]) {
            let mut moves = Vec::new();
            offered(game, &mut moves);
            let action =
                json!({"type": game["kind"], "game": game["id"], "move": moves.choose(random)});
            if let Ok(done) =
                read_action(action).and_then(|it| apply(&campaign, &Viewer::Gm, it, random))
            {
                campaign = done.after;
            }
        }
    }
}

#[test]
fn a_campaign_file_with_bytes_flipped_is_refused_or_opens() {
    let sound = fs::read(fixture("saves/format-1.obverse")).unwrap();
    let opened = |random: &mut Seeded| {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut bytes) = (folder.path().join("a.obverse"), sound.clone());
        for _ in 0..random.random_range(1..40) {
            bytes[random.random_range(0..sound.len())] = random.random();
        }
        fs::write(&path, bytes).unwrap();
        let Ok(mut table) = OpenCampaign::open(&path, &obverse_store::DataDir::at(folder.path()))
        else {
            return false;
        };
        drop(table.answer(Request::by(Viewer::Gm, obverse_rules::Action::Undo)));
        drop(table.export(Format::Html));
        true
    };
    assert_mixed("a file", opened, trials(40));
}
