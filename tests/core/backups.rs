use std::{
    fs,
    path::PathBuf,
    sync::atomic::{AtomicI64, Ordering},
};

use obverse_table::{Desk, FileRequest};
use serde_json::{Value, json};

use crate::{
    mirror_match::{self, SECRETS, mv},
    prep::*,
    support::*,
};

fn backups(table: &mut TestCampaign) -> Value {
    table.look_up(json!({"type": "backups"}))["backups"].take()
}

/// With no backups yet, so that a test's own times are the only ones.
fn afresh(mut table: TestCampaign) -> TestCampaign {
    backups(&mut table);
    fs::remove_dir_all(table.backups()).unwrap();
    table
}

/// Restores each backup in turn, as the GM's window does.
fn restore_all(table: &mut TestCampaign) -> Vec<TestCampaign> {
    let names = each(&backups(table), "name");
    table.close();
    let restore = |name: &Value| {
        let mut desk = Desk::new(table.data_dir(), Some(&table.path()));
        desk.run_file_request(FileRequest::Restore { backup: name.as_str().unwrap().into() })
            .unwrap();
        let path = PathBuf::from(json!(desk.view())["path"].as_str().unwrap());
        assert_ne!(path, table.path());
        TestCampaign::from_file(&path)
    };
    list(&names).iter().map(restore).collect()
}

#[test]
fn ten_recent_and_seven_daily_are_kept_ten_minutes_apart() {
    static MINUTE: AtomicI64 = AtomicI64::new(0);
    const DAY: i64 = 24 * 60;
    let mut table = afresh(TestCampaign::new());
    table.session_mut().set_time(|| MINUTE.load(Ordering::Relaxed) * 60);
    let earlier = (1..=9).flat_map(|day| [day * DAY, day * DAY + 30]);
    for minute in earlier.chain((0..20).map(|n| 10 * DAY + 5 * n)) {
        MINUTE.store(minute, Ordering::Relaxed);
        table.gm(add_clock(&minute.to_string(), 4, "hidden"));
        backups(&mut table);
    }
    let recent = (0..10).rev().map(|n| 10 * DAY + 10 * n);
    let daily = (3..=9).rev().map(|day| day * DAY + 30);
    let kept = backups(&mut table);
    assert_eq!(each(&kept, "at"), recent.chain(daily).map(|minute| minute * 60).collect::<Value>());
    assert_eq!(kept[0]["holds"], "37 clocks");
}

#[test]
fn opening_backs_up_what_has_changed_and_a_backup_is_restored_as_a_copy() {
    let mut table = TestCampaign::with(&["North"]);
    table = afresh(table);
    table.reopen();
    table.reopen();
    assert_eq!(each(&backups(&mut table), "last_line"), json!(["North joins the table."]));
    let [restored] = &mut restore_all(&mut table)[..] else { panic!() };
    let view = restored.view("gm");
    assert_eq!(view["title"], "Harbour (restored)");
    assert_eq!(each(&view["players"], "name"), json!(["North"]));
}

#[test]
fn a_failing_backup_is_told_and_stops_no_play() {
    let mut table = afresh(TestCampaign::new());
    fs::write(table.backups(), "in the way").unwrap();
    table.reopen();
    backups(&mut table);
    let view = table.gm(add_clock("Alarm", 6, "shown"));
    assert!(view["trouble"].as_str().unwrap().contains("not backed up"));
}

#[test]
fn a_copy_is_saved_while_open_and_never_over_the_campaign() {
    let table = &mut TestCampaign::with(&["North"]);
    table.close();
    let mut desk = Desk::new(table.data_dir(), Some(&table.path()));
    let (copy, path) = (table.folder.path().join("Copy.obverse"), table.path());
    desk.run_file_request(FileRequest::SaveCopy { path: copy.clone() }).unwrap();
    assert_eq!(TestCampaign::from_file(&copy).view("gm")["players"][0]["name"], "North");
    let format = obverse_table::Format::Json;
    for request in
        [FileRequest::SaveCopy { path: path.clone() }, FileRequest::Export { format, path }]
    {
        let before = table.bytes();
        assert_eq!(desk.run_file_request(request).unwrap_err().code, Code::File);
        assert!(before == table.bytes());
    }
}

#[test]
fn destruction_takes_tied_prep_out_of_every_backup_even_from_before_it_was_tied() {
    let mut table = mirror_match::before("frame", 1);
    let tie = |id: &str, game: Value| json!({"type": "tie_note", "id": id, "game": game});
    for id in ["tied", "deleted", "freed"] {
        table.gm(note(id, &format!("Title {id}"), &format!("Body {id}")));
    }
    table.add_picture("tied", "a telling sketch");
    table.gm(card("c", "SCHEMING/artless"));
    table.gm(json!({"type": "mark_card", "id": "c", "die": "d6"}));
    table.gm(json!({"type": "roll_card", "id": "c"}));
    table.reopen();
    backups(&mut table);
    for id in ["tied", "deleted", "freed"] {
        table.gm(tie(id, json!("game")));
    }
    table.gm(tie("freed", Value::Null));
    table.gm(json!({"type": "remove_note", "id": "deleted"}));
    let view = table.gm(mv("use_card", json!({"player": "west", "card": "c", "secret": true})));
    assert_eq!(view["games"][0]["mirror_match"]["characters"][3]["secret"]["low"], "artless");
    assert_eq!(view["cards"], json!([]));
    table.reopen();

    let tied = ["Title tied", "Body tied", "Body deleted", "telling sketch", "SCHEMING", "artless"];
    for word in tied {
        assert!(table.files_holding(&[word]).len() > 1, "{word}");
    }
    // This one's backup is still being written as the SECRETs are destroyed.
    table.gm(add_clock("Alarm", 6, "shown"));
    table.reopen();
    let words = [&SECRETS[..], &tied].concat();
    assert_eq!(each(&table.gm(mv("abandon", json!({})))["notes"], "id"), json!(["freed"]));
    let restored = restore_all(&mut table);
    assert!(restored.len() >= 3);
    assert_eq!(table.files_holding(&words), [] as [PathBuf; 0]);
}
