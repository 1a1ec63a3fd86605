//! Reading a file that the GM has chosen.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use obverse_rules::{Code, Refusal};
use obverse_store::Task;

pub(super) fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// Reads at most one byte past the limit, which is enough to refuse the file.
pub(super) fn bytes_of(file: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Refusal {
    let (path, cause) = (path.display(), error.kind());
    Code::File.because(format!(
        "“{path}” cannot be read ({cause}). Check that it is a file, and still there."
    ))
}

/// Reports how far a task has got, and refuses to go on if it is cancelled.
pub(super) fn go_on(task: &Task, done: usize, of: usize) -> Result<(), Refusal> {
    task.reach(done, of)
        .then_some(())
        .ok_or_else(|| Code::Cancelled.because("That was cancelled, and nothing changed."))
}

/// A file that reports how much of it has been read, and ends early if its task is cancelled.
pub(super) struct Reporting<'a> {
    pub file: File,
    pub task: &'a Task,
    pub done: usize,
    pub length: usize,
}

impl Read for Reporting<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let read = self.file.read(into)?;
        self.done += read;
        Ok(if self.task.reach(self.done, self.length) { read } else { 0 })
    }
}
