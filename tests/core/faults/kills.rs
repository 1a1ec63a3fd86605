use std::{collections::HashSet, fs, thread::sleep, time::Duration};

use obverse_table::{Format, OpenCampaign};
use rand::RngExt;
use serde_json::{Value, json};

use super::trials;
use crate::{cli::Playing, support::*};

/// Each run opens the campaign, which starts a backup, and plays a game as far as its purge.
fn evening(number: u64) -> Vec<Value> {
    let game = format!("game-{number}");
    let mv = |action: Value| json!({"type": "mirror_match", "game": game, "move": action});
    let line = |n| json!({"type": "add_line", "id": format!("{number}-{n}"), "text": format!("line {number}-{n}.")});
    vec![
        line(0),
        json!({"type": "new_mirror_match", "id": game, "players": ["north", "east", "south"]}),
        mv(json!({"type": "begin"})),
        mv(json!({"type": "set_secret", "player": "north", "high": secret(number)})),
        line(4),
        mv(json!({"type": "abandon"})),
        json!({"type": "remove_game", "id": game}),
        line(7),
    ]
}

fn secret(number: u64) -> String {
    format!("hush{number}hush")
}

#[test]
fn after_a_kill_at_any_moment_the_file_opens_with_all_that_was_answered() {
    let mut table = TestCampaign::with(&["North", "East", "South"]);
    let (mut random, mut answered_lines) = (seeded(8), Vec::new());
    // Follows the machine's speed, so that kills fall all through an evening.
    let mut window = Duration::from_millis(30);
    let mut stopped_at = [0; 9];
    for number in 0..trials(25) {
        table.close();
        let (mut play, actions) = (Playing::start(&table.path()), evening(number));
        let mut answered = Vec::new();
        // Some evenings get as far as the SECRET first, so that the kill has a purge to hit.
        let sure = [0, 4][random.random_range(0..2)];
        for (place, action) in actions.iter().enumerate() {
            let request = json!({"do": action}).to_string();
            match place < sure {
                true => answered.push(play.ask(request)),
                false => play.send(request),
            }
        }
        sleep(window.mul_f64(random.random()));
        answered.extend(play.kill());
        assert!(answered.iter().all(|reply| reply["ok"] == true), "{answered:?}");
        window = window.mul_f64(if answered.len() == actions.len() { 0.7 } else { 1.08 });
        stopped_at[answered.len()] += 1;
        let done = &actions[..answered.len()];
        answered_lines.extend(done.iter().filter_map(|action| action.get("text")).cloned());

        table.reopen();
        let export = table.session().export(Format::Json).unwrap();
        let texts: HashSet<&str> = export.split('"').collect();
        let is_kept = |line: &Value| texts.contains(line.as_str().unwrap());
        assert!(answered_lines.iter().all(is_kept), "kill {number}");
        let kept = table.view("gm").to_string().contains(&secret(number));
        assert!(kept || done.len() < 4 || !is_playing(&mut table));
        assert!(!kept || done.len() < 6, "kill {number}");
        finish(&mut table, &actions);
        assert_eq!(table.files_holding(&[&secret(number)]), [] as [String; 0], "kill {number}");
    }
    println!("kills by the number of actions answered: {stopped_at:?}");
    assert!(stopped_at.iter().filter(|kills| **kills > 0).count() >= 3, "{stopped_at:?}");

    table.close();
    for backup in fs::read_dir(table.backups()).unwrap().map(|entry| entry.unwrap().path()) {
        if backup.extension().is_some_and(|ending| ending == "obverse") {
            assert!(
                OpenCampaign::open(&backup, &TestCampaign::new().data_dir()).is_ok(),
                "{backup:?}"
            );
        }
    }
}

fn is_playing(table: &mut TestCampaign) -> bool {
    table.view("gm")["games"][0]["status"] == "playing"
}

/// Burns and removes whatever game the kill left.
fn finish(table: &mut TestCampaign, actions: &[Value]) {
    for action in &actions[5..7] {
        let _ = table.ask(&json!({"do": action}));
    }
    assert_eq!(table.view("gm")["games"], json!([]));
}
