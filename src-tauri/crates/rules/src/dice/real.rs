//! Giving a line the faces of real dice.

use super::{
    line::DiceLine,
    pool::Shape,
    throw::{Piece, Throw, Thrown},
};
use crate::base::{
    Code, Faces, Refusal,
    faces::{self, FaceSet},
    text,
};

impl DiceLine {
    /// The numbers that these faces stand for. Text is read as a field reads it.
    pub(super) fn face_numbers(&self, faces: &Faces) -> Result<Vec<i64>, Refusal> {
        let typed = match faces {
            Faces::Listed(numbers) => return Ok(numbers.clone()),
            Faces::Typed(typed) | Faces::Field { field: typed } => typed,
        };
        let has = |shape| self.pools.iter().any(|pool| pool.shape == shape);
        let sides = self.pools.iter().map(|pool| Piece::of(pool.shape).sides());
        let set = FaceSet {
            most_sides: sides.max().unwrap_or_default(),
            is_one_die: self.pieces() == 1,
            has_coins: has(Shape::Coin),
            has_fate_dice: has(Shape::Fate),
        };
        set.read(typed)
    }

    /// The throw that these faces make, with the first thing wrong with them. A missing or
    /// impossible face is thrown as the lowest.
    pub(super) fn throw_with(&self, numbers: &[i64]) -> (Throw, Result<(), Refusal>) {
        let (mut needed, mut impossible) = (0, None);
        let throw = self.throw(&mut |piece| {
            let shown = numbers.get(needed).map(|number| piece.showing(*number));
            needed += 1;
            shown.unwrap_or(Ok(piece.on(0))).unwrap_or_else(|why| {
                impossible.get_or_insert(why);
                piece.on(0)
            })
        });
        (throw, faces::check_count(numbers.len(), needed).and(impossible.map_or(Ok(()), Err)))
    }
}

impl Piece {
    /// Accepts a real face. A coin's is 1 for heads and 2 for tails.
    pub(super) fn showing(self, number: i64) -> Result<Thrown, Refusal> {
        let side = match self {
            Self::Die(sides) => return Ok(self.on(faces::on_die(sides, number)? - 1)),
            Self::Coin => number.saturating_sub(1),
            Self::Fate => number.saturating_add(1),
        };
        match u16::try_from(side) {
            Ok(side) if side < self.sides() => Ok(self.on(side)),
            _ => Code::BadFaces.refuse(match self {
                Self::Coin => format!("A coin cannot show {number}. Heads is 1, and tails is 2."),
                _ => format!("A Fate die cannot show {}. Give −1, 0 or 1.", text::signed(number)),
            }),
        }
    }
}

impl Thrown {
    /// The same kind of piece showing this real face, if it can.
    pub(super) fn like(self, number: i64) -> Option<Self> {
        let piece = match self {
            Self::Die { sides, .. } => Piece::Die(sides),
            Self::Coin { .. } => Piece::Coin,
            Self::Fate { .. } => Piece::Fate,
        };
        piece.showing(number).ok()
    }
}
