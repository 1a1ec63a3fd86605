use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Audience, Code, Id, Refusal};

/// Who is looking or acting. The transport decides this, never the page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    #[default]
    Gm,
    /// The display: what everyone may know.
    Table,
    Player(Id),
}

impl Viewer {
    /// Which journal lines this viewer may read.
    pub fn audience(&self) -> Audience {
        match self {
            Self::Gm => Audience::Gm,
            Self::Table | Self::Player(_) => Audience::Table,
        }
    }

    pub(crate) fn player(&self) -> Option<&Id> {
        match self {
            Self::Player(id) => Some(id),
            Self::Gm | Self::Table => None,
        }
    }

    pub(crate) fn acts_for(&self, player: &Id) -> bool {
        match self {
            Self::Gm => true,
            Self::Table => false,
            Self::Player(id) => id == player,
        }
    }

    /// Refuses anyone but the GM, with [`Code::Forbidden`].
    pub fn must_be_gm(&self) -> Result<(), Refusal> {
        match self {
            Self::Gm => Ok(()),
            _ => Code::Forbidden.refuse("Only the GM can do that. Ask them."),
        }
    }
}
