//! A clock jotted in one line: "Alarm 6", "Alarm 2/6", "The mole acts 8 hidden".

use super::{NewClock, Visibility};
use crate::base::{Code, Refusal};

const USUAL_SEGMENTS: i64 = 6;

/// A visibility word counts only after a size, so "What lies hidden" stays a name.
pub fn read(line: &str, visibility: Option<Visibility>) -> Result<NewClock, Refusal> {
    let (front, last) = split_last_word(line);
    let said = match last.to_lowercase().as_str() {
        "shown" => Some(Visibility::Shown),
        "masked" => Some(Visibility::Masked),
        "hidden" => Some(Visibility::Hidden),
        _ => None,
    }
    .filter(|_| size(split_last_word(front).1).is_some());
    let line = if said.is_some() { front } else { line };

    let (front, last) = split_last_word(line);
    let (name, (filled, segments)) = match size(last) {
        Some(size) => (front, size),
        None => (line, (0, USUAL_SEGMENTS)),
    };
    if name.trim().is_empty() {
        return Code::Invalid.refuse("Give the clock a name, then its size, such as “Alarm 6”.");
    }
    let mut clock = NewClock::new(name, segments, filled)?;
    clock.visibility = said.or(visibility);
    Ok(clock)
}

fn split_last_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.rsplit_once(char::is_whitespace).unwrap_or(("", line))
}

/// "6" or "2/6", as filled and segments.
fn size(word: &str) -> Option<(i64, i64)> {
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(i64::MAX))
    };
    let (filled, segments) = word.split_once('/').unwrap_or(("0", word));
    Some((number(filled)?, number(segments)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clocks::Dial;

    #[test]
    fn lines_are_read() {
        let hidden = Some(Visibility::Hidden);
        for (line, name, filled, segments, visibility) in [
            ("Alarm 6", "Alarm", 0, 6, None),
            ("  Dock strike 2/8 ", "Dock strike", 2, 8, None),
            ("Alarm", "Alarm", 0, 6, None),
            ("Room 101 4", "Room 101", 0, 4, None),
            ("The mole acts 8 Hidden", "The mole acts", 0, 8, hidden),
            ("What lies hidden", "What lies hidden", 0, 6, None),
            ("強欲　12", "強欲", 0, 12, None),
        ] {
            let clock = read(line, None).unwrap();
            assert_eq!((clock.name.trim(), clock.visibility), (name, visibility));
            assert_eq!(clock.dial, Dial::new(segments).unwrap().ticked(filled));
        }
    }

    #[test]
    fn senseless_lines_are_refused() {
        for line in ["", "6", "Alarm 0", "Alarm 49", "Alarm 7/6", "A 99999999999999999999"] {
            assert!(read(line, None).is_err(), "{line}");
        }
    }
}
