//! `obverse-cli`: a campaign without a window, for scripts, stream decks and tests.

mod odds;
mod play;

use std::{error::Error, io, path::PathBuf, process::ExitCode};

use clap::Parser;
use obverse_store::Home;
use obverse_table::Table;

/// Obverse without a window.
#[derive(Parser)]
#[command(name = "obverse-cli", version)]
enum Command {
    /// Open or create a campaign, and answer each line of JSON on standard input with one line.
    Play { file: PathBuf },
    /// Print exact chances, as fractions of 1.
    #[command(subcommand)]
    Odds(odds::Question),
}

fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Play { file } => {
            let mut table = Table::open_or_create(&file, &Home::find()?)?;
            play::serve(&mut table, io::stdin().lock(), io::stdout().lock())?;
        }
        Command::Odds(question) => question.answer(io::stdout().lock())?,
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("obverse-cli: {error}");
            ExitCode::FAILURE
        }
    }
}
