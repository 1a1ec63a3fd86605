use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A colour by name, so that each theme can give it a shade that can be read.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Colour {
    Brass,
    Teal,
    Ember,
    Violet,
    Moss,
    Sky,
    Rose,
    Bone,
}

impl Colour {
    pub(crate) const FOR_CLOCKS: [Self; 8] = {
        use Colour::*;
        [Brass, Teal, Ember, Violet, Moss, Sky, Rose, Bone]
    };

    /// Brass comes last for players, since the UI also uses it to mark the next thing to do.
    pub(crate) const FOR_PLAYERS: [Self; 8] = {
        use Colour::*;
        [Ember, Teal, Violet, Moss, Sky, Rose, Bone, Brass]
    };

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The first colour of the palette that is used least.
    pub(crate) fn least_used(palette: [Self; 8], used: &[Self]) -> Self {
        let uses = |colour: &Self| used.iter().filter(|used| *used == colour).count();
        palette.into_iter().min_by_key(uses).unwrap_or(Self::Brass)
    }
}
