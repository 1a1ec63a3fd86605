//! A note that is also kept in a folder's file.

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
};

use super::{ClockItem, Controls, Note, clock_marks, without_clock_marks};
use crate::{
    base::{Id, Refusal, digest},
    clocks::Mention,
};

/// The same for two texts that differ only in their clocks' marks, which no file has.
pub(crate) fn text_digest(body: &str) -> String {
    digest(&[&without_clock_marks(body).replace("\r\n", "\n")])
}

/// Each list item that reads as a clock, and where its line is in the text.
fn items_in(body: &str) -> Vec<(ClockItem, Range<usize>)> {
    let controls = Controls::of(body);
    let pieces = controls.pieces();
    let items = (0..pieces.len()).filter_map(|at| controls.clock_item(&pieces[at..]));
    items.map(|(item, line)| (item, controls.0.part_in_body(line))).collect()
}

impl Note {
    /// Takes a file's newer text. A list item that was made a clock stays one while it keeps its name.
    pub(crate) fn update_from(&mut self, text: &str) -> Result<(), Refusal> {
        let mut marks = HashMap::<String, VecDeque<Option<&str>>>::new();
        for (item, line) in items_in(self.body()) {
            let line = &self.body()[line];
            let mark = clock_marks::find(line).map(|mark| &line[mark]);
            marks.entry(item.clock.name).or_default().push_back(mark);
        }
        let (text, mut body, mut done) = (without_clock_marks(text), String::new(), 0);
        for (item, line) in items_in(&text) {
            let mark = marks.get_mut(&item.clock.name).and_then(VecDeque::pop_front).flatten();
            if let Some(mark) = mark.filter(|_| line.end > done) {
                body.extend([&text[done..line.end], " ", mark]);
                done = line.end;
            }
        }
        self.set_body(body + &text[done..])
    }

    /// Files it as its file is filed. Links call it by the file's name, even if its title differs.
    pub(crate) fn file_as(&mut self, folder: &str, name: &str, title: &str) {
        (self.folder, self.title) = (folder.into(), title.into());
        self.link_name = (name != title).then(|| name.into());
    }

    /// The list items that read as clocks, and are none of these.
    pub(crate) fn unmarked_items(&self, clocks: &[Mention]) -> Vec<ClockItem> {
        let items = items_in(self.body()).into_iter();
        let free = items.filter(|(_, line)| !self.clock_on(&self.body()[line.clone()], clocks));
        free.map(|(item, _)| item).collect()
    }

    pub(crate) fn linked_clocks(&self) -> impl Iterator<Item = &Id> {
        self.clocks.iter().map(|link| &link.clock)
    }
}
