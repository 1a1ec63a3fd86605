//! Reading a typed line, such as "4d6kh3 + 1 # strength".

use winnow::Parser;

use super::{
    grammar::{self, Dice, Modifier},
    label,
    line::{DiceLine, Varies},
    pool::{Pool, Selection, Shape},
};
use crate::base::{Code, Refusal, limits, text};

const MOST_SIDES: u16 = 1_000;
const EXAMPLES: &str = "Type something like 2d6 + 1, 4d6 highest or 3 coins.";

/// What a line holds. It may lack dice, since a saved roll can supply them.
#[derive(Default)]
struct Terms {
    pools: Vec<Pool>,
    bonus: Option<i64>,
    /// A number that starts the line with no sign.
    leading: Option<u32>,
    written: String,
    label: Option<String>,
}

impl DiceLine {
    pub fn read(line: &str) -> Result<Self, Refusal> {
        let Terms { pools, bonus, leading, written, label } = Reader::terms(line, false)?;
        let bonus = bonus.unwrap_or(0) + leading.map_or(0, i64::from);
        Self { pools, bonus, written, label }.checked()
    }

    /// Reads a line as changes to this one: other dice, another bonus, or only a label.
    pub(super) fn varied(&self, line: &str) -> Result<Self, Refusal> {
        let Terms { mut pools, mut bonus, mut leading, written, label } =
            Reader::terms(line, true)?;
        let label = label.or_else(|| self.label.clone());
        if written.is_empty() {
            return Ok(Self { label, ..self.clone() });
        }
        if pools.is_empty() {
            pools.clone_from(&self.pools);
            if let (Varies::Dice, [pool]) = (self.varies(), &mut pools[..]) {
                pool.count = leading.take().map_or(pool.count, |count| count as usize);
                bonus = bonus.or(Some(self.bonus));
            }
        } else if let (Some(saved), [pool]) = (self.lone_pool(), &mut pools[..])
            && pool.is_plain()
            && matches!((saved.shape, pool.shape), (Shape::Numbered(_), Shape::Numbered(_)))
        {
            // Other dice are scored as the saved ones are, so 3d6 keeps its highest too.
            (pool.explodes, pool.selection, pool.target) =
                (saved.explodes, saved.selection, saved.target);
        }
        let bonus = bonus.unwrap_or(0) + leading.map_or(0, i64::from);
        let line = Self { pools, bonus, written, label }.checked()?;
        Ok(Self { written: line.join(Pool::to_string, [" + ", " - "]), ..line })
    }

    fn checked(mut self) -> Result<Self, Refusal> {
        // `0d6` is two dice only by itself. Beside other dice it is none.
        if !self.lone_pool().is_some_and(|pool| matches!(pool.shape, Shape::Numbered(_))) {
            self.pools.retain(|pool| pool.count > 0);
        }
        if self.pools.is_empty() {
            return Code::Invalid.refuse(format!("There is nothing to roll. {EXAMPLES}"));
        }
        if self.pieces() > limits::POOL {
            return Code::Limit
                .refuse(format!("The tray holds {} dice and coins. Roll fewer.", limits::POOL));
        }
        Ok(self)
    }
}

struct Reader<'a> {
    typed: &'a str,
    /// One character for each that was typed, so that a place in one is a place in the other.
    plain: &'a str,
    /// Whether the line may leave the dice to a saved roll.
    has_saved_dice: bool,
    has_spaced_count: bool,
    terms: Terms,
}

impl<'a> Reader<'a> {
    fn terms(line: &str, has_saved_dice: bool) -> Result<Terms, Refusal> {
        let typed = text::optional_name("A roll", line)?;
        let plain: String = typed.chars().map(text::plain_char).collect();
        let plain = plain.replace([',', '、'], " ");
        let terms = Terms::default();
        Reader { typed: &typed, plain: &plain, has_saved_dice, has_spaced_count: false, terms }
            .read()
    }

