//! Turning a campaign's notes into a folder's files.

use std::collections::{BTreeMap, HashMap};

use obverse_rules::{Campaign, Id, Refusal, notebook::markdown};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::{
    RECORD, Role,
    names::{Paths, legal},
    picture_links::{self, FileLink},
    stem_and_extension,
};
use crate::formats::picture;

/// What would end a Markdown address, or change its meaning.
const IN_ADDRESS: &AsciiSet = &CONTROLS.add(b' ').add(b'(').add(b')').add(b'%').add(b'`');

/// The caller's side of writing a folder. A refusal ends the writing.
pub trait FolderExport {
    /// A picture's bytes, unless the campaign has lost them.
    fn picture(&mut self, id: &str) -> Result<Option<Vec<u8>>, Refusal>;
    /// Writes a new file.
    fn file(&mut self, path: &str, bytes: &[u8]) -> Result<(), Refusal>;
    /// Is told how many notes have been written.
    fn go_on(&mut self, done: usize, of: usize) -> Result<(), Refusal>;
}

/// Writes every note that is not tied to a game's SECRETs, and its pictures. Returns how many notes.
///
/// # Errors
/// Only if `to` refuses.
pub fn write(campaign: &Campaign, to: &mut dyn FolderExport) -> Result<usize, Refusal> {
    let mut paths = Paths::default();
    let mut places = campaign.note_places();
    // A title that is a legal name has the first claim to that name.
    places.sort_by_cached_key(|place| legal(&place.title) != place.title);
    let mut note_paths = HashMap::<Id, String>::new();
    for place in places {
        let folder = paths.folder(&place.folder);
        note_paths.insert(place.id, paths.claim(&folder, &legal(&place.title), ".md"));
    }
    let path_of = |id: &Id| note_paths.get(id).map_or("", String::as_str);
    let notes = campaign.note_files(&|id| stem_and_extension(path_of(id)).0.into());
    let (count, mut record) = (notes.len(), BTreeMap::new());
    let mut pictures = Pictures { paths, written: HashMap::new() };
    for (done, (note, body)) in notes.into_iter().enumerate() {
        to.go_on(done, count)?;
        let path = path_of(note.id());
        let up = "../".repeat(path.matches('/').count());
        let text = picture_links::rewrite(&body, |link| {
            let picture = pictures.path(link, to)?;
            let address = picture.map(|path| utf8_percent_encode(&path, IN_ADDRESS).to_string());
            Ok(address.map(|address| link.moved_to(&format!("{up}{address}"))))
        })?;
        to.file(path, text.as_bytes())?;
        record.insert(path, note);
    }
    to.file(RECORD, serde_json::json!(record).to_string().as_bytes())?;
    Ok(count)
}

struct Pictures {
    paths: Paths,
    /// By id.
    written: HashMap<String, String>,
}

impl Pictures {
    /// Where the picture that a link shows is. It is written the first time that it is met.
    fn path(
        &mut self,
        link: &FileLink,
        to: &mut dyn FolderExport,
    ) -> Result<Option<String>, Refusal> {
        let Some(id) = link.target.strip_prefix(markdown::PICTURE) else { return Ok(None) };
        if let Some(path) = self.written.get(id) {
            return Ok(Some(path.clone()));
        }
        let Some(bytes) = to.picture(id)? else { return Ok(None) };
        let folder = self.paths.folder("Pictures");
        let (name, extension) = file_name(link.words, &bytes);
        let path = self.paths.claim(&folder, &name, &format!(".{extension}"));
        to.file(&path, &bytes)?;
        self.written.insert(id.into(), path.clone());
        Ok(Some(path))
    }
}

/// A picture's name and extension: those that its alt text has kept, or else its caption and its type.
fn file_name(alt: &str, bytes: &[u8]) -> (String, String) {
    let alt = alt.split('|').next().unwrap_or(alt).replace('\\', "");
    // In an address, it could start an entity.
    let alt = alt.replace('&', "and");
    let (name, extension) = match Role::of(&alt) {
        Role::Picture => stem_and_extension(&alt),
        _ => {
            let media_type = picture::media_type(bytes).unwrap_or("image/png");
            (alt.as_str(), media_type.trim_start_matches("image/").into())
        }
    };
    (legal(name), extension)
}
