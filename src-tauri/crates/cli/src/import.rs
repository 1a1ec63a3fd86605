use std::{
    error::Error,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use obverse_rules::{Campaign, limits};
use obverse_store::DataDir;
use obverse_table::{ImportBatch, OpenCampaign, Report, Source};

/// All or nothing: a campaign is not even created until every source has been understood.
pub fn run(file: &Path, paths: Vec<PathBuf>, mut output: impl Write) -> Result<(), Box<dyn Error>> {
    let sources: Vec<Source> = paths.into_iter().map(source).collect::<Result<_, _>>()?;
    let batch = ImportBatch::read(&sources)?;
    let reports = batch.reports()?;
    if !file.exists() {
        batch.check(&Campaign::default())?;
    }
    OpenCampaign::open_or_create(file, &DataDir::find()?)?.import(&batch)?;
    for line in reports.iter().flat_map(lines) {
        // Strips control characters. Names come from files, and could otherwise send commands to
        // the terminal.
        writeln!(output, "{}", line.replace(char::is_control, " "))?;
    }
    Ok(())
}

fn source(path: PathBuf) -> io::Result<Source> {
    if path != Path::new("-") {
        return Ok(Source::File(path));
    }
    let list = io::stdin().take(limits::IMPORT as u64);
    io::read_to_string(list).map(Source::List)
}

fn lines(report: &Report) -> Vec<String> {
    let mut lines = vec![format!("{} ({})", report.name, report.format)];
    lines.extend(report.clocks.iter().map(|clock| {
        let (name, filled) = (&clock.name, clock.filled.unwrap_or_default());
        let seen = format!("{:?}", clock.visibility).to_lowercase();
        format!("  Clock: {name} {filled}/{}, {seen}", clock.segments)
    }));
    lines.extend(report.others.iter().map(|other| format!("  {other}")));
    lines.extend(report.left_out.iter().map(|what| format!("  Left out: {what}")));
    lines
}
