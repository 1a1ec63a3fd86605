//! The notation of one term of a line. The text is in lower case, with commas made into spaces.

use winnow::{
    Parser, Result,
    ascii::{alpha1, digit1, space0},
    combinator::{alt, empty, eof, not, opt, peek, preceded, repeat, terminated},
    token::one_of,
};

use super::pool::{Comparison, End, Selection, Shape, Target};

/// Dice as they are written, before it is known whether they make sense.
pub(super) struct Dice {
    pub count: u32,
    /// Whether a space comes between the count and the die: `2 d6`.
    pub is_spaced: bool,
    /// `d` and a number, the only die that the first release knew.
    pub is_numbered: bool,
    pub shape: Shape,
    pub modifiers: Vec<Modifier>,
}

#[derive(Clone, Copy)]
pub(super) enum Modifier {
    Explode,
    Select(Selection),
    Count(Target),
}

/// Any run of signs and spaces. It gives `None` for no sign, and else whether they come to a minus.
pub(super) fn signs(input: &mut &str) -> Result<Option<bool>> {
    let sign = terminated(one_of(['+', '-']), space0);
    let signs: Vec<char> = preceded(space0, repeat(0.., sign)).parse_next(input)?;
    Ok(signs.into_iter().map(|sign| sign == '-').reduce(|one, other| one != other))
}

pub(super) fn lone_number(input: &mut &str) -> Result<u32> {
    terminated(number, end_of_word).parse_next(input)
}

pub(super) fn dice(input: &mut &str) -> Result<Dice> {
    let count = opt((number, space0)).parse_next(input)?;
    let (shape, written) = shape.with_taken().parse_next(input)?;
    let modifiers = repeat(0.., preceded(space0, modifier)).parse_next(input)?;
    end_of_word(input)?;
    let sides = written.strip_prefix('d');
    Ok(Dice {
        count: count.map_or(1, |(count, _)| count),
        is_spaced: count.is_some_and(|(_, gap)| !gap.is_empty()),
        is_numbered: sides.is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit())),
        shape,
        modifiers,
    })
}

fn number(input: &mut &str) -> Result<u32> {
    digit1.parse_to().parse_next(input)
}

fn end_of_word(input: &mut &str) -> Result<()> {
    peek(alt((eof.void(), one_of([' ', '+', '-', '#', ':']).void()))).parse_next(input)
}

fn shape(input: &mut &str) -> Result<Shape> {
    let numbered = number.map(|sides| match sides {
        66 => Shape::TensAndUnits,
        sides => Shape::Numbered(sides.try_into().unwrap_or(u16::MAX)),
    });
    let sides = alt(('%'.value(Shape::Numbered(100)), 'f'.value(Shape::Fate), numbered));
    // German writes a die as W.
    let die = preceded((one_of(['d', 'w']), space0), sides);
    alt((alt(("coins", "coin", "c")).value(Shape::Coin), die)).parse_next(input)
}

fn modifier(input: &mut &str) -> Result<Modifier> {
    let explode = '!'.value(Modifier::Explode);
    alt((explode, selection.map(Modifier::Select), target.map(Modifier::Count))).parse_next(input)
}

fn selection(input: &mut &str) -> Result<Selection> {
    let initial = alt(('h'.value(End::Highest), 'l'.value(End::Lowest)));
    let verb = alt(("keep".value('k'), "drop".value('d'), empty.value('k')));
    let word = alt(("highest".value(End::Highest), "lowest".value(End::Lowest)));
    let (verb, end) = alt((
        (one_of(['k', 'd']), initial),
        (terminated(verb, space0), word),
        ('k', peek(digit1).value(End::Highest)),
    ))
    .parse_next(input)?;
    // In `4d6kh 2d8`, the 2 belongs to the d8.
    let count = opt(terminated(preceded(space0, number), not(alpha1))).parse_next(input)?;
    not(alpha1).parse_next(input)?;
    let count = count.unwrap_or(1) as usize;
    Ok(if verb == 'k' { Selection::Keep(end, count) } else { Selection::Drop(end, count) })
}

fn target(input: &mut &str) -> Result<Target> {
    let comparison = alt((
        alt((('>', space0, '=').void(), '≥'.void())).value(Comparison::AtLeast),
        alt((('<', space0, '=').void(), '≤'.void())).value(Comparison::AtMost),
        '>'.value(Comparison::Over),
        '<'.value(Comparison::Under),
        '='.value(Comparison::Exactly),
    ));
    let (comparison, number) = (comparison, preceded(space0, number)).parse_next(input)?;
    Ok(Target(comparison, number.into()))
}
