use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub use obverse_rules::Code::{self, *};
use obverse_rules::Refusal;
use obverse_store::DataDir;
use obverse_table::{
    Desk, Format, ImportBatch, OpenCampaign, RecapFormat, Request, Source, SteppedRequest,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};
use tempfile::TempDir;

/// The same numbers in every version of rand, unlike `StdRng`.
pub type Seeded = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Seeded {
    Seeded::seed_from_u64(seed)
}

pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The requests of one of the files in `tests/playthroughs`.
pub fn playthrough(name: &str) -> Vec<Value> {
    requests_in(&fixture(&format!("playthroughs/{name}.jsonl")))
}

pub fn requests_in(file: &Path) -> Vec<Value> {
    let lines = fs::read_to_string(file).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Fails on a field that is missing or null, which would otherwise read as an empty list.
#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    let Some(items) = value.as_array() else { panic!("{value} is not a list") };
    items
}

/// Fails on a field that is missing, which would otherwise read as null.
#[track_caller]
pub fn is_null(object: &Value, field: &str) -> bool {
    let Some(value) = object.get(field) else { panic!("{object} has no {field}") };
    value.is_null()
}

/// One field of each item of a list. Every item must have it.
#[track_caller]
pub fn each(items: &Value, field: &str) -> Value {
    let items = list(items);
    assert!(items.iter().all(|item| item.get(field).is_some()), "{field} is missing: {items:?}");
    items.iter().map(|item| item[field].clone()).collect()
}

pub trait Wording {
    /// Checks a refusal's words, for a test whose point is what the user is told.
    fn says(&self, words: &str);
}

impl Wording for Refusal {
    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.message.contains(words), "{self}");
    }
}

/// A small picture whose bytes end with these words.
pub fn png(words: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    image::RgbImage::new(2, 1)
        .write_to(&mut io::Cursor::new(&mut bytes), image::ImageFormat::Png)
        .unwrap();
    [&bytes, words.as_bytes()].concat()
}

/// Bytes that neither compress nor repeat, as text.
pub fn noise(seed: u64, length: usize) -> String {
    let mut random = seeded(seed);
    (0..length).map(|_| random.random_range('a'..='z')).collect()
}

/// The bytes in every file under a folder.
pub fn size_of(folder: &Path) -> u64 {
    let size =
        |path: PathBuf| if path.is_dir() { size_of(&path) } else { path.metadata().unwrap().len() };
    fs::read_dir(folder).unwrap().map(|entry| size(entry.unwrap().path())).sum()
}

pub fn player(id: &str) -> Value {
    json!({ "player": id })
}

/// A campaign in a real file, spoken to in JSON as any client would.
pub struct TestCampaign {
    table: Option<OpenCampaign>,
    seed: u64,
    pub folder: TempDir,
}

impl TestCampaign {
    pub fn new() -> Self {
        Self::seeded(1)
    }

    pub fn seeded(seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut campaign = Self { table: None, seed, folder };
        campaign.reopen();
        campaign
    }

    /// With players whose ids are their names in lower case.
    pub fn with(names: &[&str]) -> Self {
        let mut campaign = Self::new();
        campaign.seat(names);
        campaign
    }

    /// On a copy of a campaign file.
    pub fn from_file(file: &Path) -> Self {
        let mut campaign = Self::new();
        campaign.close();
        fs::write(campaign.path(), fs::read(file).unwrap()).unwrap();
        campaign.reopen();
        campaign
    }

    pub fn seat(&mut self, names: &[&str]) {
        for name in names {
            self.gm(json!({"type": "add_player", "id": name.to_lowercase(), "name": name}));
        }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("Harbour.obverse")
    }

    pub fn data_dir(&self) -> DataDir {
        DataDir::at(self.folder.path())
    }

    pub fn session(&self) -> &OpenCampaign {
        self.table.as_ref().unwrap()
    }

    pub fn session_mut(&mut self) -> &mut OpenCampaign {
        self.table.as_mut().unwrap()
    }

    /// Closes it, and opens it in the GM's window.
    pub fn in_window(&mut self) -> Desk {
        self.close();
        Desk::new(self.data_dir(), Some(&self.path()))
    }

    pub fn export_json(&self) -> String {
        self.session().export(Format::Json).unwrap()
    }

    pub fn import_json(&mut self, json: &str) -> Result<(), Refusal> {
        let file = tempfile::Builder::new().suffix(".json").tempfile().unwrap();
        fs::write(&file, json).unwrap();
        self.session_mut().import(&ImportBatch::read(&[Source::File(file.path().into())])?)
    }

    pub fn look_up(&mut self, query: Value) -> Value {
        let request = Request::read(json!({ "ask": query }).to_string().as_bytes());
        json!(self.session_mut().answer(request.unwrap()).unwrap().1)
    }

