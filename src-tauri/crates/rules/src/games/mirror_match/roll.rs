//! Rolling the cup: the highest player die against the highest GM die.

use std::cmp::{Ordering, Reverse};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Act, Cup, MirrorMatch, Question, character::Character};
use crate::{
    base::{Code, Die, Faces, Fact, Id, Refusal, dice, text},
    games::common::MoveContext,
    players::Roster,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Roll {
    /// The player's number, then the GM's.
    pub highest: [u8; 2],
    /// Each colour's dice, highest first. Empty for a real or a veiled cup.
    pub dice: [Vec<Rolled>; 2],
}

/// One die from the cup, and the face that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Rolled {
    pub die: Die,
    pub face: u8,
}

/// How a roll came out, for the side with the player dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Tie,
    Loss,
}

impl Roll {
    pub fn outcome(&self) -> Outcome {
        match self.highest[0].cmp(&self.highest[1]) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Tie,
            Ordering::Less => Outcome::Loss,
        }
    }

    pub fn says(&self, act: Act) -> String {
        let [player, gm] = self.highest;
        let verdict = match (self.outcome(), act) {
            (Outcome::Tie, _) => "A tie",
            (Outcome::Win, Act::Interlude) => "The threat is crushed",
            (Outcome::Loss, Act::Interlude) => "The threat survives",
            (Outcome::Win, _) => "Success",
            (Outcome::Loss, _) => "Failure",
        };
        format!("{verdict}, {player} to {gm}")
    }
}

/// Where a roll's numbers come from.
pub(super) enum Source {
    Chance,
    /// The two highest numbers in a real cup.
    Highest(Faces),
    /// Every face of each colour.
    Faces([Faces; 2]),
}

impl Character {
    /// The mirror-self's dice, once both votes are in.
    pub(super) fn mirror_pool(&self) -> Option<(Die, usize)> {
        let count = |question| self.tally(question)?.result();
        let die = match count(Question::Impeded)? {
            0 => Die::D10,
            1 => Die::D8,
            2 => Die::D6,
            _ => Die::D4,
        };
        Some((die, 1 + count(Question::Same)?))
    }
}

impl MirrorMatch {
    /// Who plays the mirror-self: the SECRET's holder, or the next player if they are away.
    pub(super) fn voice<'a>(&'a self, of: &'a Character) -> Option<&'a Id> {
        self.voters(of, Question::Same).next().map(|c| &c.player)
    }

    /// Who shakes the cup, if a roll is due.
    pub(super) fn roller(&self, roster: &Roster) -> Result<(&Character, Act, &Id), Refusal> {
        let (active, act) = self
            .staged()
            .filter(|(_, act)| *act != Act::Ending)
            .ok_or_else(|| self.not_now(roster, "There is nothing to roll"))?;
        if active.scene(act).is_decided() {
            return Code::WrongStep
                .refuse("This conflict is decided. Play it out, and end the scene.");
        }
        let voice = self.voice(active).filter(|_| act == Act::Interlude);
        Ok((active, act, voice.unwrap_or(&active.player)))
    }

    /// Refuses to roll an empty cup. Only the GM may roll before every judge who is present has
    /// given dice.
    pub(super) fn may_shake(
        &self,
        roster: &Roster,
        cup: Option<&Cup>,
        is_gm: bool,
    ) -> Result<(), Refusal> {
        if !self.roller(roster)?.1.is_judged() {
            return Ok(());
        }
        let missing = self.waiting_for(cup);
        if cup.is_none() {
            return Code::AgainstRules
                .refuse("The cup is empty. At least one judge must add dice.");
        }
        if !is_gm && !missing.is_empty() {
            let names = text::list(missing.iter().map(|id| roster.name(id)));
            return Code::WrongStep.refuse(format!("Wait for the dice of {names}."));
        }
        Ok(())
    }

    pub(super) fn roll(
        &mut self,
        context: &mut MoveContext,
        cup: Option<Cup>,
        source: Source,
    ) -> Result<(), Refusal> {
        let (active, act, roller) = self.roller(context.roster)?;
        context.must_act_for(roller)?;
        let mirror = active.mirror_pool().filter(|_| act == Act::Interlude);
        let roll = if let Source::Highest(faces) = &source {
            // Checked against the largest dice, not the cup's, so that a refusal gives nothing away.
            let faces = faces.on(&[mirror.map_or(Die::D10, |(die, _)| die), Die::D10])?;
            Roll { highest: [faces[0], faces[1]], dice: Default::default() }
        } else {
            self.may_shake(context.roster, cup.as_ref(), context.actor.must_be_gm().is_ok())?;
            let pools = match mirror {
                Some((die, count)) => [vec![die; count], vec![Die::D10]],
                None => cup.as_ref().map(Cup::pools).unwrap_or_default(),
            };
            shake(context, &pools, &source, mirror.is_none() && self.settings.veiled_cup)?
        };
        let (player, name) = (active.player.clone(), context.name(&active.player));
        context.set_undo_label(format!("the roll in {name}'s {act}"));
        context.mark_seen(format!("the roll in {name}'s {act}"));
        let escalation = match roll.outcome() {
            Outcome::Tie => " Things escalate.",
            _ => "",
        };
        let fact = Fact::about("cup_rolled", &player).with([act.number()]).with(roll.highest);
        context.log_public(
            fact,
            format!("{name}'s {act}: {}.{escalation}", roll.says(act).to_lowercase()),
        );
        let scene = self.character_mut(&player)?.scene_mut(act);
        scene.rolls.push(roll);
        scene.called = false;
        // Even after a tie, the GM speaks next.
        context.returns_laptop = true;
        Ok(())
    }
}

fn shake(
    context: &mut MoveContext,
    pools: &[Vec<Die>; 2],
    source: &Source,
    veiled: bool,
) -> Result<Roll, Refusal> {
    let mut roll = Roll { highest: [0; 2], dice: Default::default() };
    for (colour, pool) in pools.iter().enumerate() {
        let real = match source {
            Source::Faces(faces) => Some(&faces[colour]),
            _ => None,
        };
        let faces = dice::roll(pool, real, context.chance)?;
        let mut dice: Vec<Rolled> =
            pool.iter().zip(faces).map(|(&die, face)| Rolled { die, face }).collect();
        dice.sort_by_key(|rolled| Reverse((rolled.face, rolled.die)));
        roll.highest[colour] = dice.first().map_or(0, |rolled| rolled.face);
        if !veiled {
            roll.dice[colour] = dice;
        }
    }
    Ok(roll)
}