    fn read(mut self) -> Result<Terms, Refusal> {
        let mut rest = self.plain;
        loop {
            let is_first = self.terms.pools.is_empty()
                && self.terms.bonus.is_none()
                && self.terms.leading.is_none();
            let is_minus = grammar::signs(&mut rest).unwrap_or_default();
            if rest.is_empty() || rest.starts_with(['#', ':']) {
                return Ok(self.finish(rest, 1));
            }
            let number = grammar::lone_number.parse_peek(rest).ok();
            let dice = grammar::dice.parse_peek(rest).ok();
            let dice = dice.filter(|(_, dice)| is_minus.is_none() || !self.is_bonus_and_die(dice));
            rest = match (dice, number, is_minus) {
                (Some((after, dice)), ..) => {
                    self.has_spaced_count |= dice.is_spaced && dice.shape != Shape::Coin;
                    let part = &rest[..rest.len() - after.len()];
                    let pool = pool_of(dice, is_minus == Some(true));
                    self.terms.pools.push(pool.map_err(|why| self.stumble(part, &why))?);
                    after
                }
                (_, Some((after, number)), Some(is_minus)) => {
                    let number = i64::from(number);
                    *self.terms.bonus.get_or_insert(0) += if is_minus { -number } else { number };
                    after
                }
                (_, Some((after, number)), None) if is_first && self.may_lead(after) => {
                    self.terms.leading = Some(number);
                    after
                }
                (_, None, None) if self.has_saved_dice || !self.terms.pools.is_empty() => {
                    return match label::mistyped_word(rest.split('#').next().unwrap_or(rest)) {
                        Some(word) => Err(self.stumble(word, "If it is a label, put # before it.")),
                        None => Ok(self.finish(rest, 0)),
                    };
                }
                _ => {
                    let word = rest.split([' ', '+', '-', '#']).next().unwrap_or(rest);
                    return Err(self.stumble(word, EXAMPLES));
                }
            };
        }
    }

    /// `d8 + 2 d6` has always been a d8, 2 and a d6. That gives way only in a line that could not
    /// have been read so: `d8 + 2 dF`, or `2 d8 + 2 d6`.
    fn is_bonus_and_die(&self, dice: &Dice) -> bool {
        dice.is_spaced && dice.is_numbered && dice.modifiers.is_empty() && !self.has_spaced_count
    }

    /// Whether a line may start with a bare number, given what follows it.
    fn may_lead(&self, after: &str) -> bool {
        let after = after.trim_start();
        let starts_term = after.starts_with(|c: char| c.is_ascii_digit());
        after.starts_with(['+', '-']) || self.has_saved_dice && !starts_term
    }

    /// Ends the dice where `rest` starts. The label follows a mark of this many characters.
    fn finish(self, rest: &str, mark: usize) -> Terms {
        let start = self.plain.chars().count() - rest.chars().count();
        let written: String = self.typed.chars().take(start).collect();
        let label: String = self.typed.chars().skip(start + mark).collect();
        let written = if rest.is_empty() { &written } else { written.trim_end_matches([' ', ',']) };
        let label = Some(label.trim().to_owned()).filter(|label| !label.is_empty());
        Terms { written: written.trim().into(), label, ..self.terms }
    }

    /// Refuses the line, quoting as it was typed this slice of `plain`.
    fn stumble(&self, part: &str, why: &str) -> Refusal {
        let offset = part.as_ptr().addr().saturating_sub(self.plain.as_ptr().addr());
        let start = self.plain.get(..offset).unwrap_or_default().chars().count();
        let part: String = self.typed.chars().skip(start).take(part.chars().count()).collect();
        Code::Invalid.because(format!("“{}” cannot be rolled. {why}", text::clip(&part)))
    }
}

/// The pool that these dice make, or why they make none.
fn pool_of(dice: Dice, is_subtracted: bool) -> Result<Pool, String> {
    let mut pool = Pool { is_subtracted, ..Pool::plain(dice.count as usize, dice.shape) };
    for modifier in dice.modifiers {
        let is_repeated = match modifier {
            Modifier::Explode => std::mem::replace(&mut pool.explodes, true),
            Modifier::Select(selection) => pool.selection.replace(selection).is_some(),
            Modifier::Count(target) => pool.target.replace(target).is_some(),
        };
        if is_repeated {
            return Err("Dice can explode, be kept or dropped, and be counted, once each.".into());
        }
    }
    let Pool { count, shape, .. } = pool;
    let dice = text::count(count, "die", "dice");
    Err(match (shape, pool.selection, pool.target) {
        (Shape::Numbered(sides), ..) if !(2..=MOST_SIDES).contains(&sides) => {
            format!("A die has from 2 to {MOST_SIDES} sides.")
        }
        (Shape::Coin, ..) if is_subtracted => "A coin cannot be subtracted.".into(),
        (Shape::Coin | Shape::TensAndUnits, ..) if !pool.is_plain() => {
            "Coins and d66 are rolled just as they are.".into()
        }
        (Shape::Fate, ..) if pool.explodes || pool.target.is_some() => {
            "Fate dice neither explode nor count successes.".into()
        }
        (_, Some(Selection::Keep(_, 0)), _) => "It keeps no dice.".into(),
        (_, Some(Selection::Keep(_, kept)), _) if kept > count.max(1) => {
            format!("It keeps {kept} of {dice}.")
        }
        (_, Some(Selection::Drop(_, dropped)), _) if dropped >= count.max(1) => {
            format!("It drops {dropped} of {dice}.")
        }
        (_, _, Some(target)) if !shape.values().into_iter().any(|it| target.is_met_by(it)) => {
            format!("Each die is counted by itself, and no face of a {shape} would succeed.")
        }
        _ => return Ok(pool),
    })
}
