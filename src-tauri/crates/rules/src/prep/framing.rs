//! How the GM has framed what is on the display.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::{Code, Refusal};

const ZOOMS: RangeInclusive<u16> = 100..=800;
const WHOLE: u16 = 1_000;

/// The zoom, the pointer and the held pages. With none of them, a picture is whole and pages turn
/// by themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Framing {
    /// A percentage, from 100 to 800.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zoom: Option<u16>,
    /// The spot that is in the middle of the display.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub centre: Option<Spot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pointer: Option<Spot>,
    /// The held page of the notes or cards, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<u32>,
    /// The held page of the clocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_page: Option<u32>,
}

/// A place in a picture, in thousandths of its width and height from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub x: u16,
    pub y: u16,
}

impl Framing {
    pub(crate) fn checked(self) -> Result<Self, Refusal> {
        if self.zoom.is_some_and(|zoom| !ZOOMS.contains(&zoom)) {
            return Code::Limit.refuse("A zoom is from 100 to 800 per cent. Choose one of those.");
        }
        if [self.centre, self.pointer].iter().flatten().any(|spot| spot.x.max(spot.y) > WHOLE) {
            return Code::Invalid.refuse("That spot is outside the picture. Use 0 to 1,000.");
        }
        Ok(self)
    }
}
