//! Every line that the first release accepted means the same now, except for `d66`.

use obverse_rules::Chance;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::json;

use super::{empty, rolled};
use crate::support::*;

/// The release's reader, without its messages: each die's sides (`None` for a coin), and the bonus.
fn read(line: &str) -> Option<(Vec<Option<u16>>, i64)> {
    let spaced = line.trim().to_lowercase();
    let spaced = spaced.replace(',', " ").replace('+', " + ").replace('-', " - ");
    let mut words = spaced.split_whitespace().peekable();
    let (mut pieces, mut bonus, mut sign) = (Vec::new(), 0, None);
    let is_coin = |word: &str| matches!(word, "c" | "coin" | "coins");
    while let Some(word) = words.next() {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = match &word[..word.len() - rest.len()] {
            "" => 1,
            digits => digits.parse::<u32>().ok()?,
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
            (_, Some(-1)) => return None,
            (rest, _) if is_coin(rest) => None,
            (rest, _) => {
                let sides = rest.strip_prefix('d').and_then(|sides| sides.parse().ok());
                Some(sides.filter(|sides| (2..=1000).contains(sides))?)
            }
        };
        if number as usize > 50 - pieces.len() {
            return None;
        }
        pieces.extend(std::iter::repeat_n(piece, number as usize));
    }
    (!pieces.is_empty()).then_some((pieces, bonus))
}

/// The release's sentence for these faces.
fn says(line: &str, faces: &[(Option<u16>, i64)], total: Option<i64>, bonus: i64) -> String {
    let word = |(sides, face): &(Option<u16>, i64)| match sides {
        Some(_) => face.to_string(),
        None => if *face == 1 { "heads" } else { "tails" }.into(),
    };
    let mut words: Vec<String> = faces.iter().map(word).collect();
    let last = words.pop().unwrap();
    let listed = if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) };
    let dice = faces.iter().filter(|(sides, _)| sides.is_some()).count();
    match total.filter(|_| dice > 1 || bonus != 0) {
        Some(total) => format!("{}: {listed}, making {total}", line.trim()),
        None => format!("{}: {listed}", line.trim()),
    }
}

#[test]
fn generated_lines_roll_as_the_release_rolled_them() {
    const WORDS: [&str; 22] = [
        "d6",
        "2d6",
        "0d6",
        "D8",
        "d08",
        "1d20",
        "d1000",
        "24d2",
        "d100",
        "c",
        "coin",
        "2c",
        "0c",
        "3Coins",
        "0",
        "1",
        "2",
        "02",
        "4294967295",
        "+",
        "+",
        "-",
    ];
    const GAPS: [&str; 8] = [" ", " ", " ", "", ",", " , ", "\t", "\u{3000}"];
    let known = ["0d6 + d8", "2 c", "d8 + 2 d6", "d6 2d6", "d8 - 2 d6", "2d6 +", ",2, c,", "+0 d6"];
    let (campaign, mut random) = (empty(), seeded(3));
    let mut generate = || -> String {
        let length = random.random_range(1..7);
        let mut pick = |from: &[&'static str]| *from.choose(&mut random).unwrap();
        (0..length).flat_map(|_| [pick(&WORDS), pick(&GAPS)]).collect()
    };
    let lines = known.map(String::from).into_iter().chain((0..20_000).map(|_| generate()));
    let mut compared = 0;
    for (seed, line) in (0..).zip(lines) {
        let Some((pieces, bonus)) = read(&line).filter(|(it, _)| !it.contains(&Some(66))) else {
            assert!(seed >= known.len() as u64, "{line}");
            continue;
        };
        let mut chance = seeded(seed);
        let face = |sides: Option<u16>| (sides, chance.below(sides.unwrap_or(2).into()) as i64 + 1);
        let faces: Vec<(Option<u16>, i64)> = pieces.into_iter().map(face).collect();
        let dice = faces.iter().filter_map(|(sides, face)| sides.map(|_| *face));
        let total = dice.reduce(|sum, face| sum + face).map(|sum| sum + bonus);
        let thrown = faces.iter().map(|(sides, face)| match sides {
            Some(sides) => json!({"sides": sides, "face": face}),
            None => json!({"coin": if *face == 1 { "heads" } else { "tails" }}),
        });

        let action = json!({"type": "roll_tray", "line": line});
        let tray = rolled(&campaign, action, &mut seeded(seed));
        let tray = tray.unwrap_or_else(|why| panic!("{line}: {why}"));
        assert_eq!(json!(tray.thrown), json!(thrown.collect::<Vec<_>>()), "{line}");
        assert_eq!((tray.says, tray.total), (says(&line, &faces, total, bonus), total));
        compared += 1;
    }
    assert!(compared > 3000, "{compared}");
}
