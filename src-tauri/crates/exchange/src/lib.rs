//! What goes in and out of a campaign. It turns bytes into parcels and views into text, and
//! touches no file.

mod import;
mod markdown;
pub mod picture;
pub mod recap;
pub mod spreadsheet;
pub mod whole;

pub use import::{Found, read_file, read_list, size_limit};

/// "25 December 2026", where the reader is.
pub fn date(seconds: i64) -> String {
    let Ok(time) = jiff::Timestamp::from_second(seconds) else {
        return String::new();
    };
    let local = time.to_zoned_datetime(jiff::tz::TimeZone::system());
    local.strftime("%-d %B %Y").to_string()
}
