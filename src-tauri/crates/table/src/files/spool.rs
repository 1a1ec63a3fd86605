//! An import's pictures, between being read and being stored. They wait in a file with no name, which
//! the system deletes even if Obverse is killed.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    sync::{Mutex, PoisonError},
};

use obverse_rules::Picture;

#[derive(Default)]
pub(super) struct Spool {
    file: Mutex<Option<File>>,
    /// Each picture's id, start and length.
    index: Vec<(String, u64, usize)>,
}

impl Spool {
    pub fn add(&mut self, Picture { id, bytes }: Picture) -> io::Result<()> {
        let file = match self.file.get_mut().unwrap_or_else(PoisonError::into_inner) {
            Some(file) => file,
            none => none.insert(tempfile::tempfile()?),
        };
        self.index.push((id, file.seek(SeekFrom::End(0))?, bytes.len()));
        file.write_all(&bytes)
    }

    pub fn pictures(&self) -> impl Iterator<Item = io::Result<Picture>> {
        self.index.iter().map(|(id, start, length)| {
            let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
            let (file, mut bytes) =
                (file.as_mut().ok_or(io::ErrorKind::NotFound)?, vec![0; *length]);
            file.seek(SeekFrom::Start(*start))?;
            file.read_exact(&mut bytes)?;
            Ok(Picture { id: id.clone(), bytes })
        })
    }
}
