//! Slow work on files leaves the table free to play.

use std::fs;

use obverse_store::{Reader, Tasks, stream_export};
use obverse_table::Format;

use crate::{cli, prep::note, support::*};

fn illustrated() -> TestCampaign {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(add_clock("Alarm", 6, "shown"));
    table.gm(note("map", "Map", ""));
    table.add_picture("map", "marsh");
    table
}

#[test]
fn the_command_line_exports_a_campaign_that_is_open() {
    let table = illustrated();
    let before = table.bytes();
    assert_eq!(cli::run(&table, "export", &["--format", "json"]).unwrap(), table.export_json());
    assert!(table.bytes() == before);
}

#[test]
fn a_cancelled_export_or_copy_leaves_the_file_that_was_there() {
    let (table, tasks) = (illustrated(), Tasks::default());
    let (task, folder) = (tasks.start("Exporting"), tempfile::tempdir().unwrap());
    let id = tasks.watch().borrow()[0].id;
    tasks.cancel(id);
    let path = folder.path().join("Earlier");
    fs::write(&path, "earlier").unwrap();
    let reader = || Reader::of(&table.path(), &table.data_dir()).unwrap();
    let export = |file: &mut dyn std::io::Write| {
        Format::Json.write(reader().contents().unwrap(), file, &task)
    };
    for result in [stream_export(&path, &task, export), reader().save_copy(&path, &task)] {
        assert_eq!(obverse_rules::Refusal::from(result.unwrap_err()).code, Cancelled);
    }
    assert_eq!((fs::read(path).unwrap(), size_of(folder.path())), (b"earlier".into(), 7));
}

#[test]
fn a_journal_is_read_whole_while_it_is_being_written_and_edited() {
    let mut table = illustrated();
    let line = r#"{"audience":"table","text":"Long ago.","about":null,"at":0}"#;
    table
        .import_json(&format!(
            r#"{{"obverse":2,"documents":[],"journal":[{}]}}"#,
            [line; 9_000].join(",")
        ))
        .unwrap();
    let (path, data_dir) = (table.path(), table.data_dir());
    let reading = std::thread::spawn(move || {
        for _ in 0..5 {
            let contents = Reader::of(&path, &data_dir).unwrap().contents().unwrap();
            // An edit of the first line is always followed by a new last line with the same words.
            let [first, last] = [contents.journal.first(), contents.journal.last()]
                .map(|saved| saved.unwrap().line.text.parse::<u32>().unwrap_or(0));
            assert!(
                contents.journal.len() > 9_000 && (first == last || first == last + 1),
                "{first} {last}"
            );
        }
    });
    for n in (1..).take_while(|_| !reading.is_finished()).map(|n: u32| n.to_string()) {
        table.gm(serde_json::json!({"type": "edit_journal_line", "line": 1, "text": n}));
        table.gm(serde_json::json!({"type": "add_line", "id": n, "text": n}));
    }
    reading.join().unwrap();
}

/// A pipe makes an import last for as long as the test likes.
#[cfg(unix)]
#[test]
fn play_goes_on_during_an_import_which_can_be_cancelled() {
    use std::io::Write;

    use obverse_table::{DeskHandle, FileRequest, Source, read_action};

    for cancels in [false, true] {
        let mut table = illustrated();
        let pipe = table.folder.path().join("Slow.txt");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let (desk, runtime) = (
            DeskHandle::start(table.in_window()).unwrap(),
            tokio::runtime::Runtime::new().unwrap(),
        );
        let (importer, sources) = (desk.clone(), vec![Source::File(pipe.clone())]);
        let import = runtime
            .spawn(async move { importer.run_file_request(FileRequest::Import { sources }).await });
        let mut pipe = fs::File::options().write(true).open(pipe).unwrap();

        runtime.block_on(desk.act(read_action(tick("alarm", 1)).unwrap(), None)).unwrap();
        let tasks = desk.watch_tasks().borrow().clone();
        let task = tasks.iter().find(|task| task.label == "Importing").unwrap();
        if cancels {
            desk.cancel_task(task.id);
        }
        pipe.write_all(b"A rumour.").unwrap();
        drop(pipe);
        let refusal = runtime.block_on(import).unwrap().err();
        assert_eq!(refusal.map(|why| why.code), cancels.then_some(Cancelled));
        runtime.block_on(desk.shut());
        table.reopen();
        let view = table.view("gm");
        assert_eq!(view["clocks"][0]["filled"], 1);
        assert_eq!(list(&view["notes"]).len(), if cancels { 1 } else { 2 });
    }
}
