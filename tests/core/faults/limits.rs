use std::fs;

use obverse_rules::limits;
use obverse_table::{ImportBatch, Source};
use serde_json::json;

use crate::{cli, support::*};

#[test]
fn each_limit_is_allowed_and_one_more_is_refused_by_name() {
    let mut table = TestCampaign::new();
    let clock = |name: String, segments| json!({"type": "add_clock", "id": segments, "name": name, "segments": 48});
    let note = |id, bytes| json!({"type": "add_note", "id": id, "body": "x".repeat(bytes)});
    let roll = |line| json!({"type": "roll_tray", "line": line});
    for (at, past, says) in [
        (add_clock("Most", 48, "shown"), add_clock("More", 49, "shown"), "48"),
        (add_clock("Least", 1, "shown"), add_clock("Less", 0, "shown"), "48"),
        (clock("é".repeat(200), "a"), clock("é".repeat(201), "b"), "200"),
        (note("a", limits::NOTE), note("b", limits::NOTE + 1), "1 MB"),
        (roll("50d6"), roll("51d6"), "50"),
        (roll("25d6 + 25d4"), roll("4000000000d6"), "50"),
    ] {
        table.gm(at);
        table.refuses(past, Limit).says(says);
    }

    let list = |count| ImportBatch::read(&[Source::List("Alarm 6\n".repeat(count))]);
    table.session_mut().import(&list(limits::CLOCKS - 3).unwrap()).unwrap();
    table.refuses(add_clock("Last", 6, "shown"), Limit).says("2000");
    let flood = list(1_000_000).and_then(|list| TestCampaign::new().session_mut().import(&list));
    assert_eq!(flood.unwrap_err().code, Limit);
}

#[test]
fn a_file_of_any_size_or_depth_is_refused_without_being_read_whole() {
    let mut table = TestCampaign::new();
    table.gm(json!({"type": "add_note", "id": "map"}));
    let path = table.folder.path().join("vast");
    // Sparse, and larger than any memory that could hold it. NTFS would really allot that much.
    fs::write(&path, png("")).unwrap();
    fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_len(if cfg!(windows) { 1 << 27 } else { 1 << 38 })
        .unwrap();
    let refusal = table.session_mut().add_pictures("map".into(), std::slice::from_ref(&path));
    assert!(refusal.unwrap_err().message.contains("20 MB"));
    let import =
        |table: &TestCampaign| cli::run(table, "import", &[path.to_str().unwrap()]).unwrap_err();
    table.close();
    assert!(import(&table).contains("64 MB"));

    for depth in [65, 1_000_000] {
        fs::write(&path, "{\"a\":".repeat(depth) + "1" + &"}".repeat(depth)).unwrap();
        assert!(import(&table).contains("64"), "{}", import(&table));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_request_line_is_refused_in_bounded_memory() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = cli::Playing::start(&folder.path().join("night.obverse"));
    assert_eq!(play.ask(vec![b'x'; 200 << 20])["error"]["code"], "limit");
    assert_eq!(play.ask("{}")["ok"], true);
    let status = fs::read_to_string(format!("/proc/{}/status", play.id())).unwrap();
    let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    assert!(peak.parse::<u32>().unwrap() < 60_000, "{peak} kB");
}
