use std::{
    error::Error,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use obverse_rules::{Campaign, limits};
use obverse_store::DataDir;
use obverse_table::{ImportBatch, OpenCampaign, Source, SourcePreview};

#[derive(Clone, Copy, ValueEnum)]
pub enum Reading {
    /// One private note, with all of the text.
    Note,
    /// A clock for each row of its table.
    Table,
}

/// All or nothing: a campaign is not even created until every source has been understood.
pub fn run(
    file: &Path,
    paths: Vec<PathBuf>,
    reading: Option<Reading>,
    mut output: impl Write,
) -> Result<(), Box<dyn Error>> {
    let sources = paths.into_iter().map(|path| source(path, reading));
    let batch = ImportBatch::read(&sources.collect::<Result<Vec<_>, _>>()?)?;
    let in_new = (!file.exists()).then(|| batch.previews(&Campaign::default())).transpose()?;
    let mut session = OpenCampaign::open_or_create(file, &DataDir::find()?)?;
    let previews = in_new.map_or_else(|| batch.previews(session.campaign()), Ok)?;
    session.import(&batch)?;
    for line in previews.iter().flat_map(lines) {
        // Strips control characters. Names come from files, and could otherwise send commands to
        // the terminal.
        writeln!(output, "{}", line.replace(char::is_control, " "))?;
    }
    Ok(())
}

fn source(path: PathBuf, reading: Option<Reading>) -> io::Result<Source> {
    if path == Path::new("-") {
        let list = io::stdin().take(limits::IMPORT as u64);
        return io::read_to_string(list).map(Source::List);
    }
    Ok(match reading.filter(|_| !path.is_dir()) {
        Some(Reading::Note) => Source::Note(path),
        Some(Reading::Table) => Source::Table(path),
        None => Source::File(path),
    })
}

fn lines(SourcePreview { report, changes, offers, is_table, .. }: &SourcePreview) -> Vec<String> {
    let mut lines = vec![format!("{} ({})", report.name, report.format)];
    lines.extend(report.clocks.iter().map(|clock| {
        let (name, filled) = (&clock.name, clock.filled.unwrap_or_default());
        let seen = format!("{:?}", clock.visibility).to_lowercase();
        format!("  Clock: {name} {filled}/{}, {seen}", clock.segments)
    }));
    lines.extend(report.others.iter().map(|other| format!("  {other}")));
    for list in changes {
        lines.push(format!("  {}", list.heading));
        lines.extend(list.names.iter().map(|name| format!("    {name}")));
    }
    lines.extend(offers.iter().map(|offer| {
        let (name, note) = (&offer.name, &offer.note);
        format!("  Could be a clock: {name} {}/{}, in {note}", offer.filled, offer.segments)
    }));
    lines.extend(is_table.map(|is_table| {
        let other = if is_table { "note" } else { "table" };
        format!("  It could also be read with --as {other}.")
    }));
    lines.extend(report.left_out.iter().map(|what| format!("  Left out: {what}")));
    lines
}
