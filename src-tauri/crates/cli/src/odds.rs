use std::{error::Error, io::Write, path::PathBuf, str::FromStr};

use clap::Subcommand;
use obverse_rules::{
    Campaign, Code, Die, Refusal, limits,
    odds::{CupOdds, Totals},
    vis_a_vis::DuelOdds,
};
use obverse_store::Reader;
use obverse_table::read_preset;

#[derive(Subcommand)]
pub enum Question {
    /// MirrorMatch: the chances that the highest player die beats, ties or loses to the GM's.
    Cup {
        /// The player's dice, such as d8,d8.
        #[arg(long)]
        player: Pool,
        /// The GM's dice.
        #[arg(long)]
        gm: Pool,
    },
    /// Vis-a-Vis: the chances that a defence thwarts an intention, and that it doubles it.
    Thwart {
        /// The defender's dice, such as 3d6.
        #[arg(long)]
        dice: Pool,
        /// The intention's strength.
        #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
        total: u32,
    },
    /// Vis-a-Vis: plays a preset against itself, and prints the shares of games won by the first
    /// attacker, won by the first side and drawn, and the median number of rounds.
    ///
    /// Both sides use as many resources as are allowed, one intention for each die, and the
    /// defence that thwarts the most.
    Duel {
        /// A preset's id, such as duel-2, face-swap-2 or three-on-one-2.
        #[arg(long, value_name = "ID", required_unless_present = "file")]
        preset: Option<String>,
        /// A campaign whose own presets may be named too.
        #[arg(long, value_name = "FILE")]
        campaign: Option<PathBuf>,
        /// A preset's file, in place of an id.
        #[arg(long, conflicts_with_all = ["preset", "campaign"])]
        file: Option<PathBuf>,
        /// How many games to play.
        #[arg(long, value_name = "N", default_value_t = DuelOdds::GAMES)]
        games: u32,
        /// The same seed gives the same result.
        #[arg(long, value_name = "N", default_value_t = DuelOdds::SEED)]
        seed: u64,
    },
}

impl Question {
    pub fn answer(self, mut output: impl Write) -> Result<(), Box<dyn Error>> {
        let odds = match self {
            Self::Cup { player, gm } => serde_json::to_string(&CupOdds::of(&player.0, &gm.0))?,
            Self::Thwart { dice, total } => {
                serde_json::to_string(&Totals::of(&dice.0).against(total))?
            }
            Self::Duel { preset, campaign, file, games, seed } => {
                let id = preset.unwrap_or_default().into();
                let design = match (file, campaign) {
                    (Some(file), _) => read_preset(&file)?,
                    (_, Some(file)) => {
                        let read = |file: &_, home: &_| Ok(Reader::of(file, home)?.contents()?);
                        crate::open(&file, read)?.campaign.preset(&id)?
                    }
                    _ => Campaign::default().preset(&id)?,
                };
                let DuelOdds { first, lone, draw, rounds, .. } = DuelOdds::of(design, games, seed)?;
                format!(
                    r#"{{"first":{first:?},"lone":{lone:?},"draw":{draw:?},"rounds":{rounds}}}"#
                )
            }
        };
        Ok(writeln!(output, "{odds}")?)
    }
}

/// Dice written as "3d6" or "d4,d8,2d10".
#[derive(Clone)]
pub struct Pool(Vec<Die>);

impl FromStr for Pool {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let mut pool = Vec::new();
        for term in typed.split(',').map(str::trim) {
            let die = term.trim_start_matches(|c: char| c.is_ascii_digit());
            let count = match &term[..term.len() - die.len()] {
                "" => 1,
                digits => digits.parse().unwrap_or(usize::MAX),
            };
            let die: Die = if die.is_empty() { term } else { die }.parse()?;
            if count == 0 || count > limits::POOL - pool.len() {
                return Code::Limit.refuse(format!("A pool holds 1 to {} dice.", limits::POOL));
            }
            pool.extend(std::iter::repeat_n(die, count));
        }
        Ok(Self(pool))
    }
}
