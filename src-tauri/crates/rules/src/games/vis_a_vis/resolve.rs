//! What follows from a round once its dice lie still.

use super::{
    Fate, Outcome, Phase, Resolved, ResourceLimit, VisAVis,
    clash::{Clash, Role},
    round::Round,
};
use crate::{
    base::{Fact, Id, Refusal},
    games::common::MoveContext,
};

impl VisAVis {
    /// Ends the round: clocks advance, resources are spent or refreshed, and roles swap.
    pub(super) fn close(&mut self, context: &mut MoveContext, round: Round) -> Result<(), Refusal> {
        let Round { attacker, defender, clash, .. } = &round;
        for (place, intention) in clash.intentions.iter().enumerate() {
            let contest = clash.contest(&intention.id);
            let (kind, fate) = match contest.fate(self.modules.counter) {
                Fate::Countered => ("intention_countered", "is countered"),
                Fate::Thwarted => ("intention_thwarted", "is thwarted"),
                Fate::Stands => ("intention_succeeded", "succeeds"),
            };
            let fact = Fact::about(kind, attacker).with([contest.attack, contest.defence]);
            context.log_public(
                fact,
                format!(
                    "{}'s “{}” {fate}, {} against {}.",
                    context.name(attacker),
                    clash.label(place),
                    contest.attack,
                    contest.defence
                ),
            );
        }
        self.spend(clash)?;
        let (landed, countered) = clash.ticks(self.modules.counter);
        self.advance(context, attacker, defender, landed);
        self.advance(context, defender, attacker, countered);
        self.last = Some(Resolved {
            number: round.number,
            attacker: attacker.clone(),
            defender: defender.clone(),
            clash: clash.clone(),
        });
        let lone_done = self.opponents.iter().all(|o| o.pressure.is_full());
        match (lone_done, self.shared.is_full()) {
            (true, true) => self.finish(context, Outcome::Draw),
            (true, false) => self.finish(context, Outcome::LoneWins),
            (false, true) => self.finish(context, Outcome::OpponentsWin),
            (false, false) => {
                self.refresh_the_dry(context);
                self.phase = Phase::Playing(round.following(self));
            }
        }
        Ok(())
    }

    /// Uses up resources under the limits that depend on how their dice fared.
    fn spend(&mut self, clash: &Clash) -> Result<(), Refusal> {
        for role in [Role::Attack, Role::Defence] {
            for die in clash.dice(role) {
                let Some(intention) = &die.intention else {
                    continue;
                };
                let succeeded = clash.contest(intention).thwarted() == (role == Role::Defence);
                if self.modules.limit.spends_after(succeeded) {
                    self.resource_mut(&die.resource)?.spent = true;
                }
            }
        }
        Ok(())
    }

    /// Advances the clock that `player` fills against `other`. A counter against an opponent
    /// whose clock is already full goes to the first clock that is not.
    fn advance(&mut self, context: &mut MoveContext, player: &Id, other: &Id, ticks: usize) {
        let several = self.opponents.len() > 1;
        let name = context.name(player);
        let (dial, clock) = if *player == self.lone.player {
            let open = self.opponents.iter_mut().filter(|o| !o.pressure.is_full());
            let Some(target) = open.min_by_key(|o| o.rival.player != *other) else {
                return;
            };
            let against = format!(" against {}", context.name(&target.rival.player));
            let against = if several { &against } else { "" };
            (&mut target.pressure, format!("{name}'s clock{against}"))
        } else if several {
            (&mut self.shared, "The shared clock".into())
        } else {
            (&mut self.shared, format!("{name}'s clock"))
        };
        if ticks > 0 {
            let was = std::mem::replace(dial, dial.ticked(ticks as i64));
            let fact = Fact { kind: "ground_gained".into(), ..dial.fact(was, player) };
            context.log_public(fact, dial.moved(was, &clock));
        }
    }

    fn refresh_the_dry(&mut self, context: &mut MoveContext) {
        if self.modules.limit != ResourceLimit::Refreshing {
            return;
        }
        for rival in self.rivals_mut().filter(|r| r.is_dry() && !r.resources.is_empty()) {
            rival.refresh();
            context.log_public(
                Fact::about("resources_refreshed", &rival.player),
                format!("{}'s resources are ready again.", context.name(&rival.player)),
            );
        }
    }

    pub(super) fn finish(&mut self, context: &mut MoveContext, outcome: Outcome) {
        let fact = match outcome {
            Outcome::LoneWins => Fact::about("game_won", &self.lone.player),
            Outcome::OpponentsWin => Fact::about("game_lost", &self.lone.player),
            Outcome::Draw => Fact::new("game_drawn"),
            Outcome::CalledOff => Fact::new("game_abandoned"),
        };
        context.log_public(fact, format!("{}.", self.verdict(outcome, context.roster)));
        self.phase = Phase::Finished { outcome, epilogue: String::new() };
    }
}
