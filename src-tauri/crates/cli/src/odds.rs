use std::{
    io::{self, Write},
    str::FromStr,
};

use clap::Subcommand;
use obverse_rules::{
    Code, Die, Refusal, limits,
    odds::{CupOdds, Totals},
};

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
}

impl Question {
    pub fn answer(self, mut output: impl Write) -> io::Result<()> {
        let odds = match self {
            Self::Cup { player, gm } => serde_json::to_string(&CupOdds::of(&player.0, &gm.0))?,
            Self::Thwart { dice, total } => {
                serde_json::to_string(&Totals::of(&dice.0).against(total))?
            }
        };
        writeln!(output, "{odds}")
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
