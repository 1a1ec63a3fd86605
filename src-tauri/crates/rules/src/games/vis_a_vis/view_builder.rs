//! Builds one viewer's view of the game.

use super::{
    Arrangement, Outcome, Phase, Resolved, Rival, Step, VisAVis, VisAVisMove,
    clash::{Clash, Contest, Role},
    modules::USUAL_POOL,
    round::Round,
    view::*,
};
use crate::{
    base::{Colour, Id, Viewer, limits, odds::Totals, text},
    games::common::{Next, ViewContext},
    players::Roster,
};

struct ViewBuilder<'a> {
    game: &'a VisAVis,
    viewer: &'a Viewer,
    roster: &'a Roster,
    round: Option<&'a Round>,
}

pub(super) fn build(
    game: &VisAVis,
    id: &Id,
    ViewContext { viewer, roster, .. }: ViewContext,
) -> VisAVisView {
    let round = game.round().ok();
    let builder = ViewBuilder { game, viewer, roster, round };
    let extras = game.extras.iter();
    VisAVisView {
        modules: game.modules,
        sides: builder.sides(id),
        extras: extras.map(|e| e.dial.view(e.id.clone(), e.name.clone(), Colour::Bone)).collect(),
        first: match &game.phase {
            Phase::SettingUp { first } => first.clone(),
            _ => None,
        },
        round: round.map(|round| builder.round(round)),
        last: game.last.as_ref().map(|last| builder.resolved(last)),
        ending: builder.ending(),
        next: builder.next(),
        offers: builder.offers(),
        pool_limit: game.balance.pool_limit,
        equal_turns: game.balance.equal_turns,
        preset_title: game.preset_title.clone(),
        house_rules: game.house_rules.clone(),
        design: matches!(game.phase, Phase::SettingUp { .. }).then(|| game.design()),
    }
}

