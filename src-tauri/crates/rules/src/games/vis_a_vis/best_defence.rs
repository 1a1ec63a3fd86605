//! Finding the defence that thwarts the most intentions.

/// How many placings one search may try. That is far more than a table's pools need; it keeps
/// fifty dice against fifty from holding up play, at the risk of missing one intention.
const PATIENCE: u32 = 20_000;

/// For each die, the place of the intention to put it on, if any. With `counter`, dice to spare
/// raise thwarts to counters, the weakest first.
pub(super) fn best_defence(strengths: &[u32], faces: &[u8], counter: bool) -> Vec<Option<usize>> {
    // If any few intentions can be thwarted together, so can as many of the weakest.
    let mut weakest: Vec<usize> = (0..strengths.len()).collect();
    weakest.sort_by_key(|place| strengths[*place]);
    let (mut needs, mut best) = (Vec::new(), vec![None; faces.len()]);
    for place in weakest {
        needs.push(Need { place, total: strengths[place] + 1 });
        let Some(placed) = meet(&needs, faces) else {
            needs.pop();
            break;
        };
        best = placed;
    }
    for raised in (0..needs.len()).filter(|_| counter) {
        let thwart = needs[raised];
        needs[raised].total = 2 * strengths[thwart.place];
        match meet(&needs, faces) {
            Some(placed) => best = placed,
            None => needs[raised] = thwart,
        }
    }
    best
}

/// The least that the dice on one intention must come to.
#[derive(Clone, Copy)]
struct Need {
    place: usize,
    total: u32,
}

/// A way to meet every need at once.
fn meet(needs: &[Need], faces: &[u8]) -> Option<Vec<Option<usize>>> {
    let mut needs = needs.to_vec();
    needs.sort_by_key(|need| std::cmp::Reverse(need.total));
    let mut dice: Vec<(u32, usize)> = faces.iter().map(|face| u32::from(*face)).zip(0..).collect();
    dice.sort_by_key(|(face, _)| std::cmp::Reverse(*face));
    let has: u32 = dice.iter().map(|(face, _)| face).sum();
    let spare = has.checked_sub(needs.iter().map(|need| need.total).sum())?;
    let mut search = Search { dice, placed: vec![None; faces.len()], patience: PATIENCE };
    search.meet(&needs, 0, 0, spare).then_some(search.placed)
}

struct Search {
    /// Each die's face and its place in the roll, the highest first.
    dice: Vec<(u32, usize)>,
    placed: Vec<Option<usize>>,
    patience: u32,
}

impl Search {
    /// The first need `has` so much already, and may take more from `dice[from..]`. All the needs
    /// together can overshoot by `spare`.
    fn meet(&mut self, needs: &[Need], has: u32, from: usize, spare: u32) -> bool {
        let Some((need, rest)) = needs.split_first() else { return true };
        if has >= need.total {
            let spare = spare.checked_sub(has - need.total);
            return spare.is_some_and(|spare| self.meet(rest, 0, 0, spare));
        }
        // Of the dice that would finish this need, only the lowest is worth trying.
        let finishes = |at: &usize| {
            let (face, die) = self.dice[*at];
            self.placed[die].is_none() && has + face >= need.total
        };
        let start = (from..self.dice.len()).rfind(finishes).unwrap_or(from);
        let mut tried = 0;
        for at in start..self.dice.len() {
            let (face, die) = self.dice[at];
            if self.placed[die].is_some() || face == tried {
                continue;
            }
            if self.patience == 0 {
                return false;
            }
            (tried, self.patience) = (face, self.patience - 1);
            self.placed[die] = Some(need.place);
            if self.meet(needs, has + face, at + 1, spare) {
                return true;
            }
            self.placed[die] = None;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn thwarted(strengths: &[u32], faces: &[u8], placed: &[Option<usize>]) -> usize {
        let against = |place| {
            let dice = faces.iter().zip(placed).filter(|(_, on)| **on == Some(place));
            dice.map(|(face, _)| u32::from(*face)).sum::<u32>()
        };
        (0..strengths.len()).filter(|place| against(*place) > strengths[*place]).count()
    }

    #[test]
    fn no_other_placing_thwarts_more() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..400 {
            let sides = random.random_range(4..=12);
            let strengths: Vec<u32> =
                (0..random.random_range(1..=4)).map(|_| random.random_range(1..=12)).collect();
            let faces: Vec<u8> =
                (0..random.random_range(1..=5)).map(|_| random.random_range(1..=sides)).collect();
            let count = strengths.len();
            let every_placing = (0..count.pow(faces.len() as u32)).map(|code| {
                let on = |die| Some(code / count.pow(die as u32) % count);
                thwarted(&strengths, &faces, &(0..faces.len()).map(on).collect::<Vec<_>>())
            });
            let found = best_defence(&strengths, &faces, random.random());
            assert_eq!(
                Some(thwarted(&strengths, &faces, &found)),
                every_placing.max(),
                "{faces:?} against {strengths:?}"
            );
        }
    }

    #[test]
    fn dice_to_spare_stay_free_or_counter() {
        assert_eq!(best_defence(&[3], &[6, 4, 1], false), [None, Some(0), None]);
        assert_eq!(best_defence(&[3], &[6, 4, 1], true), [Some(0), None, None]);
        assert_eq!(best_defence(&[6, 6], &[1, 2], true), [None, None]);
    }

    #[test]
    fn the_largest_pools_get_a_defence_too() {
        let faces: Vec<u8> = (0..50).map(|die| die % 12 + 1).collect();
        let strengths: Vec<u32> = faces.iter().map(|face| u32::from(*face)).collect();
        assert!(thwarted(&strengths, &faces, &best_defence(&strengths, &faces, true)) >= 44);
    }
}
