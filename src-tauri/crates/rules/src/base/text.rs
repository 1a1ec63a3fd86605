//! Checking what users type, and phrasing what we say back.

use std::fmt::Display;

use super::{Code, Refusal, limits};

/// A name that must be given. `what` starts a sentence: "A clock's name".
pub(crate) fn name(what: &str, text: &str) -> Result<String, Refusal> {
    let name = optional_name(what, text)?;
    if name.is_empty() {
        return Code::Invalid.refuse(format!("{what} cannot be empty. Type one."));
    }
    Ok(name)
}

pub(crate) fn optional_name(what: &str, text: &str) -> Result<String, Refusal> {
    within(what, text.trim(), limits::NAME)
}

pub(crate) fn prose(what: &str, text: &str) -> Result<String, Refusal> {
    within(what, text.trim(), limits::PROSE)
}

pub(crate) fn journal_line(text: &str) -> Result<String, Refusal> {
    let line = prose("A journal line", text)?;
    if line.is_empty() {
        return Code::Invalid.refuse("A journal line cannot be empty. Type one.");
    }
    Ok(line)
}

/// Whether two names differ only in letter case.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

pub(crate) fn within(what: &str, text: &str, limit: usize) -> Result<String, Refusal> {
    if text.chars().nth(limit).is_some() {
        return Code::Limit
            .refuse(format!("{what} can be at most {limit} characters long. Shorten it."));
    }
    Ok(text.to_owned())
}

/// Refuses one more of `things` when there are `limit` already.
pub(crate) fn check_limit(things: &str, held: usize, limit: usize) -> Result<(), Refusal> {
    if held >= limit {
        return Code::Limit
            .refuse(format!("The limit is {limit} {things}. Remove one to make room."));
    }
    Ok(())
}

/// Cuts unchecked text short enough to quote in a refusal.
pub(crate) fn clip(text: &str) -> String {
    shortened(text, 40)
}

pub(crate) fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Typed words with a full stop, unless they already end in some mark.
pub(crate) fn sentence(words: &str) -> String {
    let stop = words.ends_with(char::is_alphanumeric);
    format!("{words}{}", if stop { "." } else { "" })
}

/// Writes "North wants: the ledger.", or nothing if there are no words.
pub(crate) fn labelled(lead: impl AsRef<str>, words: &str) -> Option<String> {
    (!words.is_empty()).then(|| format!("{}: {}", lead.as_ref(), sentence(words)))
}

/// Writes a list: "2, 6 and 3".
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} and {last}", items.join(", ")),
        None => String::new(),
    }
}

/// Writes a count: "1 die", "3 dice".
pub(crate) fn count(n: usize, one: &str, many: &str) -> String {
    format!("{n} {}", if n == 1 { one } else { many })
}

/// Writes a number with a true minus sign: "−2".
pub(crate) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// The plain, lower-case character that a full-width one, a dash or any kind of space stands for.
pub(crate) fn plain_char(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8).to_ascii_lowercase(),
        '−' | '–' | '‐' | '‑' => '-',
        c if c.is_whitespace() => ' ',
        c => c.to_ascii_lowercase(),
    }
}
