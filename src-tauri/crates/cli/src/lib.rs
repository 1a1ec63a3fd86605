//! `obverse-cli`: a campaign without a window, for scripts, stream decks and tests.

mod import;
mod odds;
mod play;
mod serve;

use std::{
    error::Error,
    io::{self, Write},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, ValueEnum};
use obverse_rules::Refusal;
use obverse_store::{DataDir, Library, Reader, Task, Trouble};
use obverse_table::{Format, OpenCampaign};

/// Obverse without a window.
#[derive(Parser)]
#[command(name = "obverse-cli", version)]
enum Command {
    /// Open or create a campaign, and answer each line of JSON on standard input with one line.
    Play { file: PathBuf },
    /// Add clocks, notes or a whole export to a campaign, creating it if needed. All or nothing.
    Import {
        file: PathBuf,
        /// Files to read, or - for a list of clocks on standard input.
        #[arg(required = true)]
        sources: Vec<PathBuf>,
    },
    /// Write a campaign to standard output. It may be open in Obverse.
    Export {
        file: PathBuf,
        #[arg(long)]
        format: Exported,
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

#[derive(Clone, Copy, ValueEnum)]
enum Exported {
    /// The whole campaign, secrets included.
    Json,
    /// The recap that players may read.
    Markdown,
    /// The recap as one page.
    Html,
    /// The clocks, hidden ones included.
    Csv,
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
        Command::Import { file, sources } => import::run(&file, sources, io::stdout().lock())?,
        Command::Export { file, format } => {
            let format = match format {
                Exported::Json => Format::Json,
                Exported::Markdown => Format::Markdown,
                Exported::Html => Format::Html,
                Exported::Csv => Format::Csv,
            };
            let contents =
                open(&file, |file, data_dir| Ok(Reader::of(file, data_dir)?.contents()?))?;
            let mut output = io::BufWriter::new(io::stdout().lock());
            format.write(contents, &mut output, &Task::unwatched())?;
            output.flush()?;
            if format == Format::Json {
                eprintln!("obverse-cli: this export holds the campaign's secrets.");
            }
        }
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
