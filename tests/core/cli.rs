//! `obverse-cli`, run as a script would run it.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use crate::support::*;

pub fn cli(data_dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_obverse-cli-bare"));
    command.env("OBVERSE_HOME", data_dir);
    command
}

/// What a command prints about a closed campaign, or else its complaint.
pub fn run(table: &TestCampaign, command: &str, options: &[&str]) -> Result<String, String> {
    let mut cli = cli(table.folder.path());
    let output = cli.arg(command).arg(table.path()).args(options).output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

/// A running `obverse-cli play`. Dropping it kills it.
pub struct Playing {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Playing {
    pub fn start(file: &Path) -> Self {
        Self::in_home(file.parent().unwrap(), file)
    }

    pub fn in_home(data_dir: &Path, file: &Path) -> Self {
        let mut command = cli(data_dir);
        command.arg("play").arg(file).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        Self { child, replies }
    }

    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// The replies that had been written when it was killed.
    pub fn kill(mut self) -> Vec<Value> {
        self.child.kill().unwrap();
        let lines = (&mut self.replies).lines().map_while(Result::ok);
        lines.filter_map(|line| serde_json::from_str(&line).ok()).collect()
    }

    pub fn send(&mut self, line: impl AsRef<[u8]>) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    pub fn ask(&mut self, line: impl AsRef<[u8]>) -> Value {
        self.send(line);
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// What `obverse-cli odds` prints, or else its complaint.
pub fn odds(question: &str) -> Result<Value, String> {
    let output = cli(Path::new("")).arg("odds").args(question.split(' ')).output().unwrap();
    if output.status.success() {
        return Ok(serde_json::from_slice(&output.stdout).unwrap());
    }
    Err(String::from_utf8(output.stderr).unwrap())
}

#[track_caller]
pub fn assert_near(actual: &Value, expected: f64, within: f64) {
    assert!((actual.as_f64().unwrap() - expected).abs() <= within, "{actual} is not {expected}");
}

#[test]
fn an_answered_tick_survives_a_kill_and_the_lock_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.obverse");
    let mut first = Playing::start(&file);
    first.ask(r#"{"as":"gm","do":{"type":"add_clock","id":"alarm","name":"Alarm","segments":6}}"#);

    let second = cli(folder.path()).arg("play").arg(&file).output().unwrap();
    assert!(!second.status.success());
    assert!(String::from_utf8_lossy(&second.stderr).contains("open in another"));

    first.ask(json!({"do": tick("alarm", 1)}).to_string());
    drop(first);
    let reply = Playing::start(&file).ask(r#"{"as":"table"}"#);
    assert_eq!(reply["ok"], true);
    assert_eq!(reply["view"]["clocks"][0]["filled"], 1);
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_served() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = Playing::start(&folder.path().join("night.obverse"));
    let (long, deep) = (vec![b' '; 3 << 20], vec![b'['; 100_000]);
    let lines: [(&[u8], &str, &str); 11] = [
        (b"", "bad_request", "not JSON"),
        (b"{\"do\":", "bad_request", "not JSON"),
        (b"\xff\xfe", "bad_request", "not JSON"),
        (b"[]", "bad_request", "not a JSON object"),
        (br#"{"ass":"table"}"#, "bad_request", "unknown field `ass`"),
        (br#"{"as":"wizard"}"#, "bad_request", "unknown name `wizard`"),
        (br#"{"as":{"player":"nobody"}}"#, "not_found", "no player"),
        (br#"{"do":{"type":"tick_clock","id":"a"}}"#, "bad_request", "missing field `by`"),
        (br#"{"do":{"type":"tick_clock","id":"a","by":1.5}}"#, "bad_request", "a whole number"),
        (&long, "limit", "2 MB"),
        (&deep, "bad_request", "not JSON"),
    ];
    for (line, code, says) in lines {
        let reply = play.ask(line);
        assert_eq!(reply["ok"], false);
        assert_eq!(reply["error"]["code"], code, "{reply}");
        assert!(reply["error"]["message"].as_str().unwrap().contains(says), "{reply}");
        assert_eq!(play.ask("\u{feff}{}\r")["view"]["title"], "night");
    }
}

#[test]
fn the_odds_of_thwarting_match_the_published_table() {
    for (dice, total, thwart, double) in [
        ("1d6", 3, 0.5, 0.166667),
        ("1d6", 6, 0.0, 0.0),
        ("3d6", 8, 0.740741, 0.046296),
        ("4d8", 20, 0.299072, 0.0),
        ("50d12", 1, 1.0, 1.0),
    ] {
        let odds = odds(&format!("thwart --dice {dice} --total {total}")).unwrap();
        assert_near(&odds["thwart"], thwart, 5e-7);
        assert_near(&odds["double"], double, 5e-7);
    }
    assert!(odds("thwart --dice 51d6 --total 3").unwrap_err().contains("50 dice"));
    assert!(odds("thwart --dice 3d7 --total 3").unwrap_err().contains("not a die"));
}

#[test]
fn the_odds_of_a_cup_match_the_published_table() {
    let mixed = odds("cup --player d4,d8,d10 --gm d6,d6,d10").unwrap();
    for (outcome, chance) in [("win", 0.476545), ("tie", 0.124271), ("loss", 0.399184)] {
        assert_near(&mixed[outcome], chance, 5e-7);
    }
    for (die, wins) in [
        ("d10", [0.4500, 0.6150, 0.6975, 0.7467, 0.7792]),
        ("d8", [0.3500, 0.4813, 0.5469, 0.5858, 0.6115]),
        ("d6", [0.2500, 0.3472, 0.3958, 0.4245, 0.4431]),
        ("d4", [0.1500, 0.2125, 0.2437, 0.2617, 0.2730]),
    ] {
        for (count, win) in (1..).zip(wins) {
            let odds = odds(&format!("cup --player {count}{die} --gm d10")).unwrap();
            assert_near(&odds["win"], win, 5.1e-5);
            assert_near(&odds["tie"], 0.1, 1e-12);
        }
    }
}
