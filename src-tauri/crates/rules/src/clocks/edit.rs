//! Editing one clock, or several together.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Clock, ClockKind, Shape, TurnRule, Visibility, tick::Cascade, tracker};
use crate::base::{Code, Collection, Colour, EffectsDraft, Id, Refusal, Revision, text};

/// Changes to a clock. A field that is left out stays as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ClockEdit {
    pub id: Id,
    pub name: Option<String>,
    pub segments: Option<i64>,
    pub filled: Option<i64>,
    pub colour: Option<Colour>,
    pub visibility: Option<Visibility>,
    pub kind: Option<ClockKind>,
    pub sides: Option<[String; 2]>,
    pub group: Option<String>,
    pub note: Option<String>,
    pub race: Option<String>,
    pub archived: Option<bool>,
}

impl ClockEdit {
    fn verb(&self) -> &'static str {
        match (self.archived, self.visibility) {
            (Some(true), _) => "archive",
            (Some(false), _) => "bring back",
            (_, Some(Visibility::Shown)) => "show",
            (_, Some(Visibility::Masked)) => "mask",
            (_, Some(Visibility::Hidden)) => "hide",
            _ if self.name.is_some() => "rename",
            _ if self.segments.is_some() => "resize",
            _ if self.filled.is_some() => "tick",
            _ if self.colour.is_some() => "recolour",
            _ => "edit",
        }
    }
}

/// One change that several clocks, counters and tracks can be given together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClockChange {
    Visibility(Visibility),
    Colour(Colour),
    /// Counters are left alone.
    Segments(i64),
    Group(String),
    Archived(bool),
    Tick(i64),
    /// A player, or null for nobody.
    Owner(Option<Id>),
    /// Whether it starts again when it fills. Counters are left alone.
    Repeats(bool),
    Rule(TurnRule),
    Shape(Shape),
}

impl ClockChange {
    /// The same change as an edit of one clock. It is empty for those that an edit cannot make.
    fn as_edit(&self, id: &Id) -> ClockEdit {
        let mut edit = ClockEdit {
            id: id.clone(),
            name: None,
            segments: None,
            filled: None,
            colour: None,
            visibility: None,
            kind: None,
            sides: None,
            group: None,
            note: None,
            race: None,
            archived: None,
        };
        match self {
            Self::Visibility(visibility) => edit.visibility = Some(*visibility),
            Self::Colour(colour) => edit.colour = Some(*colour),
            Self::Segments(size) => edit.segments = Some(*size),
            Self::Group(group) => edit.group = Some(group.clone()),
            Self::Archived(archived) => edit.archived = Some(*archived),
            _ => {}
        }
        edit
    }
}

impl Clock {
    fn must_suit(&self, edit: &ClockEdit) -> Result<(), Refusal> {
        let is_for_clocks = edit.kind.is_some_and(|kind| kind != ClockKind::Progress)
            || edit.race.as_ref().is_some_and(|race| !race.trim().is_empty());
        let needs = match self.shape {
            Shape::Track | Shape::Counter if is_for_clocks => "race, count down or be a tug-of-war",
            Shape::Counter if edit.segments.is_some() => "have a size",
            _ => return Ok(()),
        };
        let noun = self.shape.noun();
        Code::Invalid.refuse(format!("A {noun} cannot {needs}. Make it a clock first."))
    }

    fn reword(&mut self, edit: &ClockEdit) -> Result<(), Refusal> {
        if let Some(name) = &edit.name {
            self.name = text::name("A clock's name", name)?;
        }
        for (side, typed) in self.sides.iter_mut().zip(edit.sides.iter().flatten()) {
            *side = text::name("A side's name", typed)?;
        }
        if let Some(group) = &edit.group {
            self.group = text::optional_name("A group's name", group)?;
        }
        if let Some(note) = &edit.note {
            self.note = text::prose("A clock's note", note)?;
        }
        if let Some(race) = &edit.race {
            self.race = text::optional_name("A race's name", race)?;
        }
        Ok(())
    }

    /// A tug-of-war keeps its lead, so the new segments are shared between its sides.
    fn resize(&mut self, segments: i64) -> Result<(), Refusal> {
        let (was, resized) = (self.dial, self.dial.resized(segments)?);
        self.dial = match self.kind {
            ClockKind::TugOfWar => {
                let lead = i64::from(was.filled) - i64::from(was.segments / 2);
                resized.filled_to(segments / 2)?.ticked(lead)
            }
            _ => resized,
        };
        Ok(())
    }

    fn change_kind(&mut self, kind: ClockKind) {
        if std::mem::replace(&mut self.kind, kind) != kind && self.dial.filled == 0 {
            self.dial = self.starting_dial();
        }
    }

    fn set_repeats(&mut self, effects: &mut EffectsDraft, repeats: bool) {
        if self.shape == Shape::Counter || self.repeats == repeats {
            return;
        }
        self.repeats = false;
        self.give_up_place_unless_full();
        self.repeats = repeats;
        if repeats && self.dial.is_full() {
            self.start_again(effects, 0);
        }
    }
}

