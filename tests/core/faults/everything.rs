//! Kills, a full disk, truncation, replacement, copies and clock jumps, mixed with play, backups,
//! purges and recovery.
//!
//! The window runs in this process, so that it can rescue and recover. Kills and full disks happen to
//! `obverse-cli play`, in the window's absence.

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::atomic::{AtomicI64, Ordering},
    thread::sleep,
    time::Duration,
};

use obverse_store::DataDir;
use obverse_table::{Desk, FileRequest, Format, LibraryRequest, OpenCampaign, Query, read_action};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::trials;
use crate::{cli::Playing, support::*};

static NOW: AtomicI64 = AtomicI64::new(0);

struct Run {
    random: Seeded,
    /// The data folder, with the campaign and the second folder inside it. All of it is scanned.
    home: TempDir,
    /// What is the GM's own, or out of Obverse's reach.
    outside: TempDir,
    path: PathBuf,
    window: Option<Desk>,
    count: u32,
    /// Words that were answered as saved, and whose loss the GM has not been told of.
    answered: Vec<String>,
    /// The game whose SECRET is in play.
    game: Option<String>,
    destroyed: Vec<String>,
    /// The file's bytes at some earlier time.
    earlier: Option<Vec<u8>>,
}

fn secret(game: &str) -> String {
    format!("hush{game}hush")
}

fn in_game(game: &str, action: Value) -> Value {
    json!({"type": "mirror_match", "game": game, "move": action})
}

impl Run {
    fn new(seed: u64) -> Self {
        let [home, outside] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let path = home.path().join("Harbour.obverse");
        fs::write(&path, TestCampaign::with(&["North", "East", "South"]).bytes()).unwrap();
        fs::create_dir(home.path().join("disk")).unwrap();
        DataDir::at(home.path()).set_second_folder(Some(&home.path().join("disk"))).unwrap();
        let (answered, destroyed) = Default::default();
        Self {
            random: seeded(seed),
            home,
            outside,
            path,
            window: None,
            count: 0,
            answered,
            game: None,
            destroyed,
            earlier: None,
        }
    }

    fn data_dir(&self) -> DataDir {
        DataDir::at(self.home.path())
    }

    fn name(&mut self, what: &str) -> String {
        self.count += 1;
        format!("{what}{}x", self.count)
    }

    fn window(&mut self) -> &mut Desk {
        if self.window.is_none() {
            let mut session = OpenCampaign::open(&self.path, &self.data_dir()).unwrap();
            session.set_time(|| NOW.load(Ordering::Relaxed));
            self.window = Some(Desk::on(self.data_dir(), session));
        }
        self.window.as_mut().unwrap()
    }

    fn screen(&mut self) -> Value {
        json!(self.window().view())
    }

    fn act(&mut self, action: Value) -> bool {
        self.window().act(read_action(action).unwrap(), None).is_ok()
    }

    /// A journal line or a note, and its words.
    fn writing(&mut self) -> (Value, String) {
        let words = self.name("words");
        let action = match self.random.random() {
            true => json!({"type": "add_line", "id": words, "text": words}),
            false => {
                json!({"type": "add_note", "id": words, "body": words.clone() + &noise(1, self.random.random_range(0..30_000))})
            }
        };
        (action, words)
    }

    fn play(&mut self) {
        for _ in 0..self.random.random_range(1..15) {
            let (action, words) = self.writing();
            assert!(self.act(action), "{}", self.screen()["failure"]);
            self.answered.push(words);
        }
    }

    fn add_picture(&mut self, note: &str, words: &str) {
        let paths = vec![self.outside.path().join("picture.png")];
        fs::write(&paths[0], png(&words.repeat(900))).unwrap();
        self.window()
            .run_file_request(FileRequest::AddPictures { note: note.into(), paths })
            .unwrap();
    }

    /// Hides a SECRET in a game, a tied note and that note's picture, or destroys the one in play.
    fn deal_or_burn(&mut self) {
        if let Some(game) = self.game.take() {
            assert!(self.act(in_game(&game, json!({"type": "abandon"}))));
            return self.destroyed.push(secret(&game));
        }
        let game = self.name("game");
        let secret = secret(&game);
        for action in [
            json!({"type": "new_mirror_match", "id": game, "players": ["north", "east", "south"]}),
            in_game(&game, json!({"type": "begin"})),
            in_game(&game, json!({"type": "set_secret", "player": "north", "high": secret})),
            json!({"type": "add_note", "id": game, "body": secret}),
            json!({"type": "tie_note", "id": game, "game": game}),
        ] {
            assert!(self.act(action));
        }
        self.add_picture(&game, &secret);
        self.game = Some(game);
    }

    /// Closes the window, and gives a script some writing and perhaps the burning.
    fn script(&mut self) -> Vec<(Value, Option<String>)> {
        self.window = None;
        let mut script: Vec<_> =
            (0..5).map(|_| self.writing()).map(|(action, words)| (action, Some(words))).collect();
        if let Some(game) = &self.game {
            script.insert(
                self.random.random_range(0..3),
                (in_game(game, json!({"type": "abandon"})), None),
            );
        }
        script
    }