    /// Adds a picture whose bytes hold these words, and returns its id.
    pub fn add_picture(&mut self, note: &str, words: &str) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, png(words)).unwrap();
        self.session_mut().add_pictures(note.into(), &[file.path().into()]).unwrap();
        let body = self.session().campaign().note(&note.into()).unwrap().body;
        obverse_rules::prep::markdown::pictures_in(&body).last().unwrap().into()
    }

    /// The files in the data folder that hold any of these words, once no backup is under way.
    pub fn files_holding(&mut self, words: &[&str]) -> Vec<PathBuf> {
        if self.table.is_some() {
            self.look_up(json!({"type": "backups"}));
        }
        scan(self.folder.path(), words).unwrap()
    }

    pub fn close(&mut self) {
        self.table = None;
    }

    pub fn reopen(&mut self) {
        self.reopen_with(self.seed + 1000);
    }

    pub fn reopen_with(&mut self, seed: u64) {
        self.close();
        self.seed = seed;
        let table = OpenCampaign::open_or_create(&self.path(), &self.data_dir()).unwrap();
        self.table = Some(table.repeatable(seeded(self.seed)));
    }

    pub fn ask(&mut self, request: &Value) -> Result<Value, Refusal> {
        let request = SteppedRequest::read(request.to_string().as_bytes())?;
        Ok(json!(self.table.as_mut().unwrap().answer_stepped(request)?.0))
    }

    #[track_caller]
    pub fn accepts(&mut self, request: &Value) -> Value {
        match self.ask(request) {
            Ok(view) => view,
            Err(refusal) => panic!("{request} was refused: {refusal}"),
        }
    }

    #[track_caller]
    pub fn gm(&mut self, action: Value) -> Value {
        self.accepts(&json!({ "do": action }))
    }

    pub fn undo(&mut self) -> Value {
        self.gm(json!({"type": "undo"}))
    }

    pub fn redo(&mut self) -> Value {
        self.gm(json!({"type": "redo"}))
    }

    #[track_caller]
    pub fn view(&mut self, viewer: impl Into<Value>) -> Value {
        self.accepts(&json!({ "as": viewer.into() }))
    }

    /// The step of the first game.
    pub fn step(&mut self) -> Value {
        let step = self.view("gm")["games"][0]["step"].take();
        assert!(step.is_string());
        step
    }

    /// Every form of recap: the full record, and the short one's preview, text and files.
    pub fn recaps(&mut self) -> Vec<String> {
        let mut all =
            Vec::from([Format::Markdown, Format::Html].map(|it| self.session().export(it)));
        for of in ["latest", "all"] {
            let choices = json!({ "of": of });
            all.push(Ok(self.look_up(json!({"type": "recap", "of": of})).to_string()));
            all.push(Ok(self
                .look_up(json!({"type": "recap_text", "choices": choices}))
                .to_string()));
            all.extend([RecapFormat::Markdown, RecapFormat::Html].map(|format| {
                self.session()
                    .export_recap(format, serde_json::from_value(choices.clone()).unwrap())
            }));
        }
        all.into_iter().map(Result::unwrap).collect()
    }

    /// Whether these words are in the display's view, a player's view or a recap.
    pub fn table_reads(&mut self, words: &str) -> bool {
        let players = each(&self.view("gm")["players"], "id");
        let viewers =
            list(&players).iter().map(|id| json!({ "player": id })).chain([json!("table")]);
        let mut texts: Vec<String> = viewers.map(|viewer| self.view(viewer).to_string()).collect();
        texts.extend(self.recaps());
        texts.iter().any(|text| text.contains(words))
    }

    pub fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap()
    }

    fn query(&self, sql: &str) -> String {
        let db = rusqlite::Connection::open(self.path()).unwrap();
        db.query_row(sql, [], |row| row.get(0)).unwrap()
    }

    /// All that the file holds, apart from its random id.
    pub fn dump(&self) -> String {
        self.query(
            "SELECT concat((SELECT group_concat(body) FROM documents),
                           (SELECT group_concat(record || changes) FROM steps),
                           (SELECT group_concat(text) FROM journal))",
        )
    }

    /// The folder of this campaign's backups.
    pub fn backups(&self) -> PathBuf {
        self.data_dir().backups(&self.query("SELECT value FROM meta WHERE key = 'id'"))
    }

    /// Checks that the request is refused with this code, and that nothing changes.
    #[track_caller]
    pub fn refuses_as(&mut self, viewer: impl Into<Value>, action: Value, code: Code) -> Refusal {
        self.refuses_request(&json!({"as": viewer.into(), "do": action}), code)
    }

    #[track_caller]
    pub fn refuses_request(&mut self, request: &Value, code: Code) -> Refusal {
        let before = (self.session().campaign().clone(), self.bytes());
        let Err(refusal) = self.ask(request) else {
            panic!("{request} was accepted");
        };
        assert_eq!(refusal.code, code, "{request}: {refusal}");
        assert!(before == (self.session().campaign().clone(), self.bytes()));
        refusal
    }

    #[track_caller]
    pub fn refuses(&mut self, action: Value, code: Code) -> Refusal {
        self.refuses_as("gm", action, code)
    }
}

/// A move in the game whose id is "game": `game_move("flip", "accept", json!({}))`.
pub fn game_move(kind: &str, name: &str, mut fields: Value) -> Value {
    fields["type"] = name.into();
    json!({"type": kind, "game": "game", "move": fields})
}

pub fn add_clock(name: &str, segments: i64, visibility: &str) -> Value {
    let id = name.to_lowercase();
    json!({"type": "add_clock", "id": id, "name": name, "segments": segments, "visibility": visibility})
}

pub fn tick(id: &str, by: i64) -> Value {
    json!({"type": "tick_clock", "id": id, "by": by})
}

/// Every file under a folder that holds any of these words, in any letter case.
pub fn scan(folder: &Path, words: &[&str]) -> io::Result<Vec<PathBuf>> {
    // A backup may be renamed under the scan, which then starts again.
    (0..10).fold(scan_once(folder, words), |found, _| found.or_else(|_| scan_once(folder, words)))
}

fn scan_once(folder: &Path, words: &[&str]) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(scan_once(&path, words)?);
            continue;
        }
        let text = String::from_utf8_lossy(&fs::read(&path)?).to_lowercase();
        if words.iter().any(|word| text.contains(&word.to_lowercase())) {
            found.push(path);
        }
    }
    Ok(found)
}
