//! `obverse-cli`: a campaign without a window, for scripts, stream decks and tests.

mod export;
mod import;
mod odds;
mod play;
mod serve;

use std::{
    error::Error,
    io,
    net::SocketAddr,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use obverse_rules::Refusal;
use obverse_store::{DataDir, Library, Trouble};
use obverse_table::OpenCampaign;

/// Obverse without a window.
#[derive(Parser)]
#[command(name = "obverse-cli", version)]
enum Command {
    /// Open or create a campaign, and answer each line of JSON on standard input with one line.
    Play { file: PathBuf },
    /// Add clocks, notes or a whole export to a campaign, creating it if needed. All or nothing.
    Import {
        file: PathBuf,
        /// Files or folders of notes to read, or - for a list of clocks on standard input.
        #[arg(required = true)]
        sources: Vec<PathBuf>,
        /// How to read a file that could be either.
        #[arg(long = "as", value_name = "KIND")]
        reading: Option<import::Reading>,
    },
    /// Write a campaign to standard output, or its notes to a folder. It may be open in Obverse.
    Export {
        file: PathBuf,
        #[arg(long)]
        format: export::Exported,
        /// For notes: a new or empty folder to write them into.
        #[arg(long, value_name = "FOLDER", required_if_eq("format", "notes"))]
        to: Option<PathBuf>,
    },
    /// Serve players' phones and browser displays, and print their links.
    Serve {
        file: PathBuf,
        #[arg(long, value_name = "ADDRESS:PORT")]
        listen: SocketAddr,
    },
    /// Print chances, as fractions of 1.
    #[command(subcommand)]
    Odds(odds::Question),
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Play { file } => {
            let mut session = open(&file, OpenCampaign::open_or_create)?;
            play::serve(
                |request| session.answer_stepped(request),
                io::stdin().lock(),
                io::stdout().lock(),
            )?;
        }
        Command::Import { file, sources, reading } => {
            import::run(&file, sources, reading, io::stdout().lock())?
        }
        Command::Export { file, format, to } => export::run(&file, format, to)?,
        Command::Serve { file, listen } => serve::run(open(&file, OpenCampaign::open)?, listen)?,
        Command::Odds(question) => question.answer(io::stdout().lock())?,
    }
    Ok(())
}

/// Names a backup of a file that will not open.
fn open<T>(file: &Path, how: fn(&Path, &DataDir) -> Result<T, Refusal>) -> Result<T, Refusal> {
    let data_dir = DataDir::find()?;
    how(file, &data_dir).map_err(|why| {
        let (code, library) = (why.code, Library::new(data_dir));
        let Trouble { message, backups, .. } = library.trouble(file, why);
        code.because(match library.backups_of(file).zip(backups.first()) {
            Some((folder, latest)) => {
                let backup = folder.join(&latest.name);
                format!("{message} Its latest backup is “{}”: copy that.", backup.display())
            }
            None => message,
        })
    })
}

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("obverse-cli: {error}");
            ExitCode::FAILURE
        }
    }
}
