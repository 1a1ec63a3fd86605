//! The log for bug reports. Callers write only fixed words and numbers to it: never a name, a
//! path, a token or the message of a refusal, any of which may quote the campaign.

use std::{fs, panic};

use simplelog::{ConfigBuilder, LevelFilter, WriteLogger};

use super::DataDir;

const KEPT_BYTES: u64 = 512 * 1024;

/// Starts writing the log, and records panics in it. If the log cannot be written, Obverse runs
/// without one.
pub fn start_log(data_dir: &DataDir, program: &str) {
    let path = data_dir.log();
    if fs::metadata(&path).is_ok_and(|log| log.len() > KEPT_BYTES) {
        let _ = fs::rename(&path, path.with_extension("old.log"));
    }
    let _ = path.parent().map(fs::create_dir_all);
    let Ok(file) = fs::File::options().append(true).create(true).open(&path) else {
        return;
    };
    // Only our own lines are kept, since a library's might quote the campaign.
    let ours =
        ConfigBuilder::new().add_filter_allow_str("obverse").set_time_format_rfc3339().build();
    let _ = WriteLogger::init(LevelFilter::Info, ours, file);
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    log::info!("{program} {version} starts on {system} {}", std::env::consts::ARCH);

    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let Some(place) = panic.location() {
            log::error!("panic at {place}");
        }
        usual(panic);
    }));
}