impl Collection<Clock> {
    pub fn update(&mut self, effects: &mut EffectsDraft, edit: ClockEdit) -> Result<(), Refusal> {
        let clock = self.edit(&edit.id)?;
        clock.must_suit(&edit)?;
        effects.set_undo_label(format!("{} {}", edit.verb(), clock.name));
        let (was, was_racing) = (clock.dial, (clock.race.clone(), clock.is_running(true)));
        // The clock is hidden before the other edits and revealed after them, so that no public
        // line says too much.
        let visibility = edit.visibility.unwrap_or(clock.visibility);
        let archived = edit.archived.unwrap_or(clock.archived);
        clock.show(effects, visibility.min(clock.visibility));
        clock.archive(effects, archived || clock.archived);
        clock.reword(&edit)?;
        if clock.race != was_racing.0 {
            clock.finished = 0;
        }
        if let Some(segments) = edit.segments {
            clock.resize(segments)?;
        }
        clock.change_kind(edit.kind.unwrap_or(clock.kind));
        clock.colour = edit.colour.unwrap_or(clock.colour);
        clock.give_up_place_unless_full();
        let by = match edit.filled {
            Some(value) if clock.shape == Shape::Counter => {
                tracker::checked_count(value)?.saturating_sub(clock.count)
            }
            Some(filled) => i64::from(clock.dial.filled_to(filled)?.filled) - clock.value(),
            None => 0,
        };
        if by == 0 && clock.dial.is_full() && !was.is_full() {
            Cascade::default().resized_to_full(self, effects, &edit.id, was)?;
        } else {
            self.advance(effects, &edit.id, by)?;
        }
        let clock = self.edit(&edit.id)?;
        clock.archive(effects, archived);
        clock.show(effects, visibility);
        if (&clock.race, clock.is_running(true)) != (&was_racing.0, was_racing.1) {
            self.join_race(effects, &edit.id)?;
        }
        Ok(())
    }

    /// Gives each the same change. Returns the journal lines to withdraw.
    pub fn change_all(
        &mut self,
        effects: &mut EffectsDraft,
        ids: &[Id],
        change: &ClockChange,
    ) -> Result<Vec<Revision>, Refusal> {
        let (mut verb, mut cascade) = ("edit", Cascade::default());
        let (what, withdrawn) = self.with_each(effects, ids, |clocks, effects, id| {
            let clock = clocks.edit(id)?;
            match change {
                ClockChange::Owner(owner) => clock.owner.clone_from(owner),
                ClockChange::Repeats(repeats) => clock.set_repeats(effects, *repeats),
                ClockChange::Rule(rule) => clock.rule = rule.checked()?,
                ClockChange::Shape(shape) => clock.reshape(*shape)?,
                ClockChange::Tick(by) => {
                    verb = super::tick::verb(*by);
                    cascade.tick(clocks, effects, id, *by)?;
                }
                ClockChange::Segments(_) if clock.shape == Shape::Counter => {}
                _ => {
                    let edit = change.as_edit(id);
                    verb = edit.verb();
                    clocks.update(effects, edit)?;
                }
            }
            Ok(())
        })?;
        effects.set_undo_label(format!("{verb} {what}"));
        Ok(withdrawn)
    }

    /// Returns the journal lines to withdraw.
    pub fn delete_all(
        &mut self,
        effects: &mut EffectsDraft,
        ids: &[Id],
    ) -> Result<Vec<Revision>, Refusal> {
        let (what, withdrawn) = self.with_each(effects, ids, Self::delete)?;
        effects.set_undo_label(format!("remove {what}"));
        Ok(withdrawn)
    }

    /// Returns the words for them all, and what was hidden, since an action's effects can veil only
    /// one item.
    fn with_each(
        &mut self,
        effects: &mut EffectsDraft,
        ids: &[Id],
        mut act: impl FnMut(&mut Self, &mut EffectsDraft, &Id) -> Result<(), Refusal>,
    ) -> Result<(String, Vec<Revision>), Refusal> {
        let mut met = BTreeSet::new();
        let ids: Vec<&Id> = ids.iter().filter(|id| met.insert(*id)).collect();
        let what = match ids.as_slice() {
            [] => return Code::Invalid.refuse("No clock is chosen. Pick at least one."),
            [only] => self.get(only)?.name.clone(),
            all => format!("{} clocks", all.len()),
        };
        let mut withdrawn = Vec::new();
        for id in ids {
            act(self, effects, id)?;
            withdrawn.extend(effects.veils.take().map(Revision::Withdraw));
        }
        Ok((what, withdrawn))
    }

    /// Frees all that belonged to a player who has left.
    pub fn disown(&mut self, player: &Id) {
        self.edit_where(|clock| clock.owner.as_ref() == Some(player), |clock| clock.owner = None);
    }
}
