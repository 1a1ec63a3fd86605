//! What a campaign and its backups take on the disk.

use std::sync::atomic::{AtomicI64, Ordering};

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{prep::note, support::*};

fn edit(body: &str) -> Value {
    json!({"type": "edit_note", "id": "saga", "body": body})
}

fn body(table: &TestCampaign) -> String {
    table.session().campaign().note(&"saga".into()).unwrap().body
}

#[test]
fn edits_of_a_long_note_take_little_room_and_every_one_can_be_undone() {
    let (mut table, mut random) = (TestCampaign::new(), seeded(15));
    let pieces = ["tide ", "marsh\n", "é", "潮が満ちた。", "🌊", "\"", "\\", "  ", "x"];
    let mut words: Vec<&str> = (0..6_000).map(|_| *pieces.choose(&mut random).unwrap()).collect();
    table.gm(note("saga", "Saga", &words.concat()));
    let (size, mut bodies) = (table.bytes().len(), vec![body(&table)]);
    for stretch in 0..40 {
        // A stretch of typing is one step, wherever in the note its edits fall.
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..words.len() - 9);
            let typed: Vec<_> = pieces.sample(&mut random, 3).copied().collect();
            words.splice(at..at + random.random_range(0..9), typed);
            table.accepts(&json!({"do": edit(&words.concat()), "typing": stretch.to_string()}));
        }
        bodies.push(body(&table));
    }
    assert!(table.bytes().len() - size < 2 * bodies[0].len());

    table.reopen();
    for earlier in bodies.iter().rev().skip(1) {
        table.undo();
        assert!(body(&table) == *earlier);
    }
    for later in &bodies[1..] {
        table.redo();
        assert!(body(&table) == *later);
    }
}

#[test]
fn a_deleted_picture_gives_its_space_back_once_undo_cannot_reach_it() {
    type Forget = fn(&mut TestCampaign);
    let ways: [Forget; 2] = [
        |table| table.session_mut().forget_history().unwrap(),
        |table| (0..500).for_each(|n| drop(table.gm(tick("alarm", 1 - n % 2 * 2)))),
    ];
    for forget in ways {
        // A file that began as format 1 must shrink too.
        let mut table = TestCampaign::from_file(&fixture("saves/format-1.obverse"));
        table.gm(add_clock("Alarm", 6, "shown"));
        table.gm(note("saga", "Saga", ""));
        let [kept, gone] = [1, 2].map(|seed| table.add_picture("saga", &noise(seed, 3_000_000)));
        table.gm(edit(&body(&table).replace(&gone, "")));
        table.undo();
        assert!(table.session().picture(obverse_rules::Audience::Gm, &gone).is_some());
        table.redo();
        let size = table.bytes().len();
        forget(&mut table);
        assert!(table.bytes().len() < size - 2_000_000);
        assert!(table.session().picture(obverse_rules::Audience::Gm, &kept).is_some());
    }
}

#[test]
fn seventeen_backups_share_their_pictures_and_drop_those_that_none_shows() {
    static DAY: AtomicI64 = AtomicI64::new(0);
    let mut table = TestCampaign::new();
    table.session_mut().set_time(|| DAY.fetch_add(1, Ordering::Relaxed) * 86_400);
    table.gm(note("saga", "Saga", ""));
    table.gm(note("gone", "Gone", ""));
    table.add_picture("saga", &noise(1, 2_000_000));
    table.add_picture("gone", "a passing sketch");
    assert_eq!(table.files_holding(&["passing sketch"]).len(), 2);
    table.gm(json!({"type": "remove_note", "id": "gone"}));
    for day in 0..18 {
        table.gm(add_clock(&day.to_string(), 4, "shown"));
        table.look_up(json!({"type": "backups"}));
    }
    assert_eq!(list(&table.look_up(json!({"type": "backups"}))["backups"]).len(), 17);
    assert!(size_of(&table.backups()) < 2 * table.bytes().len() as u64);
    assert_eq!(table.files_holding(&["passing sketch"]), [table.path()]);
}
