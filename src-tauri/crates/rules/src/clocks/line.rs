//! A clock jotted in one line: "Alarm 6", "Alarm: 2 of 6", "The mole acts 8 (hidden)".

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{NewClock, Shape, Visibility};
use crate::base::{Code, Refusal, limits};

pub(super) const USUAL_SEGMENTS: i64 = 6;

/// The clock that a line would make.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ClockReading {
    pub name: String,
    pub segments: u8,
    pub filled: u8,
    pub visibility: Visibility,
}

impl From<NewClock> for ClockReading {
    fn from(NewClock { name, dial, visibility, .. }: NewClock) -> Self {
        let visibility = visibility.unwrap_or_default();
        Self { name, segments: dial.segments, filled: dial.filled, visibility }
    }
}

/// The counter or track that a line would make.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct TrackerReading {
    pub name: String,
    pub value: i64,
    /// A track's size.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub boxes: Option<u8>,
    pub visibility: Visibility,
}

impl From<NewClock> for TrackerReading {
    fn from(NewClock { name, dial, visibility, shape, count, .. }: NewClock) -> Self {
        let (value, boxes) = match shape {
            Shape::Counter => (count, None),
            _ => (dial.filled.into(), Some(dial.segments)),
        };
        Self { name, value, boxes, visibility: visibility.unwrap_or_default() }
    }
}

pub fn read(line: &str, visibility: Option<Visibility>) -> Result<NewClock, Refusal> {
    read_as(Shape::Clock, line, visibility)
}

/// A visibility word after the size overrides `visibility`. One that ends the name may be only a
/// part of the name, so it can hide the clock but never show it.
pub fn read_as(
    shape: Shape,
    line: &str,
    visibility: Option<Visibility>,
) -> Result<NewClock, Refusal> {
    let line = line.trim();
    let line = ["- ", "* ", "• "].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line);
    let (front, said) = without_words(line);
    let size = if shape == Shape::Counter { split_count(front)? } else { split_size(front) };
    let (name, (filled, segments), visibility) = match size {
        Some((name, size)) => (trim_separators(name), size, said.or(visibility)),
        None => (line, (0, USUAL_SEGMENTS), at_most(visibility, said)),
    };
    let word = last_word(name).filter(|word| word.visibility != Visibility::Shown);
    let visibility = at_most(visibility, word.as_ref().map(|word| word.visibility));
    // With no size and no brackets to set the word apart, "What lies hidden" stays whole.
    let name = word
        .filter(|word| word.stands_alone && (word.bracketed || name != line))
        .map(|word| word.front)
        .filter(|front| !front.is_empty())
        .unwrap_or(name);
    let name = without_links(name);
    if name.trim().is_empty() {
        return Code::Invalid.refuse(match shape {
            Shape::Clock => "Give the clock a name, then its size, such as “Alarm 6”.",
            Shape::Track => "Give the track a name, then its size, such as “Heat 9”.",
            Shape::Counter => "Give the counter a name, then its number, such as “Coin 14”.",
        });
    }
    let mut clock = match shape {
        Shape::Clock => NewClock::new(&name, segments, filled)?,
        Shape::Track => NewClock::track(&name, segments, filled)?,
        Shape::Counter => NewClock::counter(&name, filled)?,
    };
    clock.visibility = visibility;
    Ok(clock)
}

/// Whether more than a space comes between a name and a size. In a note, "Room 12" is no clock.
pub fn sets_size_apart(line: &str) -> bool {
    let (front, said) = without_words(line.trim());
    split_size(front).is_some_and(|(name, _)| {
        let is_bare = front[name.len()..].trim().chars().all(|c| narrow(c).is_ascii_digit());
        !is_bare
            || trim_separators(name) != name.trim()
            || said.is_some()
            || last_word(name).is_some()
    })
}

/// Turns `[[Note]]` and `[[Note|words]]` into the words that they show.
fn without_links(name: &str) -> String {
    let mut parts = name.split("[[");
    let first = parts.next().into_iter();
    let shown = parts.map(|part| match part.split_once('|') {
        Some((target, rest)) if !target.contains("]]") && rest.contains("]]") => rest,
        _ => part,
    });
    first.chain(shown).collect::<String>().replace("]]", "")
}

fn at_most(visibility: Option<Visibility>, limit: Option<Visibility>) -> Option<Visibility> {
    let limit = limit.filter(|limit| *limit != Visibility::Shown);
    visibility.into_iter().chain(limit).min()
}

/// A visibility word at the end of some text.
struct Word<'a> {
    front: &'a str,
    visibility: Visibility,
    bracketed: bool,
    /// False in "well-hidden" and "(kept hidden)".
    stands_alone: bool,
}

