//! What a field says while a line or some faces are being typed into it.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Thrown, saved::Recipe};
use crate::base::{
    Die, Faces, Refusal,
    faces::{self, FaceSet},
    text,
};

/// How a line would be rolled.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct RollReading {
    /// The dice, without the label.
    pub line: String,
    /// The dice in words: "4d6, keeping the highest".
    pub says: String,
    pub label: Option<String>,
    /// Null unless faces were given.
    pub faces: Option<FacesReading>,
}

/// How the faces of real dice are read.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct FacesReading {
    /// "Read as 12 and 5. That is one face short."
    pub says: String,
    /// Whether the roll would accept them.
    pub fits: bool,
}

impl Recipe<'_> {
    pub fn reading(self, faces: Option<&Faces>) -> RollReading {
        let line = self.line;
        let faces = faces.map(|faces| match line.face_numbers(faces) {
            Ok(numbers) => {
                let (throw, fits) = line.throw_with(&numbers);
                let words = numbers.iter().enumerate().map(|(place, number)| {
                    let thrown = throw.thrown.get(place).and_then(|it| it.like(*number));
                    thrown.map_or_else(|| text::signed(*number), Thrown::in_words)
                });
                FacesReading::new(words, fits)
            }
            Err(why) => FacesReading::new([], Err(why)),
        });
        RollReading { says: line.in_words(), line: line.written, label: line.label, faces }
    }
}

impl FacesReading {
    /// How a game's move would read `{"field": typed}` for these dice.
    pub fn of(typed: &str, dice: &[Die]) -> Self {
        let numbers = match FaceSet::of(dice).read(typed) {
            Ok(numbers) => numbers,
            Err(why) => return Self::new([], Err(why)),
        };
        let words = numbers.iter().enumerate().map(|(place, number)| {
            let face =
                dice.get(place).and_then(|it| faces::on_die(it.sides().into(), *number).ok());
            text::signed(face.map_or(*number, i64::from))
        });
        Self::new(words, Faces::Field { field: typed.into() }.on(dice).map(drop))
    }

    fn new(faces: impl IntoIterator<Item = String>, fits: Result<(), Refusal>) -> Self {
        let faces = Some(text::list(faces)).filter(|faces| !faces.is_empty());
        let read = faces.map(|faces| format!("Read as {}.", text::shortened(&faces, 300)));
        let fault = fits.err().map(|why| why.message);
        let fits = fault.is_none();
        Self { says: read.into_iter().chain(fault).collect::<Vec<_>>().join(" "), fits }
    }
}
