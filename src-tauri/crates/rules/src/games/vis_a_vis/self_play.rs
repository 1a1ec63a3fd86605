//! Playing a preset against itself, by the same moves that players make, to see how fair it is.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Arrangement, Outcome, Phase, PresetDesign, Rival, Step, VisAVis, VisAVisMove, round::Round,
};
use crate::{
    base::{Chance, Code, Collection, EffectsDraft, Id, Refusal, Viewer, limits},
    games::common::MoveContext,
    players::Roster,
};

/// A game that is still going after this many rounds counts as a draw.
const LONGEST_GAME: u32 = 1_000;
const MOST_GAMES: u32 = 1_000_000;
/// An estimate ends with the game that passes this many rounds in all, at three dice a side.
const ESTIMATE_ROUNDS: u64 = 80_000;

const STRATEGY: &str = "Everyone plays flat out: as many resources as are allowed, one intention for each die, and the defence that thwarts the most. Nobody swaps, steals or adds a resource, and house rules are ignored.";

/// How a preset fared against itself. Shares are fractions of 1.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct DuelOdds {
    pub games: u32,
    /// The share of games won by the side that attacked first, which is drawn for each game.
    pub first: f64,
    /// The share won by the first side: the lone player.
    pub lone: f64,
    /// The share won by the other side.
    pub opponents: f64,
    pub draw: f64,
    /// The median length of a game.
    pub rounds: u32,
    /// How both sides played, in words.
    pub strategy: String,
    /// Each way in which the game is lopsided, with what to try.
    pub warnings: Vec<String>,
}

struct Played {
    outcome: Outcome,
    lone_went_first: bool,
    rounds: u32,
}

impl DuelOdds {
    /// How many games are played unless another number is asked for.
    pub const GAMES: u32 = 2_000;
    /// The seed unless another is asked for.
    pub const SEED: u64 = 0;

    /// Plays this many games. The same seed gives the same odds.
    ///
    /// # Errors
    /// If no game could be set up from the design, or `games` is 0 or over a million.
    pub fn of(design: PresetDesign, games: u32, seed: u64) -> Result<Self, Refusal> {
        if !(1..=MOST_GAMES).contains(&games) {
            return Code::Limit.refuse("Play 1 to 1,000,000 games. Choose a number in that range.");
        }
        Self::within(design, games, seed, u64::MAX)
    }

    /// Plays the usual games from the usual seed, or fewer if they are very long.
    ///
    /// # Errors
    /// If no game could be set up from the design.
    pub fn estimate(design: PresetDesign) -> Result<Self, Refusal> {
        Self::within(design, Self::GAMES, Self::SEED, ESTIMATE_ROUNDS)
    }

    fn within(
        design: PresetDesign,
        games: u32,
        seed: u64,
        mut rounds_left: u64,
    ) -> Result<Self, Refusal> {
        let design = design.checked()?;
        let mut roster = Roster::default();
        let players: Vec<Id> = ('a'..).take(design.characters.len()).map(Id::from).collect();
        for player in &players {
            roster.create(&mut EffectsDraft::default(), player.clone(), player.as_str(), None)?;
        }
        let mut set_up = VisAVis::new(&roster, &players, None)?;
        set_up.follow_design(design)?;
        set_up.untold = true;
        let cost = set_up.cost_of_a_round();
        let (mut chance, mut played) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
        while played.len() < games as usize && rounds_left > 0 {
            let game = set_up.clone().play_itself(&roster, &mut chance)?;
            rounds_left = rounds_left.saturating_sub(u64::from(game.rounds) * cost);
            played.push(game);
        }
        Ok(Self::count(played, &set_up))
    }

