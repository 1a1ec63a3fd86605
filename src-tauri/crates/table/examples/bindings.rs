//! Writes every type that the UI sends or receives into the folder given. Run it with
//! `cargo xtask bindings`.

use obverse_rules::{Action, Refusal};
use obverse_store::Preferences;
use obverse_table::{
    Answer, DisplayView, FileDialog, FileRequest, Frame, LibraryRequest, MenuCommand, Network,
    PhonesRequest, PhonesView, Published, Query, Report, SeatLink, Setting,
};
use ts_rs::{Config, TS};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args_os().nth(1).ok_or("name the folder to write")?;
    // JSON carries every integer as a number, whatever its size in Rust.
    let config = Config::new().with_out_dir(folder).with_large_int("number");
    Action::export_all(&config)?;
    Answer::export_all(&config)?;
    FileDialog::export_all(&config)?;
    FileRequest::export_all(&config)?;
    Query::export_all(&config)?;
    Report::export_all(&config)?;
    DisplayView::export_all(&config)?;
    MenuCommand::export_all(&config)?;
    Preferences::export_all(&config)?;
    Setting::export_all(&config)?;
    LibraryRequest::export_all(&config)?;
    Frame::export_all(&config)?;
    Network::export_all(&config)?;
    PhonesRequest::export_all(&config)?;
    PhonesView::export_all(&config)?;
    SeatLink::export_all(&config)?;
    Published::export_all(&config)?;
    Refusal::export_all(&config)?;
    Ok(())
}
