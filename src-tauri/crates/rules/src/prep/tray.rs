//! Any mix of dice and coins: "2d6 + d8 + 1", "3 coins".

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::{
    Audience, Chance, Code, Coin, EffectsDraft, Fact, ItemRef, Line, Refusal, limits, text,
};

const MOST_SIDES: u16 = 1_000;

/// The dice tray's latest open roll, and its latest private one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tray {
    pub(crate) open: Option<TrayRoll>,
    pub(crate) private: Option<TrayRoll>,
}

/// One roll in the tray.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TrayRoll {
    /// Counts the rolls, so that a roll can be told from an identical one before it.
    pub number: u32,
    pub thrown: Vec<Thrown>,
    pub says: String,
    /// Present while a display should show it as just rolled. Only a view that is being watched has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fresh: Option<bool>,
}

/// One die or coin, as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged)]
pub enum Thrown {
    Die { sides: u16, face: u16 },
    Coin { coin: Coin },
}

impl Tray {
    /// Rolls a line. Real faces are given in the line's order, with 1 for heads and 2 for tails.
    pub(crate) fn roll(
        &mut self,
        effects: &mut EffectsDraft,
        chance: &mut dyn Chance,
        line: &str,
        private: bool,
        real: Option<&[i64]>,
    ) -> Result<(), Refusal> {
        let (pieces, bonus) = read(line)?;
        if real.is_some_and(|faces| faces.len() != pieces.len()) {
            return Code::BadFaces.refuse("Give one face for each die and coin.");
        }
        let mut thrown = Vec::new();
        for (place, piece) in pieces.into_iter().enumerate() {
            let sides = piece.unwrap_or(2);
            let face = match real {
                Some(faces) => u16::try_from(faces[place]).unwrap_or_default(),
                None => chance.below(sides.into()) as u16 + 1,
            };
            thrown.push(match (piece, face) {
                _ if !(1..=sides).contains(&face) => {
                    return Code::BadFaces
                        .refuse(format!("Face {} must be from 1 to {sides}.", place + 1));
                }
                (Some(sides), face) => Thrown::Die { sides, face },
                (None, 1) => Thrown::Coin { coin: Coin::Heads },
                (None, _) => Thrown::Coin { coin: Coin::Tails },
            });
        }
        let says = format!("{}: {}", line.trim(), result(&thrown, bonus));
        self.keep(effects, thrown, bonus, says, private);
        Ok(())
    }

    /// Makes this the latest roll, and writes it in the journal.
    pub(crate) fn keep(
        &mut self,
        effects: &mut EffectsDraft,
        thrown: Vec<Thrown>,
        bonus: i64,
        says: String,
        private: bool,
    ) {
        effects.set_undo_label("a roll in the tray");
        let numbers = thrown.iter().flat_map(|piece| match *piece {
            Thrown::Die { sides, face } => [sides.into(), face.into()],
            Thrown::Coin { coin } => [0, coin.number()],
        });
        let fact = Fact::new("tray_rolled").with([bonus]).with(numbers);
        effects.log(
            Some(fact),
            Line {
                audience: Audience::of(!private),
                about: (!private).then_some(ItemRef::Tray),
                ..Line::public(format!("The GM rolls {}", text::sentence(&says)))
            },
        );
        let slot = if private {
            &mut self.private
        } else {
            effects.mark_seen("a roll in the tray");
            &mut self.open
        };
        let number = slot.as_ref().map_or(0, |last| last.number.wrapping_add(1));
        *slot = Some(TrayRoll { number, thrown, says, fresh: None });
    }
}

fn result(thrown: &[Thrown], bonus: i64) -> String {
    let faces = text::list(thrown.iter().map(|piece| match piece {
        Thrown::Die { face, .. } => face.to_string(),
        Thrown::Coin { coin } => coin.to_string(),
    }));
    let dice = thrown.iter().filter_map(|piece| match piece {
        Thrown::Die { face, .. } => Some(i64::from(*face)),
        Thrown::Coin { .. } => None,
    });
    match dice.clone().count() {
        0 => faces,
        1 if bonus == 0 => faces,
        _ => format!("{faces}, making {}", dice.sum::<i64>() + bonus),
    }
}

/// Parses a line into each die's sides (`None` for a coin), and the number to add to the dice.
fn read(line: &str) -> Result<(Vec<Option<u16>>, i64), Refusal> {
    let spaced = text::optional_name("A roll", line)?.to_lowercase();
    let spaced = spaced.replace(',', " ").replace('+', " + ").replace('-', " - ");
    let mut words = spaced.split_whitespace().peekable();
    let (mut pieces, mut bonus, mut sign) = (Vec::new(), 0, None);
    let is_coin = |word: &str| matches!(word, "c" | "coin" | "coins");
    while let Some(word) = words.next() {
        let unreadable = || {
            Code::Invalid.because(format!(
                "“{}” cannot be rolled. Type something like 2d6 + d8 + 1, or 3 coins.",
                text::clip(word)
            ))
        };
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = match &word[..word.len() - rest.len()] {
            "" => 1,
            digits => digits.parse::<u32>().map_err(|_| unreadable())?,
        };
        let rest = match rest {
            "" => words.next_if(|next| is_coin(next)).unwrap_or_default(),
            rest => rest,
        };
        let piece = match (rest, sign.take()) {
            ("+" | "-", None) if rest == word => {
                sign = Some(if rest == "+" { 1 } else { -1 });
                continue;
            }
            ("", Some(sign)) => {
                bonus += sign * i64::from(number);
                continue;
            }
            (_, Some(-1)) => return Err(unreadable()),
            (rest, _) if is_coin(rest) => None,
            (rest, _) => {
                let sides = rest.strip_prefix('d').and_then(|sides| sides.parse().ok());
                let sides = sides.filter(|sides| (2..=MOST_SIDES).contains(sides));
                Some(sides.ok_or_else(unreadable)?)
            }
        };
        if number as usize > limits::POOL - pieces.len() {
            return Code::Limit
                .refuse(format!("The tray holds {} dice and coins. Roll fewer.", limits::POOL));
        }
        pieces.extend(std::iter::repeat_n(piece, number as usize));
    }
    if pieces.is_empty() {
        return Code::Invalid.refuse("There is nothing to roll. Type something like 2d6, or coin.");
    }
    Ok((pieces, bonus))
}