fn last_word(text: &str) -> Option<Word<'_>> {
    let bare = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let front = bare.trim_end_matches(char::is_alphabetic);
    let word: String = bare[front.len()..].chars().map(narrow).collect();
    let visibility = match word.to_lowercase().as_str() {
        "shown" => Visibility::Shown,
        "masked" => Visibility::Masked,
        "hidden" => Visibility::Hidden,
        _ => return None,
    };
    let bracketed = text[bare.len()..].contains(closes);
    let before = match bracketed {
        true => front.trim_end().strip_suffix(opens),
        false => front.strip_suffix(|c: char| c.is_whitespace() || narrow(c) == ','),
    };
    let front = trim_separators(before.unwrap_or(front));
    Some(Word { front, visibility, bracketed, stands_alone: before.is_some() })
}

/// Takes the visibility words off the end. Of several, the one that shows least counts.
fn without_words(mut text: &str) -> (&str, Option<Visibility>) {
    let mut said = None;
    while let Some(word) = last_word(text).filter(|word| word.stands_alone) {
        said = said.into_iter().chain([word.visibility]).min();
        text = word.front;
    }
    (text, said)
}

/// Takes "6", "6-clock", "2/6", "2 of 6" or one of those in brackets off the end, as filled and
/// segments.
fn split_size(text: &str) -> Option<NamedSize<'_>> {
    let inner = text.strip_suffix(closes);
    let bare = inner.unwrap_or(text).trim_end();
    let (front, segments) = split_number(without_suffix(bare, "-clock").unwrap_or(bare))?;
    let joint = front.trim_end();
    let joint = joint.strip_suffix(|c| narrow(c) == '/').or_else(|| without_suffix(joint, " of"));
    let progress = joint.and_then(|front| split_number(front.trim_end()));
    let (front, filled) = progress.unwrap_or((front, 0));
    let name = match inner {
        // A large number in brackets is more likely a year: "The siege (1453)".
        Some(_) if segments > limits::SEGMENTS.into() => return None,
        Some(_) => front.trim_end().strip_suffix(opens)?,
        None if front.is_empty() => front,
        None => front.strip_suffix(char::is_whitespace)?,
    };
    Some((name, (filled, segments)))
}

/// A name, with how much is filled and the size.
type NamedSize<'a> = (&'a str, (i64, i64));

/// Takes "14", "-3", "1,200" or one of those in brackets off the end.
fn split_count(text: &str) -> Result<Option<NamedSize<'_>>, Refusal> {
    let bracketed = text.strip_suffix(closes).and_then(|inner| inner.rsplit_once(opens));
    let apart = |c: char| c.is_whitespace() || ":=".contains(narrow(c));
    let (name, word) = bracketed.or_else(|| text.rsplit_once(apart)).unwrap_or(("", text));
    let word: String = word.trim().chars().map(narrow).filter(|c| *c != ',').collect();
    let word = word.replace(['−', '–'], "-");
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    if split_size(text).is_some_and(|(front, _)| {
        text[front.len()..].contains(" of ")
            || text[front.len()..].chars().any(|c| narrow(c) == '/')
    }) {
        return Code::Invalid.refuse("A counter has no size. Give one number, or make it a track.");
    }
    let is_number = is_digits(word.strip_prefix(['-', '+']).unwrap_or(&word));
    let name = name.trim_end_matches(apart);
    Ok(is_number.then(|| (name, (word.parse().unwrap_or(i64::MAX), USUAL_SEGMENTS))))
}

fn split_number(text: &str) -> Option<(&str, i64)> {
    let front = text.trim_end_matches(|c| narrow(c).is_ascii_digit());
    let digits: String = text[front.len()..].chars().map(narrow).collect();
    (!digits.is_empty()).then(|| (front, digits.parse().unwrap_or(i64::MAX)))
}

fn without_suffix<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (front, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(front)
}

fn trim_separators(name: &str) -> &str {
    let name = name.trim_end_matches(|c: char| c.is_whitespace() || ":,".contains(narrow(c)));
    let dashed = name.strip_suffix(['-', '–', '—', '−']);
    dashed.filter(|front| front.ends_with(char::is_whitespace)).unwrap_or(name).trim()
}

fn opens(c: char) -> bool {
    matches!(narrow(c), '(' | '[')
}

fn closes(c: char) -> bool {
    matches!(narrow(c), ')' | ']')
}

/// The ASCII character for a full-width one.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => c,
    }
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
            ("What lies hidden", "What lies hidden", 0, 6, hidden),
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
