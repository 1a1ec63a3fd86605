//! The boxes, clues, clock items and rollable lists in a note, which the GM presses.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::{
    ClockItem, clock_marks,
    pieces::{self, Kind, Piece},
    rollable::Rollable,
    secrets::{self, Unmarked},
};
use crate::{
    base::{Code, Refusal},
    clocks::NewClock,
};

/// A control is found by its place and its words, so that a press made before an edit is refused.
pub(crate) struct Controls(pub(super) Unmarked);

fn stale() -> Refusal {
    Code::Stale.because("The note has changed, so nothing was done. Look at it, and choose again.")
}

impl Controls {
    pub fn of(body: &str) -> Self {
        Self(Unmarked::of(body))
    }

    pub(super) fn pieces(&self) -> Vec<Piece<'_>> {
        pieces::parse(&self.0.text, &self.0.secrets)
    }

    /// The rest of the line from here, as far as the passage that it starts in goes.
    fn line_from(&self, at: usize) -> Range<usize> {
        let Unmarked { text, secrets, .. } = &self.0;
        let secret = secrets.get(secrets.partition_point(|secret| secret.end <= at));
        let edge = secret.map_or(text.len(), |it| if it.start > at { it.start } else { it.end });
        let line = text[at..edge].split(['\n', '\r']).next().unwrap_or_default();
        at..at + line.trim_end().len()
    }

    /// The words beside a box. A comment inside a secret passage is not part of its clue.
    pub(super) fn box_text(&self, tick: &Piece) -> String {
        let after = self.line_from(tick.at.end - 1);
        let line = secrets::public(&format!("- [ {}", &self.0.text[after]));
        pieces::words(&pieces::parse(&line, &[]))
    }

    pub(super) fn must_have_clue(&self, text: &str) -> Result<(), Refusal> {
        let is_it = |piece: &Piece| {
            matches!(piece.kind, Kind::Box { .. })
                && piece.is_secret
                && self.box_text(piece) == text
        };
        (!text.is_empty() && self.pieces().iter().any(is_it)).then_some(()).ok_or_else(stale)
    }

    /// Where in the note's text a box has its tick.
    pub fn tick_of_box(&self, at: usize, text: &str) -> Result<usize, Refusal> {
        let is_it = |piece: &&Piece| {
            matches!(piece.kind, Kind::Box { .. }) && !piece.is_secret && piece.at.start == at
        };
        let pieces = self.pieces();
        let found = pieces.iter().find(is_it).filter(|piece| self.box_text(piece) == text);
        Ok(self.0.in_body(found.ok_or_else(stale)?.at.end - 2))
    }

    pub(super) fn clock_items(&self) -> Vec<ClockItem> {
        let pieces = self.pieces();
        (0..pieces.len()).filter_map(|at| Some(self.clock_item(&pieces[at..])?.0)).collect()
    }

    /// The clock that the first of these pieces reads as, if it starts a list item, and its line.
    pub(super) fn clock_item(&self, pieces: &[Piece]) -> Option<(ClockItem, Range<usize>)> {
        let (item, rest) = pieces.split_first()?;
        let Kind::Plain(Event::Start(Tag::Item)) = item.kind else { return None };
        let first = rest.first().filter(|first| match &first.kind {
            Kind::Plain(Event::Start(tag)) => {
                *tag == Tag::Paragraph || pieces::is_inline(tag.to_end())
            }
            kind => matches!(kind, Kind::Plain(Event::Text(_)) | Kind::Link(_)),
        })?;
        let line = self.line_from(first.at.start);
        let written = &self.0.text[line.clone()];
        if written.starts_with("[ ]") || written.to_lowercase().starts_with("[x]") {
            return None;
        }
        let public = secrets::public(&format!("- {}", clock_marks::without_clock_marks(written)));
        let text = pieces::words(&pieces::parse(&public, &[]));
        let clock = NewClock::from_list_item(&text)?;
        Some((ClockItem { at: item.at.start, text, clock }, line))
    }

    /// The clock that an item reads as, and where its line is in the note's text.
    pub fn clock_item_at(
        &self,
        at: usize,
        text: &str,
    ) -> Result<(NewClock, Range<usize>), Refusal> {
        let pieces = self.pieces();
        let mut here = (0..pieces.len()).filter(|place| pieces[*place].at.start == at);
        let found = here.find_map(|place| self.clock_item(&pieces[place..]));
        let (item, line) = found.filter(|(item, _)| item.text == text).ok_or_else(stale)?;
        Ok((item.clock, self.0.part_in_body(line)))
    }

    pub fn rollable_at(&self, at: usize, text: &str, is_open: bool) -> Result<Rollable, Refusal> {
        let pieces = self.pieces();
        let mut here = (0..pieces.len()).filter(|place| pieces[*place].at.start == at);
        let place = here.find(|place| Rollable::read(&pieces[*place..], false).is_some());
        let pieces = &pieces[place.ok_or_else(stale)?..];
        Rollable::read(pieces, false).filter(|it| it.digest() == text).ok_or_else(stale)?;
        Rollable::read(pieces, is_open).ok_or_else(|| {
            Code::AgainstRules.because("These rows are secret. Roll on them for yourself alone.")
        })
    }
}
