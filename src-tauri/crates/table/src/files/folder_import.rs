//! Reading a folder of notes from the disk. Nothing in it is ever written.

use std::{fs::File, path::Path};

use obverse_exchange::folder::{self, FolderFiles, ParsedFolder};
use obverse_rules::{Code, FolderContents, Picture, Refusal};
use obverse_store::Task;

use super::{
    folder_listing::{FolderListing, unreadable_folder},
    reading::{bytes_of, go_on, name_of},
};

/// Reads a folder, and hands each picture that a note uses to `keep`.
pub(super) fn read_folder(
    path: &Path,
    task: &Task,
    keep: &mut dyn FnMut(Picture) -> Result<(), Refusal>,
) -> Result<ParsedFolder, Refusal> {
    let root = dunce::canonicalize(path)
        .map_err(|error| unreadable_folder(&error).within(format!("“{}”", path.display())))?;
    let named = |why: Refusal| match why.code {
        Code::Cancelled => why,
        _ => why.within(format!("“{}”", name_of(&root))),
    };
    let listing = FolderListing::of(&root, task).map_err(named)?;
    let paths: Vec<String> = listing.files.iter().map(|(path, _)| path.clone()).collect();
    let mut parsed = folder::read(&paths, &mut OnDisk { listing: &listing, task, keep, done: 0 })?;
    parsed.left_out.splice(..0, listing.left_out);
    let FolderContents { notes, clocks, .. } = &parsed.contents;
    if notes.is_empty() && clocks.is_empty() && parsed.left_out.is_empty() {
        return Err(named(
            Code::Invalid.because("It holds no notes. Choose a folder of .md files."),
        ));
    }
    (parsed.contents.name, parsed.contents.place) = (name_of(&root), root.display().to_string());
    Ok(parsed)
}

struct OnDisk<'a> {
    listing: &'a FolderListing,
    task: &'a Task,
    keep: &'a mut dyn FnMut(Picture) -> Result<(), Refusal>,
    /// Bytes read so far.
    done: usize,
}

impl FolderFiles for OnDisk<'_> {
    fn bytes(&mut self, file: usize, limit: usize) -> Result<Vec<u8>, Refusal> {
        let read = File::open(&self.listing.files[file].1).and_then(|file| bytes_of(file, limit));
        let bytes = read.map_err(|error| {
            Code::File.because(format!("It cannot be read ({}).", error.kind()))
        })?;
        self.done += bytes.len();
        Ok(bytes)
    }

    fn keep(&mut self, picture: Picture) -> Result<(), Refusal> {
        (self.keep)(picture)
    }

    fn go_on(&mut self) -> Result<(), Refusal> {
        go_on(self.task, self.done, self.listing.bytes as usize)
    }
}
