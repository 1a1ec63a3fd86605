/// Writes a time as a date in this computer's time zone: "25 December 2026".
pub fn date(seconds: i64) -> String {
    let Ok(time) = jiff::Timestamp::from_second(seconds) else {
        return String::new();
    };
    let local = time.to_zoned_datetime(jiff::tz::TimeZone::system());
    local.strftime("%-d %B %Y").to_string()
}
