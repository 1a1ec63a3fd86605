use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Chance, Code, Refusal,
    faces::{self, FaceSet},
    text,
};

/// A die that the games use. The tray rolls other sizes too.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Die {
    D4,
    D6,
    D8,
    D10,
    D12,
}

impl Die {
    /// Every die, from the smallest to the largest.
    pub const ALL: [Self; 5] = [Self::D4, Self::D6, Self::D8, Self::D10, Self::D12];

    /// Its number of faces.
    pub fn sides(self) -> u8 {
        match self {
            Self::D4 => 4,
            Self::D6 => 6,
            Self::D8 => 8,
            Self::D10 => 10,
            Self::D12 => 12,
        }
    }

    /// Rolls a face, from 1 to its number of sides.
    pub fn roll(self, chance: &mut dyn Chance) -> u8 {
        chance.below(self.sides().into()) as u8 + 1
    }

    /// Accepts the face of a real die.
    pub(crate) fn showing(self, face: i64) -> Result<u8, Refusal> {
        faces::on_die(self.sides().into(), face).map(|face| face as u8)
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "d{}", self.sides())
    }
}

impl FromStr for Die {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        Self::ALL
            .into_iter()
            .find(|die| die.to_string().eq_ignore_ascii_case(typed.trim()))
            .ok_or_else(|| {
                Code::Invalid.because(format!(
                    "“{}” is not a die. Use d4, d6, d8, d10 or d12.",
                    text::clip(typed)
                ))
            })
    }
}

/// The faces of real dice: a list of numbers, or what the GM typed, such as "263".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(untagged, expecting = "faces must be a list such as [2,6,3] or text such as \"263\"")]
pub enum Faces {
    Listed(Vec<i64>),
    Typed(String),
    /// Text in which a separator is the only division, so that "12 5" is never three faces.
    Field {
        field: String,
    },
}

impl Faces {
    /// The numbers meant for `count` dice. Run-together digits are read only where they can
    /// be read in one way.
    fn numbers(&self, pool: &[Die]) -> Result<Vec<i64>, Refusal> {
        let typed = match self {
            Self::Listed(numbers) => return Ok(numbers.clone()),
            Self::Typed(typed) => typed,
            Self::Field { field } => {
                let numbers = FaceSet::of(pool).read(field)?;
                return faces::check_count(numbers.len(), pool.len()).map(|()| numbers);
            }
        };
        let words: Vec<&str> = typed
            .split(|c: char| c.is_whitespace() || ",;+/".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        if let Some(word) = words.iter().find(|w| !w.bytes().all(|b| b.is_ascii_digit())) {
            return Code::BadFaces.refuse(format!(
                "“{}” is not a number. Type the faces as 263 or 2 6 3.",
                text::clip(word)
            ));
        }
        if words.len() == pool.len() {
            return Ok(words.iter().map(|w| w.parse().unwrap_or(i64::MAX)).collect());
        }
        // A 0 after a 1 ends a 10.
        let mut numbers: Vec<i64> = Vec::new();
        for digit in words.concat().bytes().map(|byte| i64::from(byte - b'0')) {
            match numbers.last_mut() {
                Some(last @ 1) if digit == 0 => *last = 10,
                _ => numbers.push(digit),
            }
        }
        Ok(numbers)
    }

    /// One checked face for each die of the pool.
    pub(crate) fn on(&self, pool: &[Die]) -> Result<Vec<u8>, Refusal> {
        let numbers = self.numbers(pool)?;
        if numbers.len() != pool.len() {
            return Code::BadFaces.refuse(format!(
                "That is {} for {}. Give one for each die, with spaces if any is above 9.",
                text::count(numbers.len(), "face", "faces"),
                text::count(pool.len(), "die", "dice"),
            ));
        }
        let faces = pool.iter().zip(numbers);
        faces.map(|(die, face)| die.showing(face)).collect()
    }
}

/// Rolls the pool, unless real dice already have.
pub(crate) fn roll(
    pool: &[Die],
    real: Option<&Faces>,
    chance: &mut dyn Chance,
) -> Result<Vec<u8>, Refusal> {
    match real {
        Some(faces) => faces.on(pool),
        None => Ok(pool.iter().map(|die| die.roll(chance)).collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str, die: Die, count: usize) -> Result<Vec<u8>, Refusal> {
        Faces::Typed(typed.into()).on(&vec![die; count])
    }

    #[test]
    fn faces_are_read_as_people_type_them() {
        for typed in ["263", "2 6 3", "2,6,3", " 2, 6,3 ", "26 3", "2+6+3"] {
            assert_eq!(read(typed, Die::D6, 3), Ok(vec![2, 6, 3]), "{typed}");
        }
        assert_eq!(read("1101", Die::D10, 3), Ok(vec![1, 10, 1]));
        assert_eq!(read("12", Die::D12, 1), Ok(vec![12]));
        assert_eq!(read("12", Die::D12, 2), Ok(vec![1, 2]));
        assert_eq!(read("11 2", Die::D12, 2), Ok(vec![11, 2]));
    }

    #[test]
    fn wrong_or_ambiguous_faces_are_refused() {
        for (typed, die, count, says) in [
            ("273", Die::D6, 3, "A d6 cannot show 7"),
            ("203", Die::D6, 3, "A d6 cannot show 0"),
            ("26", Die::D6, 3, "2 faces for 3 dice"),
            ("", Die::D6, 1, "0 faces for 1 die"),
            ("112", Die::D12, 2, "with spaces"),
            ("2 six", Die::D6, 2, "“six” is not a number"),
            ("-2", Die::D6, 1, "not a number"),
        ] {
            let refusal = read(typed, die, count).unwrap_err();
            assert!(refusal.message.contains(says), "{typed}: {refusal}");
        }
    }
}
