//! Rolling in the tray, and reading a line before it is rolled.

use super::Campaign;
use crate::{
    base::{Chance, EffectsDraft, Faces, Id, Refusal},
    dice::{BandedRoll, RollOdds, RollReading, Roller},
};

impl Campaign {
    /// How `roll_dice` would read this line, saved roll and faces.
    ///
    /// # Errors
    /// If the line cannot be read, or there is no such saved roll.
    pub fn read_roll(
        &self,
        roll: Option<&Id>,
        line: &str,
        faces: Option<&Faces>,
    ) -> Result<RollReading, Refusal> {
        Ok(self.rolls.recipe(roll, line)?.reading(faces))
    }

    /// The exact odds of a line, or of a saved roll with that line's changes.
    ///
    /// # Errors
    /// As for [`Campaign::read_roll`], for coins alone, and if working them out would be slow.
    pub fn roll_odds(&self, roll: Option<&Id>, line: &str) -> Result<RollOdds, Refusal> {
        self.rolls.recipe(roll, line)?.odds()
    }

    /// Rolls a saved roll for its band, with `line`'s changes. It touches neither the tray nor the
    /// journal.
    ///
    /// # Errors
    /// As for [`Campaign::read_roll`], and if no band takes the result.
    pub fn roll_band(
        &self,
        roll: &Id,
        line: Option<&str>,
        chance: &mut dyn Chance,
    ) -> Result<BandedRoll, Refusal> {
        self.rolls.roll_band(roll, line, chance)
    }

    pub(crate) fn roll_in_tray(
        &mut self,
        effects: &mut EffectsDraft,
        roll: Option<&Id>,
        line: &str,
        roller: Roller,
    ) -> Result<(), Refusal> {
        self.tray.roll(effects, self.rolls.recipe(roll, line)?, roller)
    }
}
