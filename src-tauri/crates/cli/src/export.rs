use std::{
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use obverse_store::{Reader, Task};
use obverse_table::{Format, export_notes};

#[derive(Clone, Copy, ValueEnum)]
pub enum Exported {
    /// The whole campaign, secrets included.
    Json,
    /// The recap that players may read.
    Markdown,
    /// The recap as one page.
    Html,
    /// The clocks, hidden ones included.
    Csv,
    /// The notes and their pictures as a folder for Obsidian, secrets included.
    Notes,
}

pub fn run(file: &Path, format: Exported, to: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let contents = || crate::open(file, |file, dir| Ok(Reader::of(file, dir)?.contents()?));
    let format = match (format, to) {
        (Exported::Json, None) => Format::Json,
        (Exported::Markdown, None) => Format::Markdown,
        (Exported::Html, None) => Format::Html,
        (Exported::Csv, None) => Format::Csv,
        (Exported::Notes, Some(folder)) => {
            let count = export_notes(&contents()?, &folder, &Task::unwatched())?;
            let notes = if count == 1 { "note" } else { "notes" };
            writeln!(io::stdout(), "Wrote {count} {notes} to {}", folder.display())?;
            eprintln!("obverse-cli: this folder holds your private notes and their secrets.");
            return Ok(());
        }
        _ => return Err("--to goes with --format notes. The rest go to standard output.".into()),
    };
    let mut output = io::BufWriter::new(io::stdout().lock());
    format.write(contents()?, &mut output, &Task::unwatched())?;
    output.flush()?;
    if format == Format::Json {
        eprintln!("obverse-cli: this export holds the campaign's secrets.");
    }
    Ok(())
}
