//! Clocks in a note. A list item that is made a clock gets a mark, `^clock-1`, which Obsidian takes
//! for a block id and hides. The note records which clock each mark stands for.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Controls, Note,
    link::name_key,
    secrets::{after_markers, lines_from},
};
use crate::{
    base::{Collection, Id, Refusal},
    clocks::{Mention, NewClock},
};

const MARK: &str = "^clock-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ClockLink {
    /// A mark, or the key of a name that the clock had when the note named it.
    written: String,
    pub clock: Id,
}

/// A list item that reads as a clock.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClockItem {
    /// With `text`, what `add_item_clock` finds it by.
    pub at: usize,
    pub text: String,
    pub clock: NewClock,
}

/// The list items of a note that read as clocks, in order. Marking one moves those after it.
pub fn clock_items(body: &str) -> Vec<ClockItem> {
    Controls::of(body).clock_items()
}

/// A note's text without the marks of its clocks.
pub fn without_clock_marks(mut body: &str) -> String {
    let mut text = String::new();
    while let Some(mark) = find(body) {
        let before = &body[..mark.start];
        text += before.strip_suffix(' ').unwrap_or(before);
        body = &body[mark.end..];
    }
    text + body
}

/// The first mark in some text.
pub(super) fn find(text: &str) -> Option<Range<usize>> {
    text.match_indices(MARK).find_map(|(start, _)| {
        let digits = text[start + MARK.len()..].bytes().take_while(u8::is_ascii_digit).count();
        (digits > 0).then_some(start..start + MARK.len() + digits)
    })
}

/// Leaves only the mark on each line that has one. The line names its clock, which may be hidden.
pub(super) fn reduced_to_marks(text: &str) -> String {
    let mut reduced = String::new();
    for line in lines_from(text, 0).map(|line| &text[line]) {
        match find(line) {
            Some(mark) => {
                let markers = &line[..line.len() - after_markers(line).len()];
                let ending = &line[line.trim_end_matches(['\r', '\n']).len()..];
                reduced.extend([markers, &line[mark], ending]);
            }
            None => reduced += line,
        }
    }
    reduced
}

impl Note {
    /// The one of these clocks that a name or mark in this note stands for.
    pub(super) fn clock_named<'c>(&self, name: &str, clocks: &'c [Mention]) -> Option<&'c Mention> {
        let key = name_key(name);
        let by_name = || clocks.iter().find(|clock| name_key(&clock.name) == key);
        let link = self.clocks.iter().find(|link| link.written == key);
        link.and_then(|link| clocks.iter().find(|clock| clock.id == link.clock)).or_else(by_name)
    }

    /// Whether a line of this note has the mark of one of these clocks.
    pub(crate) fn clock_on(&self, line: &str, clocks: &[Mention]) -> bool {
        find(line).is_some_and(|mark| self.clock_named(&line[mark], clocks).is_some())
    }

    /// Links a clock to the list item whose first line is at this place in the note's text.
    pub(crate) fn mark_item(&mut self, line: Range<usize>, clock: Id) -> Result<(), Refusal> {
        let mut body = self.body().to_owned();
        let old = body.get(line.clone()).and_then(|line| Some(line[find(line)?].to_owned()));
        let written = old.unwrap_or_else(|| {
            let mut marks = (self.clocks.len() + 1..).map(|number| format!("{MARK}{number}"));
            let is_free = |mark: &String| {
                !body.contains(mark) && self.clocks.iter().all(|link| link.written != *mark)
            };
            let mark = marks.find(is_free).unwrap_or_default();
            body.insert_str(line.end, &format!(" {mark}"));
            mark
        });
        self.clocks.retain(|link| link.written != written);
        self.clocks.push(ClockLink { written, clock });
        self.set_body(body)
    }
}

impl Collection<Note> {
    /// Keeps `clock: Name` leading to a clock that is getting another name.
    pub fn keep_clock(&mut self, old_name: &str, clock: &Id) {
        let written = name_key(old_name);
        let names_it = |note: &Note| {
            note.clocks.iter().all(|link| link.written != written)
                && note.whole().clocks.iter().any(|name| name_key(name) == written)
        };
        let link = ClockLink { written: written.clone(), clock: clock.clone() };
        self.edit_where(names_it, |note| note.clocks.push(link.clone()));
    }
}
