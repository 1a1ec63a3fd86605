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
    pub(super) fn close(
        &mut self,
        context: &mut MoveContext,
        mut round: Round,
    ) -> Result<(), Refusal> {
        let gains @ [landed, countered] = self.gains(&round);
        let clash = std::mem::take(&mut round.clash);
        let Round { attacker, defender, .. } = &round;
        if !self.untold {
            self.tell_intentions(context, attacker, &clash);
        }
        self.spend(&clash)?;
        self.advance(context, attacker, defender, landed);
        self.advance(context, defender, attacker, countered);
        self.last = Some(Resolved {
            number: round.number,
            attacker: attacker.clone(),
            defender: defender.clone(),
            clash,
            gains: Some(gains),
        });
        let outcome = match self.full_sides() {
            [true, true] => Some(Outcome::Draw),
            [true, false] => Some(Outcome::LoneWins),
            [false, true] => Some(Outcome::OpponentsWin),
            [false, false] => None,
        };
        if let Some(outcome) = outcome.filter(|_| !self.owes_an_attack(&round)) {
            self.finish(context, outcome);
            return Ok(());
        }
        self.refresh_the_dry(context);
        let next = round.following(self);
        if outcome.is_some() {
            let fact = Fact::about("last_attack", &next.attacker);
            context
                .log_public(fact, format!("{} has one last attack.", context.name(&next.attacker)));
        }
        self.phase = Phase::Playing(next);
        Ok(())
    }

    fn tell_intentions(&self, context: &mut MoveContext, attacker: &Id, clash: &Clash) {
        let name = context.name(attacker);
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
                    "{name}'s “{}” {fate}, {} against {}.",
                    clash.label(place),
                    contest.attack,
                    contest.defence
                ),
            );
        }
    }

    /// Whether the lone player has filled every clock, and whether the opponents have filled theirs.
    pub(super) fn full_sides(&self) -> [bool; 2] {
        [self.opponents.iter().all(|o| o.pressure.is_full()), self.shared.is_full()]
    }

    /// Whether the defending side is still to have a turn, though the attacker's has filled its
    /// clock. Sides alternate, so after an odd round the defenders have attacked once less.
    fn owes_an_attack(&self, round: &Round) -> bool {
        let defending_side = usize::from(round.defender != self.lone.player);
        self.balance.equal_turns && round.number % 2 == 1 && !self.full_sides()[defending_side]
    }

    /// The segments that the attacker and the defender would gain as the dice now lie.
    pub(super) fn gains(&self, Round { attacker, defender, clash, .. }: &Round) -> [usize; 2] {
        let room = |player: &Id, other: &Id| match *player == self.lone.player {
            true => self.target(other).map_or(0, |at| self.opponents[at].pressure.room()),
            false => self.shared.room(),
        };
        let (landed, countered) = clash.ticks(self.modules.counter);
        [landed.min(room(attacker, defender)), countered.min(room(defender, attacker))]
    }

    /// The opponent whose clock the lone player fills against `other`. A counter against one whose
    /// clock is already full goes to the first clock that is not.
    fn target(&self, other: &Id) -> Option<usize> {
        let open = self.opponents.iter().enumerate().filter(|(_, o)| !o.pressure.is_full());
        open.min_by_key(|(_, o)| o.rival.player != *other).map(|(at, _)| at)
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

    /// Advances the clock that `player` fills against `other`.
    fn advance(&mut self, context: &mut MoveContext, player: &Id, other: &Id, ticks: usize) {
        if ticks == 0 {
            return;
        }
        let several = self.opponents.len() > 1;
        let name = context.name(player);
        let (dial, clock) = if *player == self.lone.player {
            let Some(target) = self.target(other).map(|at| &mut self.opponents[at]) else {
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
        let was = std::mem::replace(dial, dial.ticked(ticks as i64));
        let fact = Fact { kind: "ground_gained".into(), ..dial.fact(was, player) };
        context.log_public(fact, dial.moved(was, &clock));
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
        self.phase =
            Phase::Finished { outcome, epilogue: String::new(), journalled: String::new() };
    }
}
