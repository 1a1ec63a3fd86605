//! Reading the faces of real dice from a field, where a separator is the only division.

use super::{Code, Die, Refusal, text};

/// As much as a field needs to know of the dice that were rolled.
#[derive(Clone, Copy, Default)]
pub(crate) struct FaceSet {
    pub most_sides: u16,
    pub is_one_die: bool,
    pub has_coins: bool,
    pub has_fate_dice: bool,
}

impl FaceSet {
    pub fn of(dice: &[Die]) -> Self {
        let most_sides = dice.iter().map(|die| die.sides().into()).max().unwrap_or_default();
        Self { most_sides, is_one_die: dice.len() == 1, ..Self::default() }
    }

    /// One number for each face typed. Heads is 1 and tails is 2.
    pub fn read(self, typed: &str) -> Result<Vec<i64>, Refusal> {
        let plain: String =
            text::prose("The faces", typed)?.chars().map(text::plain_char).collect();
        // A phone's keypad has a full stop or a comma, and no space.
        let separates = |c: char| " ,.;/、。".contains(c) || c == '+' && !self.has_fate_dice;
        let words: Vec<&str> = plain.split(separates).filter(|word| !word.is_empty()).collect();
        if let [word] = words[..]
            && let Some(numbers) = self.run_together(word)
        {
            return Ok(numbers);
        }
        let number = |word: &&str| {
            self.face(word).ok_or_else(|| {
                Code::BadFaces.because(format!(
                    "“{}” is not a face. Type the faces as 2 6 3.",
                    text::clip(word)
                ))
            })
        };
        words.iter().map(number).collect()
    }

    fn face(self, word: &str) -> Option<i64> {
        match word {
            "h" | "head" | "heads" if self.has_coins => Some(1),
            "t" | "tail" | "tails" if self.has_coins => Some(2),
            "+" if self.has_fate_dice => Some(1),
            "-" if self.has_fate_dice => Some(-1),
            _ => word.parse().ok(),
        }
    }

    /// Reads "263", which has no separator, unless two of its digits could be one face past 10.
    fn run_together(self, word: &str) -> Option<Vec<i64>> {
        let could_be_one = |pair: &[u8]| {
            let number = str::from_utf8(pair).ok().and_then(|pair| pair.parse::<u16>().ok());
            number.is_some_and(|number| (11..=self.most_sides).contains(&number))
        };
        // "-1" is one Fate die, and "-+" is two.
        let has_signed_one = word.contains("-1") || word.contains("+1");
        let is_ambiguous = has_signed_one || word.as_bytes().windows(2).any(could_be_one);
        if is_ambiguous || self.most_sides >= if self.is_one_die { 11 } else { 100 } {
            return None;
        }
        let mut numbers: Vec<i64> = Vec::new();
        for letter in word.chars() {
            match (self.face(letter.encode_utf8(&mut [0; 4]))?, numbers.last_mut()) {
                (0, Some(last @ 1)) if self.most_sides >= 10 => *last = 10,
                (number, _) => numbers.push(number),
            }
        }
        Some(numbers)
    }
}

/// Accepts the face of a real die. A d10 marks its 10 as 0, and percentile dice their 100 as 00.
pub(crate) fn on_die(sides: u16, face: i64) -> Result<u16, Refusal> {
    match u16::try_from(face) {
        Ok(0) if sides == 10 || sides == 100 => Ok(sides),
        Ok(face) if (1..=sides).contains(&face) => Ok(face),
        _ => Code::BadFaces
            .refuse(format!("A d{sides} cannot show {face}. Give a number from 1 to {sides}.")),
    }
}

pub(crate) fn check_count(given: usize, needed: usize) -> Result<(), Refusal> {
    let faces = match given.abs_diff(needed) {
        0 => return Ok(()),
        1 => "one face".into(),
        count => format!("{count} faces"),
    };
    let fault = if given < needed { "short" } else { "too many" };
    Code::BadFaces.refuse(format!("That is {faces} {fault}."))
}
