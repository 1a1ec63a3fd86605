//! A list or a numbered table that can be rolled on.

use std::ops::RangeInclusive;

use pulldown_cmark::{Event, Tag};

use super::pieces::{Kind, Piece, inside, words};
use crate::{
    base::{Chance, digest, text},
    dice::{DiceLine, Shape, Thrown, TrayRoll},
};

const MOST_SIDES: u16 = 1_000;
const MOST_DICE: u16 = 10;

pub(crate) struct Rollable {
    /// The dice that the table's heading names, if its rows cover all that they can roll.
    dice: Option<Dice>,
    rows: Vec<(RangeInclusive<u16>, String)>,
}

#[derive(Clone, Copy)]
enum Dice {
    Sum { count: u16, sides: u16 },
    TensAndUnits,
}

impl Rollable {
    /// Reads the block that the first piece starts. For an open roll, all that is secret is left out.
    pub(super) fn read(pieces: &[Piece], is_open: bool) -> Option<Self> {
        let text_of = |pieces: &[Piece]| {
            let own = pieces.iter().take_while(|it| !starts(it, |tag| matches!(tag, Tag::List(_))));
            let names_clock = own.clone().any(|piece| matches!(piece.kind, Kind::Clock(_)));
            words(own.filter(|piece| !is_open || !(piece.is_secret || names_clock)))
        };
        let (dice, rows): (_, Vec<_>) = match &pieces.first()?.kind {
            Kind::Plain(Event::Start(Tag::List(_))) => {
                let items = children(inside(pieces));
                let mut starts = items.iter().flat_map(|item| item.iter().take(2));
                if starts.any(|piece| matches!(piece.kind, Kind::Box { .. })) {
                    return None;
                }
                let items = items.into_iter().map(text_of).filter(|item| !item.is_empty());
                (None, (1..=MOST_SIDES).map(|face| face..=face).zip(items).collect())
            }
            Kind::Plain(Event::Start(Tag::Table(_))) => {
                let rows = children(inside(pieces)).into_iter();
                let rows =
                    rows.map(|row| children(row).into_iter().map(text_of).collect::<Vec<_>>());
                let mut rows =
                    rows.filter(|cells| cells.iter().any(|cell| !cell.is_empty())).peekable();
                let heading =
                    rows.next_if(|cells| cells.first().and_then(|it| faces(it)).is_none());
                let rows = rows.take(MOST_SIDES.into()).map(|cells| {
                    let (first, rest) = cells.split_first()?;
                    let rest: Vec<&str> =
                        rest.iter().map(String::as_str).filter(|it| !it.is_empty()).collect();
                    Some((faces(first)?, rest.join(" · ")))
                });
                (
                    heading.and_then(|cells| Dice::named(cells.first()?)),
                    rows.collect::<Option<_>>()?,
                )
            }
            _ => return None,
        };
        let mut rollable = Self { dice: None, rows };
        rollable.dice = dice.filter(|dice| dice.totals().all(|it| rollable.row(it).is_some()));
        (rollable.rows.len() > 1).then_some(rollable)
    }

    pub(super) fn digest(&self) -> String {
        digest(&self.rows.iter().map(|(_, row)| row.as_str()).collect::<Vec<_>>())
    }

    fn row(&self, total: u16) -> Option<&str> {
        self.rows.iter().find(|(faces, _)| faces.contains(&total)).map(|(_, row)| row.as_str())
    }

    /// The numbers that have a row. "6+" counts once when no die says how far it goes.
    fn numbers(&self) -> Vec<u16> {
        let closed = self.rows.iter().map(|(faces, _)| match *faces.end() {
            u16::MAX => *faces.start()..=*faces.start(),
            _ => faces.clone(),
        });
        let mut numbers: Vec<u16> = closed.flatten().collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    pub(super) fn dice_line(&self) -> String {
        match self.dice {
            Some(Dice::TensAndUnits) => "d66".into(),
            Some(Dice::Sum { count: 1, sides }) => format!("d{sides}"),
            Some(Dice::Sum { count, sides }) => format!("{count}d{sides}"),
            None => match self.numbers().last().unwrap_or(&1) {
                // "d66" would mean tens and units.
                66 => "1 to 66".into(),
                sides => format!("d{sides}"),
            },
        }
    }

    pub fn roll(&self, chance: &mut dyn Chance) -> TrayRoll {
        let mut die = |sides: u16| (sides, chance.below(sides.into()) as u16 + 1);
        let (dice, total) = match self.dice {
            Some(Dice::TensAndUnits) => {
                let (tens, units) = (die(6), die(6));
                (vec![tens, units], tens.1 * 10 + units.1)
            }
            Some(Dice::Sum { count, sides }) => {
                let dice: Vec<_> = (0..count).map(|_| die(sides)).collect();
                let total = dice.iter().map(|(_, face)| face).sum();
                (dice, total)
            }
            None => {
                let numbers = self.numbers();
                let face = numbers[usize::from(die(numbers.len() as u16).1) - 1];
                (vec![(numbers[numbers.len() - 1], face)], face)
            }
        };
        let row = text::shortened(self.row(total).unwrap_or_default(), 300);
        TrayRoll {
            thrown: dice.into_iter().map(|(sides, face)| Thrown::Die { sides, face }).collect(),
            says: format!("{}: {total}, {row}", self.dice_line()),
            total: Some(total.into()),
            result: total.to_string(),
            line: self.dice_line(),
            outcome: Some(row).filter(|row| !row.is_empty()),
            ..TrayRoll::default()
        }
    }
}

impl Dice {
    fn named(heading: &str) -> Option<Self> {
        heading.split(|c: char| !c.is_alphanumeric() && c != '%').find_map(|word| {
            let (count, shape) = DiceLine::read(word).ok()?.lone_dice()?;
            match (u16::try_from(count).ok()?, shape) {
                (1, Shape::TensAndUnits) => Some(Self::TensAndUnits),
                (count @ 1..=MOST_DICE, Shape::Numbered(sides)) => Some(Self::Sum { count, sides }),
                _ => None,
            }
        })
    }

    fn totals(self) -> impl Iterator<Item = u16> {
        let (all, are_digits) = match self {
            Self::Sum { count, sides } => (count..=count * sides, false),
            Self::TensAndUnits => (11..=66, true),
        };
        all.filter(move |total| !are_digits || (1..=6).contains(&(total % 10)))
    }
}

/// Reads "4", "1-2", "3–5", "96-00" or "6+".
fn faces(cell: &str) -> Option<RangeInclusive<u16>> {
    let number = |text: &str| match text.trim() {
        "00" => Some(100),
        text => text.trim_end_matches('.').parse().ok().filter(|number| *number <= MOST_SIDES),
    };
    let faces = match (cell.strip_suffix('+'), cell.split_once(['-', '–', '—', '−'])) {
        (Some(least), _) => number(least)?..=u16::MAX,
        (_, Some((least, most))) => number(least)?..=number(most)?,
        _ => number(cell)?..=number(cell)?,
    };
    (!faces.is_empty()).then_some(faces)
}

fn starts(piece: &Piece, is_it: impl Fn(&Tag) -> bool) -> bool {
    matches!(&piece.kind, Kind::Plain(Event::Start(tag)) if is_it(tag))
}

/// What is inside each of some blocks that follow one another.
fn children<'p, 'a>(mut pieces: &'p [Piece<'a>]) -> Vec<&'p [Piece<'a>]> {
    let mut children = Vec::new();
    while !pieces.is_empty() {
        let child = inside(pieces);
        pieces = pieces.get(child.len() + 2..).unwrap_or_default();
        children.push(child);
    }
    children
}
