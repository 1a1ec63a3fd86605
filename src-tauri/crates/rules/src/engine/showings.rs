//! Notices what an action has shown the table, by comparing the campaign before and after. No rule
//! has to report it, so none can forget to.

use crate::{
    base::{Audience, EffectsDraft, Id, ItemRef, Stored, Viewer},
    campaign::{Campaign, Change, Document, LastShown, Shown},
    clocks::Visibility,
    games::SavedGame,
    prep::Showing,
};

/// One action, as far as showing is concerned.
pub(super) struct Showings<'a> {
    pub before: &'a Campaign,
    pub actor: &'a Viewer,
    pub effects: &'a EffectsDraft,
    /// Whether it continues the typing of the action before it.
    pub continues_typing: bool,
}

impl Showings<'_> {
    /// Brings the record of the last thing shown up to date. Returns the action's changes, with that
    /// one among them.
    pub fn record(&self, after: &mut Campaign) -> Vec<Change> {
        let was_last = after.last_shown.clone();
        let changes = self.before.changes(after);
        let mut things = self.in_lines(after);
        let mut typed = Vec::new();
        for Change { before, after: now, .. } in &changes {
            let [was, now] = [before, now].map(|side| side.as_ref().map(|saved| &saved.item));
            match (was, now) {
                (Some(Document::Game(was)), Some(Document::Game(now))) => {
                    typed.extend(self.in_game(was, now, &mut after.last_shown));
                }
                (was, Some(now)) => {
                    things.extend(in_prep(was, now).into_iter().chain(sent(was, now)))
                }
                (_, None) => {}
            }
        }
        // A player's typing or roll does not displace a slip that the GM is about to take back.
        if *self.actor == Viewer::Gm {
            things.append(&mut typed);
        } else if was_last.things.iter().any(|thing| *thing != Shown::TrayRoll) {
            things.retain(|thing| *thing != Shown::TrayRoll);
        }
        if ![&self.before.showing, &Showing::Follow].contains(&&after.showing) {
            things.push(Shown::Display { was: self.before.showing.clone() });
        }
        if !things.is_empty() && !self.continues(&things) {
            after.last_shown = LastShown { things, record: self.effects.take_back.clone() };
        }
        if let Some(ItemRef::Line(id)) = &self.effects.strikes {
            after.last_shown.things.retain(|thing| *thing != Shown::Line { id: id.clone() });
        }
        after.tidy_last_shown();
        if after.last_shown == was_last { changes } else { self.before.changes(after) }
    }

    /// Whether this is more typing into what was shown last. A stretch is taken back whole.
    fn continues(&self, things: &[Shown]) -> bool {
        let same = |one: &Shown, other: &Shown| match (one, other) {
            (Shown::Text { game, field, .. }, Shown::Text { game: g, field: f, .. }) => {
                (game, field) == (g, f)
            }
            (Shown::Display { .. }, Shown::Display { .. }) => true,
            _ => one == other,
        };
        let last = &self.before.last_shown.things;
        self.continues_typing && things.iter().all(|new| last.iter().any(|old| same(old, new)))
    }

    /// What only the new public lines tell, such as a roll that came out as it did before.
    fn in_lines(&self, after: &Campaign) -> Vec<Shown> {
        let was_shown = |id: &Id| self.before.cards.get(id).is_ok_and(|card| card.shown);
        let is_rolled = |id: &Id| after.cards.get(id).is_ok_and(|card| card.rolled.is_some());
        let public = self.effects.lines.iter().filter(|line| line.audience == Audience::Table);
        let shown = public.filter_map(|line| match line.about.clone()? {
            ItemRef::Scene(id) => Some(Shown::Scene { id }),
            ItemRef::Line(id) => Some(Shown::Line { id }),
            ItemRef::Clue(id) => Some(Shown::Clue { id }),
            ItemRef::Tray => Some(Shown::TrayRoll),
            ItemRef::Card(id) if was_shown(&id) && is_rolled(&id) => Some(Shown::CardRoll { id }),
            _ => None,
        });
        shown.collect()
    }

    /// The texts that a move typed. It also forgets what the move has put beyond a take-back.
    fn in_game(&self, was: &SavedGame, now: &SavedGame, last: &mut LastShown) -> Vec<Shown> {
        if !was.is_public() || !now.is_public() {
            return Vec::new();
        }
        let (before, mut changed) = (was.texts(), now.texts());
        changed.retain(|field, text| before.get(field).map_or("", String::as_str) != text);
        let is_quoted = |text: &String| {
            !text.is_empty() && self.effects.lines.iter().any(|line| line.text.contains(text))
        };
        // Only undo can reverse a game's roll, or words that a move has put in the journal. An
        // older thing must not be taken back in their place.
        if self.effects.take_back.is_some() || changed.values().any(is_quoted) {
            *last = LastShown::default();
            return Vec::new();
        }
        // Once play moves on, the words may have been agreed to or built upon.
        let has_moved_on = was.steps != now.steps && changed.values().all(String::is_empty);
        last.things.retain(|thing| match thing {
            Shown::Text { game, field, .. } if *game == now.id => {
                !has_moved_on && (*self.actor == Viewer::Gm || !changed.contains_key(field))
            }
            _ => true,
        });
        let typed = changed.into_iter().filter_map(|(field, text)| {
            let was = before.get(&field).cloned().unwrap_or_default();
            // Deleting words shows nothing.
            (!was.contains(&text)).then(|| Shown::Text { game: now.id.clone(), field, was })
        });
        typed.collect()
    }
}

/// A note, once for each player who has just been sent it or reads new words in it.
fn sent(was: Option<&Document>, now: &Document) -> Vec<Shown> {
    let (Some(Document::Note(was)), Document::Note(now)) = (was, now) else { return Vec::new() };
    let readers = now.sent_to.iter().filter(|to| !was.is_sent_to(to) || !was.reads_like(now));
    readers.map(|to| Shown::Sent { id: now.id().clone(), to: to.clone() }).collect()
}

/// A clock, note or card that the table sees more of, or reads new words on.
fn in_prep(was: Option<&Document>, now: &Document) -> Option<Shown> {
    match (was, now) {
        (Some(Document::Clock(was)), Document::Clock(now)) => {
            let (id, seen) = (now.id().clone(), now.table_visibility());
            if was.reads_like(now) {
                let was = was.table_visibility();
                return (seen > was).then_some(Shown::Clock { id, was });
            }
            (seen > Visibility::Hidden).then_some(Shown::Clock { id, was: Visibility::Hidden })
        }
        (_, Document::Clock(now)) => (now.table_visibility() > Visibility::Hidden)
            .then(|| Shown::Clock { id: now.id().clone(), was: Visibility::Hidden }),
        (Some(Document::Note(was)), Document::Note(now)) if was.shared && was.reads_like(now) => {
            None
        }
        (_, Document::Note(now)) => now.shared.then(|| Shown::Note { id: now.id().clone() }),
        (Some(Document::Card(was)), Document::Card(now)) if was.shown && was.reads_like(now) => {
            None
        }
        (_, Document::Card(now)) => now.shown.then(|| Shown::Card { id: now.id().clone() }),
        _ => None,
    }
}
