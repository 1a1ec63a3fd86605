use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Colour, Id, Visibility,
    flip::{FlipMove, SheetEdit, StartingTraits},
    mirror_match::MirrorMatchMove,
    vis_a_vis::VisAVisMove,
};

/// Everything that can be asked of a campaign. Unknown fields are refused, because a misspelt
/// `visibility` would otherwise put a hidden clock on the projector.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    RenameCampaign {
        title: String,
    },
    AddPlayer {
        id: Id,
        name: String,
        #[ts(optional)]
        colour: Option<Colour>,
    },
    EditPlayer {
        id: Id,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        colour: Option<Colour>,
    },
    /// `to` counts places from 0.
    MovePlayer {
        id: Id,
        to: usize,
    },
    RemovePlayer {
        id: Id,
    },
    AddClock {
        id: Id,
        name: String,
        segments: i64,
        #[ts(optional)]
        visibility: Option<Visibility>,
        #[ts(optional)]
        colour: Option<Colour>,
    },
    /// Adds a clock from one line, such as "Alarm 6".
    JotClock {
        id: Id,
        line: String,
        #[ts(optional)]
        visibility: Option<Visibility>,
    },
    TickClock {
        id: Id,
        by: i64,
    },
    EditClock {
        id: Id,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        segments: Option<i64>,
        #[ts(optional)]
        filled: Option<i64>,
        #[ts(optional)]
        colour: Option<Colour>,
        #[ts(optional)]
        visibility: Option<Visibility>,
    },
    MoveClock {
        id: Id,
        to: usize,
    },
    RemoveClock {
        id: Id,
    },
    NewMirrorMatch {
        id: Id,
        players: Vec<Id>,
    },
    MirrorMatch {
        game: Id,
        #[serde(rename = "move")]
        action: MirrorMatchMove,
    },
    /// Covers the GM's window, and has it serve only the players until the GM takes it back.
    PassLaptop {
        game: Id,
        to: Id,
    },
    /// The player whom the laptop was passed to says that they have it.
    ClaimLaptop,
    HandOn,
    TakeLaptopBack {
        #[ts(optional)]
        pin: Option<String>,
    },
    /// With no PIN, removes it.
    SetPin {
        #[ts(optional)]
        pin: Option<String>,
    },
    NewFlip {
        id: Id,
    },
    Flip {
        game: Id,
        #[serde(rename = "move")]
        action: FlipMove,
    },
    /// Starts a Flip character.
    AddSheet {
        id: Id,
        player: Id,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        concept: Option<String>,
    },
    EditSheet {
        id: Id,
        edit: SheetEdit,
    },
    RemoveSheet {
        id: Id,
    },
    SetStartingTraits {
        counts: StartingTraits,
    },
    /// Starts setting up a game. With three or more players, the first stands alone.
    NewVisAVis {
        id: Id,
        players: Vec<Id>,
        #[ts(optional)]
        preset: Option<Id>,
    },
    VisAVis {
        game: Id,
        #[serde(rename = "move")]
        action: VisAVisMove,
    },
    /// Keeps a Vis-a-Vis game's modules and clock sizes under a name.
    SavePreset {
        id: Id,
        name: String,
        game: Id,
    },
    RemovePreset {
        id: Id,
    },
    /// Starts setting up a finished Vis-a-Vis game again, as `id`.
    Rematch {
        id: Id,
        game: Id,
    },
    ResumeGame {
        id: Id,
    },
    PutAwayGame {
        id: Id,
    },
    RemoveGame {
        id: Id,
    },
    Undo,
    Redo,
}

impl Action {
    pub(crate) fn is_open_to_players(&self) -> bool {
        matches!(
            self,
            Self::MirrorMatch { .. }
                | Self::Flip { .. }
                | Self::AddSheet { .. }
                | Self::EditSheet { .. }
                | Self::VisAVis { .. }
                | Self::ClaimLaptop
                | Self::HandOn
        )
    }

    /// Whether its refusals would let someone at the table probe a cup that judges have filled.
    pub fn is_for_scripts_only(&self) -> bool {
        matches!(
            self,
            Self::MirrorMatch {
                action: MirrorMatchMove::RollFaces { .. },
                ..
            }
        )
    }
}