    fn note_replies(&mut self, script: Vec<(Value, Option<String>)>, replies: &[Value]) {
        for ((_, words), _) in
            script.into_iter().zip(replies).filter(|(_, reply)| reply["ok"] == true)
        {
            match words {
                Some(words) => self.answered.push(words),
                None => self.destroyed.extend(self.game.take().map(|game| secret(&game))),
            }
        }
    }

    fn kill(&mut self) {
        let script = self.script();
        let mut play = Playing::in_home(self.home.path(), &self.path);
        if self.random.random() {
            play.ask("{}");
        }
        script.iter().for_each(|(action, _)| play.send(json!({"do": action}).to_string()));
        sleep(Duration::from_micros(self.random.random_range(0..90_000)));
        self.note_replies(script, &play.kill());
        // The burning may have been saved and not answered.
        self.forget_a_game_that_is_over(true);
    }

    fn forget_a_game_that_is_over(&mut self, was_burnt: bool) {
        let screen = self.screen().to_string();
        let over =
            self.game.take_if(|game| !screen.contains(&format!("\"high\":\"{}", secret(game))));
        self.destroyed.extend(over.filter(|_| was_burnt).map(|game| secret(&game)));
    }

    /// A limit on the size of files fails a write as a full disk does.
    fn fill_the_disk(&mut self) {
        let script = self.script();
        let blocks =
            (fs::metadata(&self.path).unwrap().len() + self.random.random_range(0..30_000)) / 512;
        let mut play = Command::new("sh")
            .args(["-c", &format!(r#"trap '' XFSZ; ulimit -f {blocks}; exec "$0" play "$1""#)])
            .args([env!("CARGO_BIN_EXE_obverse-cli-bare").as_ref(), self.path.as_os_str()])
            .env("OBVERSE_HOME", self.home.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let requests: String =
            script.iter().map(|(action, _)| format!("{}\n", json!({"do": action}))).collect();
        let mut input = play.stdin.take().unwrap();
        let writing = std::thread::spawn(move || input.write_all(requests.as_bytes()));
        let said = String::from_utf8(play.wait_with_output().unwrap().stdout).unwrap();
        writing.join().unwrap().unwrap();
        let replies: Vec<Value> =
            said.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert!(
            replies
                .iter()
                .all(|reply| reply["ok"] == true || reply["error"]["code"] == "not_saved")
        );
        self.note_replies(script, &replies);
    }

    fn truncate(&mut self) {
        let file = fs::File::options().write(true).open(&self.path).unwrap();
        file.set_len(self.random.random_range(0..file.metadata().unwrap().len())).unwrap();
    }

    /// Loses the file under the open window. Nothing may be missing afterwards.
    fn lose_while_open(&mut self) {
        self.window().look_up(Query::Backups).unwrap();
        let whole = fs::read(&self.path).unwrap();
        let is_replaced =
            self.earlier.as_ref().is_some_and(|earlier| *earlier != whole) && self.random.random();
        match is_replaced {
            true => fs::write(&self.path, self.earlier.as_ref().unwrap()).unwrap(),
            false => self.truncate(),
        }
        let (action, _) = self.writing();
        assert!(!self.act(action) && self.screen()["failure"].is_string());
        match self.random.random_range(0..3) {
            0 => fs::write(&self.path, whole).unwrap(),
            1 if !is_replaced => self.recover(),
            _ => {
                let name = self.name("Rescued");
                let path = self.home.path().join(name).with_extension("obverse");
                self.window().run_file_request(FileRequest::Rescue { path }).unwrap();
                self.move_on();
            }
        }
    }

    fn recover(&mut self) {
        let (path, data_dir) = (self.path.clone(), self.data_dir());
        let window = self.window.get_or_insert_with(|| Desk::new(data_dir, None));
        window.manage(LibraryRequest::Open { path: path.clone() }).unwrap();
        let backup =
            json!(window.view())["trouble"]["backups"][0]["name"].as_str().unwrap().to_owned();
        window.manage(LibraryRequest::Recover { path, backup: Some(backup) }).unwrap();
        self.move_on();
    }

    /// Deletes the failed file, which Obverse never touches, and follows the window to the new one.
    fn move_on(&mut self) {
        let new = self.screen()["path"].as_str().unwrap().into();
        fs::remove_file(std::mem::replace(&mut self.path, new)).unwrap();
    }

    /// Loses the file with no window open. Play may be missing afterwards, but the GM must be told.
    fn lose_while_closed(&mut self) {
        self.window().run_file_request(FileRequest::DismissNotices).unwrap();
        self.play();
        self.window = None;
        let told = match self.earlier.clone().filter(|_| self.random.random()) {
            Some(earlier) => fs::write(&self.path, earlier).map(|()| "is older than").unwrap(),
            None => {
                self.truncate();
                self.recover();
                "comes from a backup"
            }
        };
        assert!(self.screen()["view"]["notices"].to_string().contains(told), "{told}");
        let kept = self.export();
        self.answered.retain(|words| kept.contains(words));
        // The older file may be from the middle of dealing, so its game is left as it is.
        (self.game, self.earlier) = (None, None);
    }

    /// Copies the file as a file manager would, and plays on the copy.
    fn copy(&mut self) {
        self.window();
        let name = self.name("Copy");
        let copy = self.outside.path().join(name).with_extension("obverse");
        fs::copy(&self.path, &copy).unwrap();
        let session = OpenCampaign::open(&copy, &self.data_dir()).unwrap();
        let (backups, text) =
            (self.data_dir().backups(session.id()), session.export(Format::Json).unwrap());
        assert!(self.game.as_ref().is_none_or(|game| text.contains(&secret(game))));
        drop(session);
        // The copy's backups are its own, so taking them away must cost the campaign nothing.
        fs::remove_dir_all(&backups).unwrap();
        let id = backups.file_name().unwrap().to_str().unwrap();
        for disk in self.disks().iter().filter(|disk| disk.exists()) {
            let folders = fs::read_dir(disk.join("Obverse backups"))
                .unwrap()
                .map(|entry| entry.unwrap().path());
            folders
                .filter(|folder| folder.to_string_lossy().ends_with(id))
                .for_each(|folder| fs::remove_dir_all(folder).unwrap());
        }
    }

    fn rename(&mut self) {
        self.window();
        self.window = None;
        let name = self.name("Moved");
        let moved = self.home.path().join(name).with_extension("obverse");
        fs::rename(std::mem::replace(&mut self.path, moved.clone()), moved).unwrap();
        self.window();
    }

    fn disks(&self) -> [PathBuf; 2] {
        [self.home.path(), self.outside.path()].map(|folder| folder.join("disk"))
    }

    fn plug_or_unplug(&mut self) {
        let [plugged, unplugged] = self.disks();
        fs::rename(&plugged, &unplugged).or_else(|_| fs::rename(&unplugged, &plugged)).unwrap();
    }

    fn export(&mut self) -> String {
        let path = self.outside.path().join("export.json");
        self.window()
            .run_file_request(FileRequest::Export { format: Format::Json, path: path.clone() })
            .unwrap();
        fs::read_to_string(path).unwrap()
    }

    fn check(&mut self) {
        let kept = self.export();
        let missing: Vec<_> = self.answered.iter().filter(|words| !kept.contains(*words)).collect();
        assert!(missing.is_empty(), "{missing:?}");
        assert!(self.destroyed.iter().all(|secret| !kept.contains(secret)));
    }

    fn finish(&mut self) {
        if !self.disks()[0].exists() {
            self.plug_or_unplug();
        }
        self.window = None;
        self.play();
        self.window().look_up(Query::Backups).unwrap();
        assert_eq!(self.screen()["view"]["trouble"], Value::Null);
        self.window = None;
        let words: Vec<&str> = self.destroyed.iter().map(String::as_str).collect();
        assert_eq!(scan(self.home.path(), &words).unwrap(), [] as [&Path; 0]);
    }
}

type Event = (&'static str, fn(&mut Run));

const EVENTS: &[Event] = &[
    ("play", Run::play),
    ("deal or burn", Run::deal_or_burn),
    ("deal or burn", Run::deal_or_burn),
    ("deal or burn", Run::deal_or_burn),
    ("kill", Run::kill),
    ("kill", Run::kill),
    ("full disk", Run::fill_the_disk),
    ("lose while open", Run::lose_while_open),
    ("lose while closed", Run::lose_while_closed),
    ("copy", Run::copy),
    ("rename", Run::rename),
    ("plug or unplug", Run::plug_or_unplug),
    ("clock jump", |run| NOW.store(run.random.random_range(0..4_000_000_000), Ordering::Relaxed)),
    ("back up", |run| run.window().run_file_request(FileRequest::BackUp).unwrap()),
    ("remember the file", |run| {
        run.window();
        run.earlier = fs::read(&run.path).ok();
        run.play();
    }),
];

#[test]
fn whatever_happens_nothing_is_lost_untold_and_no_secret_comes_back() {
    let (mut happened, mut destroyed) = (BTreeMap::<_, u32>::new(), 0);
    for seed in 0..trials(4) {
        let mut run = Run::new(seed);
        run.play();
        for _ in 0..30 {
            let (name, event) = EVENTS.choose(&mut run.random).unwrap();
            println!("seed {seed}: {name}");
            event(&mut run);
            run.check();
            *happened.entry(name).or_default() += 1;
        }
        run.finish();
        destroyed += run.destroyed.len();
    }
    println!("{happened:?}, and {destroyed} SECRETs destroyed");
    assert!(destroyed > 0 && EVENTS.iter().all(|(name, _)| happened.contains_key(name)));
}