impl ViewBuilder<'_> {
    fn is_gm(&self) -> bool {
        *self.viewer == Viewer::Gm
    }

    /// The round, if it is this viewer's move.
    fn own_move(&self) -> Option<&Round> {
        self.round.filter(|round| self.viewer.acts_for(round.mover()))
    }

    fn sides(&self, id: &Id) -> [SideView; 2] {
        let Self { game, roster, .. } = self;
        let lone = roster.view(&game.lone.player);
        let opponents: Vec<RivalView> =
            game.opponents.iter().map(|o| self.rival(&o.rival)).collect();
        let several = opponents.len() > 1;
        let pressures =
            game.opponents.iter().zip(&opponents).map(|(opponent, RivalView { player, .. })| {
                let name =
                    if several { format!("Against {}", player.label) } else { lone.label.clone() };
                opponent.pressure.view(
                    format!("{id}:against:{}", player.id).into(),
                    name,
                    lone.colour,
                )
            });
        let shared = game.shared.view(
            format!("{id}:shared").into(),
            game.opponent_names(roster),
            opponents.first().map_or(Colour::Teal, |first| first.player.colour),
        );
        [
            SideView { rivals: vec![self.rival(&game.lone)], clocks: pressures.collect() },
            SideView { rivals: opponents, clocks: vec![shared] },
        ]
    }

    fn rival(&self, rival: &Rival) -> RivalView {
        let game = self.game;
        let choosing = self.own_move().filter(|r| r.is_rolling() && *r.mover() == rival.player);
        let open = choosing.filter(|round| game.room_in(round) > 0);
        let room = open.map_or(0, |round| limits::POOL.saturating_sub(game.pool(round).len()));
        let may_steal = self.is_gm() && game.modules.theft && game.between_rounds().is_ok();
        let thieves: Vec<Id> = game
            .rivals()
            .map(|other| other.player.clone())
            .filter(|other| may_steal && game.opposed(other, &rival.player))
            .collect();
        let resources = rival.resources.iter().enumerate().map(|(place, resource)| {
            let (id, dice) = (resource.id.clone(), game.dice_from(resource));
            let activated = self.round.is_some_and(|round| round.activated.contains(&id));
            ResourceView {
                name: resource.name.clone(),
                label: rival.label(place, self.roster),
                spent: resource.spent,
                activated,
                dice,
                effect: if game.modules.special { resource.effect.clone() } else { String::new() },
                toggle: choosing.and_then(|_| {
                    if activated {
                        return Some(VisAVisMove::Deactivate { resource: id.clone() });
                    }
                    let fits = !resource.spent && usize::from(dice) <= room;
                    fits.then(|| VisAVisMove::Activate { resources: vec![id.clone()] })
                }),
                thieves: thieves.clone(),
                removable: self.is_gm() && game.may_change(&id).is_ok(),
                id,
            }
        });
        RivalView {
            player: self.roster.view(&rival.player),
            goal: rival.goal.clone(),
            resources: resources.collect(),
            character: rival.character.clone(),
        }
    }

    fn round(&self, round: &Round) -> RoundView {
        let game = self.game;
        let moving = self.own_move().is_some();
        let aiming = moving && round.role() == Role::Attack && round.attacker == game.lone.player;
        let open = game.opponents.iter().filter(|o| aiming && !o.pressure.is_full());
        RoundView {
            step: round.step,
            mover: round.mover().clone(),
            prompt: round.prompt(self.roster),
            pool: game.pool(round).len(),
            arranging: moving && !round.is_rolling(),
            targets: open.map(|o| o.rival.player.clone()).collect(),
            dry: game.all_dry(),
            clash: self.clash(
                round.number,
                [&round.attacker, &round.defender],
                &round.clash,
                Some(round),
            ),
            pool_labels: game.pool_labels(round, self.roster),
            fill: self.fill(),
            arrangements: (Arrangement::ALL.into_iter())
                .filter(|how| moving && how.step() == round.step)
                .map(|how| Next::new(how.label(), VisAVisMove::Arrange { how }))
                .collect(),
            last_attack: game.full_sides().contains(&true),
        }
    }

    fn fill(&self) -> Option<Next<VisAVisMove>> {
        let round = self.own_move().filter(|round| round.is_rolling())?;
        let wanted = self.game.balance.pool_limit.unwrap_or(USUAL_POOL);
        let resources = self.game.next_ready(round, wanted.into());
        let label = match resources.len() {
            0 => return None,
            1 => "Use the next one".into(),
            count => format!("Use the next {count}"),
        };
        Some(Next::new(label, VisAVisMove::Activate { resources }))
    }

    fn resolved(
        &self,
        Resolved { number, attacker, defender, clash, gains }: &Resolved,
    ) -> ClashView {
        let gains = gains.unwrap_or_else(|| clash.ticks(self.game.modules.counter).into());
        let result = match clash.intentions.is_empty() {
            true => format!("{} passes", self.roster.name(attacker)),
            false => self.result([attacker, defender], gains),
        };
        ClashView { result: Some(result), ..self.clash(*number, [attacker, defender], clash, None) }
    }

    /// "North +2, South +1", or nothing if neither gains.
    fn gained(&self, players: [&Id; 2], gains: [usize; 2]) -> Option<String> {
        let gains = players.into_iter().zip(gains).filter(|(_, ticks)| *ticks > 0);
        let gains: Vec<String> =
            gains.map(|(player, ticks)| format!("{} +{ticks}", self.roster.name(player))).collect();
        (!gains.is_empty()).then(|| gains.join(", "))
    }

    fn result(&self, players: [&Id; 2], gains: [usize; 2]) -> String {
        self.gained(players, gains).unwrap_or_else(|| "All thwarted".into())
    }

    /// `live` is the round if it is still being played, and `None` if it is resolved.
    fn clash(
        &self,
        number: u32,
        [attacker, defender]: [&Id; 2],
        clash: &Clash,
        live: Option<&Round>,
    ) -> ClashView {
        let game = self.game;
        let dice = |role, intention: Option<&Id>| -> Vec<RolledView> {
            let rolled = clash.dice(role).iter().enumerate();
            rolled
                .filter(|(_, die)| die.intention.as_ref() == intention)
                .map(|(place, die)| RolledView {
                    die: place,
                    face: die.face,
                    from: game.find_resource(&die.resource).map_or_else(
                        |_| String::new(),
                        |(owner, place)| owner.label(place, self.roster),
                    ),
                })
                .collect()
        };
        let totals = live
            .filter(|round| round.step == Step::Defend)
            .map(|round| Totals::of(&vec![game.modules.die; game.pool(round).len()]));
        let intentions = clash.intentions.iter().enumerate().map(|(place, intention)| {
            let contest = clash.contest(&intention.id);
            let fate = contest.fate(game.modules.counter);
            IntentionView {
                id: intention.id.clone(),
                name: intention.name.clone(),
                label: clash.label(place),
                attack: dice(Role::Attack, Some(&intention.id)),
                defence: dice(Role::Defence, Some(&intention.id)),
                fate,
                says: self.says(contest, fate, live.is_some()),
                odds: totals.as_ref().map(|totals| totals.against(contest.attack)),
            }
        });
        ClashView {
            number,
            attacker: self.roster.view(attacker),
            defender: self.roster.view(defender),
            lone_attacks: *attacker == game.lone.player,
            intentions: intentions.collect(),
            free_attack: dice(Role::Attack, None),
            free_defence: dice(Role::Defence, None),
            result: live
                .filter(|round| round.step == Step::Place)
                .map(|round| self.result([attacker, defender], game.gains(round))),
        }
    }

    fn says(&self, Contest { attack, defence }: Contest, fate: Fate, live: bool) -> String {
        let score = match defence {
            0 if live => format!("Strength {attack}"),
            0 => format!("{attack} unopposed"),
            _ => format!("{attack} against {defence}"),
        };
        match fate {
            Fate::Countered => format!("{score}: countered"),
            Fate::Thwarted if live && self.game.modules.counter => {
                format!("{score}: thwarted, and {} would counter", 2 * attack)
            }
            Fate::Thwarted => format!("{score}: thwarted"),
            Fate::Stands if live => format!("{score}: needs {} to thwart", attack + 1),
            Fate::Stands => format!("{score}: succeeds"),
        }
    }

    fn ending(&self) -> Option<EndingView> {
        let game = self.game;
        let Phase::Finished { outcome, epilogue, .. } = &game.phase else {
            return None;
        };
        let won = |rival: &&Rival| match outcome {
            Outcome::LoneWins => rival.player == game.lone.player,
            Outcome::OpponentsWin => rival.player != game.lone.player,
            Outcome::Draw | Outcome::CalledOff => false,
        };
        Some(EndingView {
            winners: game.rivals().filter(won).map(|rival| rival.player.clone()).collect(),
            epilogue: epilogue.clone(),
        })
    }

    /// Whether the mover has nothing to roll, so that passing is the thing to do.
    fn must_pass(&self, round: &Round) -> bool {
        round.is_rolling() && self.game.rival(round.mover()).is_ok_and(Rival::is_dry)
    }

    fn next(&self) -> Option<Next<VisAVisMove>> {
        let Self { game, roster, .. } = self;
        if self.is_gm() && matches!(game.phase, Phase::SettingUp { .. }) {
            return Some(Next::new("Begin", VisAVisMove::Begin).blocked_by(game.may_begin(roster)));
        }
        let round = self.own_move()?;
        Some(match round.step {
            _ if self.is_gm() && game.all_dry() => {
                Next::new("Refresh all resources", VisAVisMove::Refresh)
            }
            _ if self.must_pass(round) => Next::new("Pass: nothing left to use", VisAVisMove::Pass),
            Step::Attack | Step::Defend => {
                let label = match game.pool(round).len() {
                    0 => "Roll".into(),
                    dice => format!("Roll {dice}{}", game.modules.die),
                };
                Next::new(label, VisAVisMove::Roll { faces: None }).blocked_by(round.may_roll())
            }
            Step::Group => {
                let label = match round.clash.intentions.len() {
                    0 => "Declare".into(),
                    n => format!("Declare {}", text::count(n, "intention", "intentions")),
                };
                Next::new(label, VisAVisMove::Declare).blocked_by(round.may_declare())
            }
            Step::Place => {
                let result = self.gained([&round.attacker, &round.defender], game.gains(round));
                let result = result.unwrap_or_else(|| "all thwarted".into());
                Next::new(format!("Resolve: {result}"), VisAVisMove::Resolve)
            }
        })
    }

    fn offers(&self) -> Vec<Next<VisAVisMove>> {
        let Self { game, roster, .. } = self;
        let mut offers = Vec::new();
        if self.own_move().is_some_and(|round| round.is_rolling() && !self.must_pass(round)) {
            offers.push(Next::new("Pass", VisAVisMove::Pass));
        }
        if !self.is_gm() || self.round.is_none() {
            return offers;
        }
        if game.modules.swap && game.between_rounds().is_ok() {
            offers.extend(game.opponents.iter().map(|opponent| {
                let player = opponent.rival.player.clone();
                let label = match game.opponents.len() {
                    1 => "Swap faces".into(),
                    _ => format!("Swap faces with {}", roster.name(&player)),
                };
                Next::new(label, VisAVisMove::SwapFaces { player })
            }));
        }
        offers.push(Next::new("End with no winner", VisAVisMove::CallOff));
        offers
    }
}