    fn count(mut played: Vec<Played>, set_up: &VisAVis) -> Self {
        played.sort_by_key(|game| game.rounds);
        let share = |counts: fn(&Played) -> bool| {
            played.iter().filter(|game| counts(game)).count() as f64 / played.len() as f64
        };
        let mut odds = Self {
            games: played.len() as u32,
            first: share(|game| match game.lone_went_first {
                true => game.outcome == Outcome::LoneWins,
                false => game.outcome == Outcome::OpponentsWin,
            }),
            lone: share(|game| game.outcome == Outcome::LoneWins),
            opponents: share(|game| game.outcome == Outcome::OpponentsWin),
            draw: share(|game| game.outcome == Outcome::Draw),
            rounds: played.get(played.len() / 2).map_or(0, |game| game.rounds),
            strategy: STRATEGY.into(),
            warnings: Vec::new(),
        };
        odds.warnings = odds.warnings(set_up);
        odds
    }

    fn warnings(&self, set_up: &VisAVis) -> Vec<String> {
        let decided = self.lone + self.opponents;
        let [lone, opponents] = match set_up.opponents.len() {
            1 => ["the first player", "the second player"],
            _ => ["the lone player", "the opponents"],
        };
        let mut warnings = Vec::new();
        let (favoured, wins) = match self.lone > self.opponents {
            true => (lone, self.lone),
            false => (opponents, self.opponents),
        };
        if wins > 0.6 * decided {
            let cure = match set_up.balance.pool_limit {
                None => "Set a pool limit, or lengthen that side’s clock.",
                Some(_) => "Lengthen that side’s clock, or shorten the other’s.",
            };
            warnings.push(format!("Lopsided in favour of {favoured}. {cure}"));
        }
        if self.first > decided * 2.0 / 3.0 {
            let cure = if set_up.balance.equal_turns { "longer clocks" } else { "equal turns" };
            warnings.push(format!("Lopsided in favour of whoever attacks first. Try {cure}."));
        }
        if self.draw > 1.0 / 3.0 {
            warnings.push("More than a third of games have no winner. Try longer clocks.".into());
        }
        warnings
    }
}

impl VisAVis {
    /// Roughly how much longer a round takes to play than one of three dice a side.
    fn cost_of_a_round(&self) -> u64 {
        let limit = self.balance.pool_limit.map_or(limits::POOL, Into::into);
        let pool = |rival: &Rival| -> u64 {
            rival.resources.iter().take(limit).map(|it| u64::from(self.dice_from(it))).sum()
        };
        let opponents = self.opponents.iter().map(|o| pool(&o.rival)).max().unwrap_or(0);
        (pool(&self.lone).min(opponents).min(limits::POOL as u64) / 3).pow(2).max(1)
    }

    fn play_itself(mut self, roster: &Roster, chance: &mut dyn Chance) -> Result<Played, Refusal> {
        let mut context = MoveContext {
            actor: &Viewer::Gm,
            roster,
            deck: &Collection::default(),
            chance,
            effects: &mut EffectsDraft::default(),
            secret_changes: Vec::new(),
            begins_step: false,
            returns_laptop: false,
            skipped: &[],
            revisions: Vec::new(),
        };
        self.make_move(&mut context, VisAVisMove::Begin)?;
        let lone_went_first = self.round()?.attacker == self.lone.player;
        let mut rounds = 0;
        let outcome = loop {
            let round = match &self.phase {
                Phase::Playing(round) if round.number <= LONGEST_GAME => round,
                Phase::Finished { outcome, .. } => break *outcome,
                _ => break Outcome::Draw,
            };
            rounds = round.number;
            for action in self.flat_out(round) {
                self.make_move(&mut context, action)?;
            }
        };
        Ok(Played { outcome, lone_went_first, rounds })
    }

    /// The moves of [`STRATEGY`] for this step.
    fn flat_out(&self, round: &Round) -> Vec<VisAVisMove> {
        use VisAVisMove::*;
        match round.step {
            Step::Attack if self.all_dry() => vec![Refresh],
            Step::Attack | Step::Defend => match self.next_ready(round, usize::MAX) {
                resources if resources.is_empty() => vec![Pass],
                resources => vec![Activate { resources }, Roll { faces: None }],
            },
            Step::Group => vec![Arrange { how: Arrangement::OneEach }, Declare],
            Step::Place => vec![Arrange { how: Arrangement::ThwartMost }, Resolve],
        }
    }
}
