use std::{fs, path::Path};

use obverse_rules::Refusal;
use obverse_table::{Desk, FileRequest, LibraryRequest, read_action};
use serde_json::{Value, json};

use crate::{cli, support::*};

/// The GM's window, on a campaign that is kept in a folder of its own.
struct Window {
    desk: Desk,
    table: TestCampaign,
}

impl Window {
    fn new() -> Self {
        let mut table = TestCampaign::with(&["North"]);
        table.gm(add_clock("Alarm", 6, "shown"));
        table.close();
        let file = table.folder.path().join("drive/Harbour.obverse");
        fs::create_dir(file.parent().unwrap()).unwrap();
        fs::rename(table.path(), &file).unwrap();
        let desk = Desk::new(table.data_dir(), Some(&file));
        Self { desk, table }
    }

    fn file(&self) -> std::path::PathBuf {
        self.table.folder.path().join("drive/Harbour.obverse")
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.desk.act(read_action(tick("alarm", 1))?, None)
    }

    fn screen(&self) -> Value {
        json!(self.desk.view())
    }

    fn open(&mut self) {
        self.desk.manage(LibraryRequest::Open { path: self.file() }).unwrap();
    }
}

/// What a sync service would bring from another laptop that has made as many changes.
fn twin(original: &[u8]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, original).unwrap();
    let mut twin = TestCampaign::from_file(file.path());
    twin.gm(tick("alarm", 3));
    twin.bytes()
}

fn make_read_only(file: &Path) {
    let mut permissions = fs::metadata(file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file, permissions).unwrap();
}

#[test]
fn after_any_mishap_nothing_is_overwritten_or_called_saved_and_play_goes_on_in_a_copy() {
    type Mishap = fn(&Path, &[u8]);
    let mishaps: &[(Mishap, &str)] = &[
        // Windows lets no program remove or rename over a file that SQLite has open.
        #[cfg(unix)]
        (|file, _| fs::remove_dir_all(file.parent().unwrap()).unwrap(), "is not there"),
        (|file, _| make_read_only(file), "read-only"),
        (|file, twin| fs::write(file, twin).unwrap(), "replaced"),
        (|file, _| fs::write(file, "").unwrap(), "replaced"),
        #[cfg(unix)]
        (
            |file, twin| {
                fs::write(file.with_extension("new"), twin).unwrap();
                fs::rename(file.with_extension("new"), file).unwrap();
            },
            "replaced",
        ),
    ];
    for (mishap, says) in mishaps {
        let mut window = Window::new();
        let twin = twin(&fs::read(window.file()).unwrap());
        window.tick().unwrap();
        let before = window.screen();
        // Some file systems keep coarse times.
        std::thread::sleep(std::time::Duration::from_millis(20));
        mishap(&window.file(), &twin);
        let theirs = fs::read(window.file()).ok();

        let refusal = window.tick().unwrap_err();
        assert!(refusal.code == NotSaved && refusal.message.contains(says), "{refusal}");
        assert_eq!(window.screen()["view"], before["view"]);
        assert!(window.screen()["failure"].as_str().unwrap().contains("Harbour.obverse"));

        let path = window.table.path();
        window.desk.run_file_request(FileRequest::Rescue { path }).unwrap();
        assert!(is_null(&window.screen(), "failure"));
        assert_eq!(window.screen()["view"]["journal"], before["view"]["journal"]);
        window.tick().unwrap();
        window.desk.manage(LibraryRequest::Close).unwrap();
        window.table.reopen();
        assert_eq!(window.table.view("gm")["clocks"][0]["filled"], 2);
        assert!(fs::read(window.file()).ok() == theirs, "{says}");
    }
}

#[test]
fn a_file_that_is_only_touched_is_still_saved_to() {
    let mut window = Window::new();
    let file = fs::File::options().write(true).open(window.file()).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    window.tick().unwrap();
}

/// A limit on the size of files fails a write as a full disk does, and needs no privilege.
#[cfg(unix)]
#[test]
fn with_no_room_an_action_is_refused_and_a_smaller_one_still_saves() {
    use std::{
        io::Write,
        process::{Command, Stdio},
    };

    let mut table = TestCampaign::with(&["North"]);
    table.close();
    let mut play = Command::new("sh")
        .args(["-c", r#"trap '' XFSZ; ulimit -f 400; exec "$0" play "$1""#])
        .args([env!("CARGO_BIN_EXE_obverse-cli-bare").as_ref(), table.path().as_os_str()])
        .env("OBVERSE_HOME", table.folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let long = json!({"do": {"type": "add_note", "id": "saga", "body": "x".repeat(900_000)}});
    let short = json!({"do": add_clock("Alarm", 6, "shown")});
    writeln!(play.stdin.take().unwrap(), "{long}\n{short}").unwrap();
    let said = String::from_utf8(play.wait_with_output().unwrap().stdout).unwrap();
    let replies: Vec<Value> =
        said.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies[0]["error"]["code"], "not_saved");
    assert_eq!(replies[1]["ok"], true);
    table.reopen();
    let view = table.view("gm");
    assert_eq!((&view["notes"], &view["clocks"][0]["name"]), (&json!([]), &json!("Alarm")));
}

#[test]
fn a_file_that_will_not_open_is_left_alone_and_its_backup_is_offered() {
    type Spoil = fn(Vec<u8>) -> Vec<u8>;
    let spoilings: [(Spoil, &str); 3] = [
        (|bytes| bytes[..9000].into(), "cut short"),
        (|_| b"name,segments".into(), "not an Obverse campaign"),
        (|bytes| [&bytes[..60], &[0, 0, 3, 0], &bytes[64..]].concat(), "newer Obverse"),
    ];
    for (spoil, says) in spoilings {
        let mut window = Window::new();
        window.desk.manage(LibraryRequest::Close).unwrap();
        let spoilt = spoil(fs::read(window.file()).unwrap());
        fs::write(window.file(), &spoilt).unwrap();

        let mut play = cli::cli(window.table.folder.path());
        let complaint = play.arg("play").arg(window.file()).output().unwrap().stderr;
        assert!(String::from_utf8(complaint).unwrap().contains("Its latest backup is"));
        window.open();
        let trouble = window.screen()["trouble"].take();
        let message = trouble["message"].as_str().unwrap();
        assert!(message.contains("Harbour.obverse") && message.contains(says), "{message}");

        let backup = trouble["backups"][0]["name"].as_str().map(String::from);
        let path = window.file();
        window.desk.manage(LibraryRequest::Recover { path, backup }).unwrap();
        assert_eq!(window.screen()["view"]["clocks"][0]["name"], "Alarm");
        assert!(fs::read(window.file()).unwrap() == spoilt);
    }
}

#[test]
fn a_second_writer_is_told_and_may_open_a_copy() {
    let mut first = Window::new();
    let mut second = Desk::new(first.table.data_dir(), Some(&first.file()));
    let trouble = json!(second.view())["trouble"].take();
    assert!(trouble["message"].as_str().unwrap().contains("open in another"));
    assert_eq!(trouble["copyable"], true);
    let (path, backup) = (first.file(), None);
    second.manage(LibraryRequest::Recover { path, backup }).unwrap();
    second.act(read_action(tick("alarm", 4)).unwrap(), None).unwrap();

    first.tick().unwrap();
    first.open();
    assert_eq!(first.screen()["view"]["clocks"][0]["filled"], 1);
}
