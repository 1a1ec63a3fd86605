//! A faction turn: each clock of a group moves by its own rule.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Clock, Visibility, tick::Cascade, tracker::checked_count};
use crate::base::{Audience, Code, Collection, EffectsDraft, Fact, Id, Line, Refusal, text};

/// How far a clock moves in its group's turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum TurnRule {
    /// Always this far. With 0, it sits the turn out.
    Step { by: i64 },
    /// This far, or else not at all.
    Chance { percent: u8, by: i64 },
    /// By the band that a saved roll lands in. `steps` has a number for each band, and `line` takes
    /// the place of the roll's own dice.
    Roll {
        roll: Id,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        line: Option<String>,
        steps: Vec<i64>,
    },
}

impl Default for TurnRule {
    fn default() -> Self {
        Self::Step { by: 1 }
    }
}

impl TurnRule {
    /// The rule as a clock keeps it, which for the usual one is not at all.
    pub(super) fn checked(&self) -> Result<Option<Self>, Refusal> {
        let steps = match self {
            Self::Chance { percent: 101.., .. } => {
                return Code::Invalid.refuse("A chance is from 0 to 100 per cent. Lower it.");
            }
            Self::Step { by } | Self::Chance { by, .. } => std::slice::from_ref(by),
            Self::Roll { steps, .. } => steps,
        };
        steps.iter().try_for_each(|by| checked_count(*by).map(drop))?;
        Ok(Some(self.clone()).filter(|rule| *rule != Self::default()))
    }
}

/// How far one clock moves in a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TurnMove {
    pub id: Id,
    pub by: i64,
}

/// What a turn would do. Only the GM gets it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct TurnView {
    pub moves: Vec<TurnMoveView>,
    /// The names that links would reveal to the table.
    pub reveals: Vec<String>,
    /// The names of the shown clocks that the table would see move.
    pub seen: Vec<String>,
}

/// What a turn would do to one clock.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct TurnMoveView {
    pub id: Id,
    pub by: i64,
    /// How its rule came out. It is empty for a move that the GM gave.
    pub why: String,
    /// Its progress afterwards, with any ticks from links.
    pub to: i64,
    pub fills: bool,
}

impl Collection<Clock> {
    pub fn turn_rules(&self, group: &str) -> Result<Vec<(Id, TurnRule)>, Refusal> {
        let rule = |clock: &Clock| (clock.id.clone(), clock.rule.clone().unwrap_or_default());
        Ok(self.members(group)?.into_iter().map(rule).collect())
    }

    /// Returns the clocks that filled.
    pub fn take_turn(
        &mut self,
        effects: &mut EffectsDraft,
        group: &str,
        moves: &[TurnMove],
    ) -> Result<BTreeSet<Id>, Refusal> {
        let mut waiting: BTreeSet<&Id> = self.members(group)?.iter().map(|it| &it.id).collect();
        if !moves.iter().all(|TurnMove { id, .. }| waiting.remove(id)) {
            return Code::Stale.refuse(format!(
                "A move is repeated, or is for a clock that is not in “{}”. Roll the turn again.",
                text::clip(group)
            ));
        }
        effects.set_undo_label(format!("the turn of {group}"));
        // The table never sees a group's name.
        let line = Line::public(format!("A turn for {}", text::sentence(group)));
        effects.log(Some(Fact::new("turn_taken")), Line { audience: Audience::Gm, ..line });
        let mut cascade = Cascade::default();
        for TurnMove { id, by } in moves {
            cascade.tick(self, effects, id, *by)?;
        }
        Ok(cascade.filled)
    }

    /// Tries the moves on a copy. Each comes with the reason for it.
    pub fn preview_turn(
        &self,
        group: &str,
        moves: Vec<(TurnMove, String)>,
    ) -> Result<TurnView, Refusal> {
        let (moves, reasons): (Vec<TurnMove>, Vec<String>) = moves.into_iter().unzip();
        let mut after = self.clone();
        let filled = after.take_turn(&mut EffectsDraft::default(), group, &moves)?;
        let names = |test: &dyn Fn(&Clock, &Clock) -> bool| {
            let pairs = self.iter().zip(after.iter()).filter(|(was, now)| test(was, now));
            pairs.map(|(clock, _)| clock.name.clone()).collect()
        };
        let view = |(TurnMove { id, by }, why)| {
            Ok(TurnMoveView {
                to: after.get(&id)?.value(),
                fills: filled.contains(&id),
                id,
                by,
                why,
            })
        };
        Ok(TurnView {
            moves: moves.into_iter().zip(reasons).map(view).collect::<Result<_, Refusal>>()?,
            reveals: names(&|was, now| now.table_visibility() > was.table_visibility()),
            seen: names(&|was, now| {
                was.table_visibility() == Visibility::Shown
                    && (now.value() != was.value() || filled.contains(&now.id))
            }),
        })
    }
}
