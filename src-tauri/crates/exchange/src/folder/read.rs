//! Turning a folder's files into notes, pictures and clocks.

use std::collections::{BTreeSet, HashMap};

use obverse_rules::{Code, FolderContents, Picture, Refusal, limits, notebook::markdown};
use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use super::{
    RECORD,
    picture_links::{self, FileLink},
    picture_paths::PicturePaths,
    split, stem_and_extension,
};
use crate::{
    formats::picture,
    import::{self, ParsedSource, in_folder},
};

/// What a file in a folder is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    Note,
    Picture,
    /// The data of one of Obsidian's plugins, which may hold clocks.
    PluginData,
    /// The [`RECORD`] of an export.
    Record,
    Other,
}

impl Role {
    /// Judges a file by its path.
    pub fn of(path: &str) -> Self {
        match stem_and_extension(split(path).1).1.as_str() {
            _ if path == RECORD => Self::Record,
            _ if path.starts_with(".obsidian/") => Self::PluginData,
            "md" | "markdown" | "txt" => Self::Note,
            "png" | "jpg" | "jpeg" | "gif" | "webp" => Self::Picture,
            _ => Self::Other,
        }
    }
}

/// The caller's side of reading a folder.
pub trait FolderFiles {
    /// The bytes of the file at this place in the list, or at least one more than `limit` of them.
    fn bytes(&mut self, file: usize, limit: usize) -> Result<Vec<u8>, Refusal>;
    /// Takes a picture that a note uses. A refusal ends the reading.
    fn keep(&mut self, picture: Picture) -> Result<(), Refusal>;
    /// Is asked between files. A refusal ends the reading.
    fn go_on(&mut self) -> Result<(), Refusal>;
}

/// What a folder holds, and what of it cannot be read or found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct ParsedFolder {
    pub contents: FolderContents,
    pub left_out: Vec<String>,
}

/// Reads the files at these paths. One that is at fault is listed, and the rest are still read.
///
/// # Errors
/// Only if `files` refuses to go on.
pub fn read(paths: &[String], files: &mut dyn FolderFiles) -> Result<ParsedFolder, Refusal> {
    let paths = composed(paths);
    let mut pictures = PicturePaths::default();
    let roles: Vec<Role> = paths.iter().map(|path| Role::of(path)).collect();
    let with_role = |role| (0..paths.len()).filter(|file| roles[*file] == role).collect::<Vec<_>>();
    with_role(Role::Picture).into_iter().for_each(|file| pictures.add(&paths[file], file));
    let parsed = ParsedFolder::default();
    let mut reader = Reader { paths: &paths, files, pictures, ids: HashMap::new(), parsed };
    for (file, role) in roles.iter().enumerate() {
        reader.files.go_on()?;
        match role {
            Role::Note => reader.note(file)?,
            Role::PluginData => reader.plugin_data(file),
            Role::Record => reader.record(file),
            Role::Picture => {}
            Role::Other => reader.leave_out(file, other_file(&paths[file])),
        }
    }
    for file in with_role(Role::Picture) {
        if !reader.ids.contains_key(&file) {
            reader.leave_out(file, "No note uses this picture. Import it on its own to keep it.");
        }
    }
    Ok(reader.parsed)
}

/// macOS writes "é" as two characters. Where a disk holds both spellings, the second stays apart.
fn composed(paths: &[String]) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let one = |path: &String| {
        let mut path: String = path.nfc().collect();
        while !taken.insert(path.clone()) {
            path.insert_str(path.rfind('.').unwrap_or(path.len()), " 2");
        }
        path
    };
    paths.iter().map(one).collect()
}

fn other_file(path: &str) -> &'static str {
    match stem_and_extension(path).1.as_str() {
        "csv" | "tsv" | "xlsx" | "xls" | "ods" | "json" | "db" => {
            "It is not a note. If it holds clocks, import it on its own."
        }
        "svg" | "bmp" | "avif" | "heic" | "tif" | "tiff" => {
            "It is not a PNG, JPEG, GIF or WebP picture. Save it as one."
        }
        "icloud" => "It is still in iCloud. Download it first.",
        _ => "It is neither a note nor a picture.",
    }
}

struct Reader<'a> {
    paths: &'a [String],
    files: &'a mut dyn FolderFiles,
    pictures: PicturePaths<'a>,
    /// The id of each picture that a note has asked for, or none if it cannot be read.
    ids: HashMap<usize, Option<String>>,
    parsed: ParsedFolder,
}

