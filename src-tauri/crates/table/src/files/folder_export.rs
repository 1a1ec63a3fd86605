//! Writing a campaign's notes as a folder. It replaces none of the GM's files, and leaves nothing if it fails.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use obverse_exchange::folder::{self, FolderExport};
use obverse_rules::{Campaign, Code, Refusal};
use obverse_store::{Contents, PictureSource, Task, safe_name};

use super::reading::go_on;

/// Writes the notes, secrets included, into a folder that is new or has only hidden files. Returns
/// how many notes it wrote.
///
/// # Errors
/// If the folder has files, is in one that the campaign imported, or cannot be written.
pub fn export_notes(contents: &Contents, folder: &Path, task: &Task) -> Result<usize, Refusal> {
    let root = std::path::absolute(folder).map_err(|error| unwritable(folder, &error))?;
    must_be_free(&contents.campaign, &root)?;
    // An emptied export still has its hidden record.
    let _ = fs::remove_file(root.join(folder::RECORD));
    let mut new = NewFolder { root, pictures: &contents.pictures, task, made: Vec::new() };
    let count = folder::write(&contents.campaign, &mut new)?;
    go_on(task, 1, 1)?;
    new.made.clear();
    Ok(count)
}

/// A name for a new folder in `parent`: "Harbour notes", then "Harbour notes 2".
pub(super) fn new_folder_in(parent: &Path, campaign: &Campaign) -> PathBuf {
    let name = format!("{} notes", safe_name(campaign.title()));
    let (mut path, mut number) = (parent.join(&name), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = parent.join(format!("{name} {number}"));
    }
    path
}

fn must_be_free(campaign: &Campaign, root: &Path) -> Result<(), Refusal> {
    let real = root.ancestors().find_map(|path| Some((path, dunce::canonicalize(path).ok()?)));
    let Some((existing, real)) = real else { return Ok(()) };
    // Past a folder that is not there yet, nobody can tell where ".." leads.
    let to_make = root.strip_prefix(existing).unwrap_or(root);
    if to_make.iter().any(|part| part == "..") {
        return Err(unwritable(root, &io::ErrorKind::NotFound.into()));
    }
    if let Some(source) = real.ancestors().find(|it| campaign.came_from(&it.display().to_string()))
    {
        return Code::File.refuse(format!(
            "Notes were imported from “{}”, and Obverse never writes there. Choose another folder.",
            source.display()
        ));
    }
    let is_visible = |file: fs::DirEntry| !file.file_name().as_encoded_bytes().starts_with(b".");
    if fs::read_dir(root).into_iter().flatten().flatten().any(is_visible) {
        return Code::File.refuse(format!(
            "“{}” already holds files, and was left untouched. Name a new or empty folder.",
            root.display()
        ));
    }
    Ok(())
}

fn unwritable(path: &Path, error: &io::Error) -> Refusal {
    let (path, cause) = (path.display(), error.kind());
    Code::File.because(format!(
        "“{path}” cannot be written ({cause}), so nothing was exported. Choose another folder."
    ))
}

struct NewFolder<'a> {
    root: PathBuf,
    pictures: &'a PictureSource,
    task: &'a Task,
    /// The files and folders to remove, unless the export is finished.
    made: Vec<PathBuf>,
}

impl NewFolder<'_> {
    fn create(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let missing: Vec<_> = path.ancestors().skip(1).take_while(|it| !it.exists()).collect();
        for folder in missing.into_iter().rev() {
            fs::create_dir(folder)?;
            self.made.push(folder.into());
        }
        let mut file = File::create_new(path)?;
        self.made.push(path.into());
        file.write_all(bytes)
    }
}

impl FolderExport for NewFolder<'_> {
    fn picture(&mut self, id: &str) -> Result<Option<Vec<u8>>, Refusal> {
        Ok(self.pictures.read(id)?)
    }

    fn file(&mut self, path: &str, bytes: &[u8]) -> Result<(), Refusal> {
        let path = path.split('/').fold(self.root.clone(), |path, part| path.join(part));
        self.create(&path, bytes).map_err(|error| unwritable(&path, &error))
    }

    fn go_on(&mut self, done: usize, of: usize) -> Result<(), Refusal> {
        go_on(self.task, done, of)
    }
}

impl Drop for NewFolder<'_> {
    fn drop(&mut self) {
        for path in self.made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}