impl Reader<'_> {
    fn leave_out(&mut self, file: usize, why: impl std::fmt::Display) {
        self.parsed.left_out.push(format!("{}: {why}", self.paths[file]));
    }

    fn text(&mut self, file: usize) -> Result<String, Refusal> {
        // UTF-16 takes twice the room.
        let bytes = self.files.bytes(file, 2 * limits::NOTE + 2)?;
        if bytes.len() > 2 * limits::NOTE + 2 {
            return Err(too_long());
        }
        import::decode_text(&bytes)
    }

    fn note(&mut self, file: usize) -> Result<(), Refusal> {
        let path = &self.paths[file];
        let (stem, _) = stem_and_extension(split(path).1);
        let text =
            self.text(file).and_then(|text| match in_folder::iron_vault_clock(stem, &text)? {
                Some(mut found) => {
                    let prose = found.parcel.notes.pop().map(|(_, prose)| prose);
                    self.take_clocks(file, found);
                    Ok(prose)
                }
                None => Ok(Some(text)),
            });
        match text {
            Ok(Some(text)) => match self.with_pictures(file, &text)? {
                body if body.len() > limits::NOTE => self.leave_out(file, too_long()),
                body => self.parsed.contents.notes.push((path.clone(), body)),
            },
            Ok(None) => {}
            Err(why) => self.leave_out(file, why),
        }
        Ok(())
    }

    fn take_clocks(&mut self, file: usize, found: ParsedSource) {
        let path = &self.paths[file];
        let clocks = found.parcel.clocks.into_iter().map(|clock| (path.clone(), clock));
        self.parsed.contents.clocks.extend(clocks);
        found.left_out.into_iter().for_each(|what| self.leave_out(file, what));
    }

    /// Other plugins' data is none of the GM's prep, so nothing is said of it.
    fn plugin_data(&mut self, file: usize) {
        match self.text(file).and_then(|text| in_folder::obsidian_clocks(&text)) {
            Ok(found) => self.take_clocks(file, found),
            Err(why) if self.paths[file].contains("clock") => self.leave_out(file, why),
            _ => {}
        }
    }

    /// Without the record, a changed file is only kept beside its note.
    fn record(&mut self, file: usize) {
        let bytes = self.files.bytes(file, limits::IMPORT).unwrap_or_default();
        self.parsed.contents.exported = serde_json::from_slice(&bytes).unwrap_or_default();
    }

    fn with_pictures(&mut self, file: usize, text: &str) -> Result<String, Refusal> {
        let (note, mut missing) = (&self.paths[file], BTreeSet::new());
        picture_links::rewrite(text, |link| {
            let targets = targets(link);
            let Some(found) = targets.iter().find_map(|target| self.pictures.find(target, note))
            else {
                let target = targets.into_iter().find(|target| is_picture_name(target));
                if let Some(target) = target.filter(|target| missing.insert(target.clone())) {
                    let line = format!("{target}: It is missing, and {note} uses it.");
                    self.parsed.left_out.push(line);
                }
                return Ok(None);
            };
            let name = split(&self.paths[found]).1;
            let id = self.picture(found)?;
            Ok(id.map(|id| link.as_picture(name, &format!("{}{id}", markdown::PICTURE))))
        })
    }

    fn picture(&mut self, file: usize) -> Result<Option<String>, Refusal> {
        if let Some(id) = self.ids.get(&file) {
            return Ok(id.clone());
        }
        self.files.go_on()?;
        let read = self.files.bytes(file, limits::PICTURE).and_then(picture::read);
        let read = read.map_err(|why| self.leave_out(file, why)).ok();
        let id = read.as_ref().map(|picture| picture.id.clone());
        self.ids.insert(file, id.clone());
        read.map_or(Ok(()), |picture| self.files.keep(picture))?;
        Ok(id)
    }
}

/// The paths that a link may mean, likeliest first. A web address means none.
fn targets(link: &FileLink) -> Vec<String> {
    let whole = link.target.as_str();
    if whole.contains("://") && !whole.starts_with("file:") || whole.starts_with("data:") {
        return Vec::new();
    }
    // Themes take words such as "#right" after the name.
    let written = [whole.split('#').next().unwrap_or(whole), whole];
    let decoded = written.iter().filter(|_| !link.is_wikilink);
    let decoded = decoded.map(|path| percent_decode_str(path).decode_utf8_lossy().into());
    decoded.chain(written.map(String::from)).collect()
}

fn is_picture_name(target: &str) -> bool {
    Role::of(split(target).1) == Role::Picture
}

fn too_long() -> Refusal {
    Code::Limit.because("A note can be at most 1 MB long. Split it in two.")
}
