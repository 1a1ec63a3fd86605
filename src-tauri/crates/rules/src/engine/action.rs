use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    base::{Colour, Die, Faces, Id, ItemRef},
    clocks::{ClockChange, ClockEdit, Link, Shape, TrackerShape, TurnMove, Visibility},
    dice::{RollEdit, SavedRoll},
    games::{
        flip::{FlipMove, SheetEdit, StartingTraits},
        mirror_match::MirrorMatchMove,
        vis_a_vis::{PresetDesign, PresetEdit, VisAVisMove},
    },
    players::Boundary,
    prep::{CardEdit, Framing, NoteEdit, Part, Showing},
};

/// Everything that can be asked of a campaign. Unknown fields are refused, because a misspelt
/// `visibility` would otherwise put a hidden clock on the projector.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema, strum::IntoStaticStr)]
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
    /// Ticks the clock that is at this place, from 1 to 9, in the GM's list of clocks.
    TickNumberedClock {
        number: i64,
        by: i64,
    },
    /// Ticks every clock of a group.
    TickGroup {
        group: String,
        by: i64,
    },
    EditClock(ClockEdit),
    /// Makes clock `id` reveal or tick another clock when it fills.
    LinkClock {
        id: Id,
        link: Link,
    },
    UnlinkClock {
        id: Id,
        link: Link,
    },
    MoveClock {
        id: Id,
        to: usize,
    },
    RemoveClock {
        id: Id,
    },
    AddNote(NoteEdit),
    EditNote(NoteEdit),
    /// Keeps a note face down, and destroys it with a game's SECRETs. With no game, unties it.
    TieNote {
        id: Id,
        #[ts(optional)]
        game: Option<Id>,
    },
    RemoveNote {
        id: Id,
    },
    AddCard(CardEdit),
    EditCard(CardEdit),
    /// With no die, clears the mark.
    MarkCard {
        id: Id,
        #[ts(optional)]
        die: Option<Die>,
    },
    RollCard {
        id: Id,
        #[ts(optional)]
        faces: Option<Faces>,
    },
    RemoveCard {
        id: Id,
    },
    AddScene {
        id: Id,
        title: String,
    },
    RenameScene {
        id: Id,
        title: String,
    },
    AddToScene {
        id: Id,
        part: Part,
    },
    /// Adds a clock to a scene from one line. It stays hidden until the scene starts.
    JotSceneClock {
        scene: Id,
        id: Id,
        line: String,
    },
    TakeFromScene {
        id: Id,
        thing: ItemRef,
    },
    MoveScene {
        id: Id,
        to: usize,
    },
    /// Reveals its public parts, and puts it on the display.
    StartScene {
        id: Id,
    },
    RemoveScene {
        id: Id,
    },
    Show {
        what: Showing,
    },
    /// Hides the last thing that the table was shown, and withdraws its journal lines.
    TakeBack,
    /// Puts one of the campaign's pictures behind the display. With none, takes it away.
    SetBackdrop {
        #[ts(optional)]
        picture: Option<String>,
    },
    Blackout {
        on: bool,
    },
    /// Plays the pause card. Any player may, and nothing records who did.
    Pause,
    Resume,
    AddBoundary(Boundary),
    RemoveBoundary {
        id: Id,
    },
    /// Rolls a line such as "2d6 + 1" or "3 coins".
    RollTray {
        line: String,
        #[ts(optional)]
        private: Option<bool>,
        #[ts(optional)]
        faces: Option<Vec<i64>>,
    },
    ClearTray,
    /// A journal line of the GM's own. The table reads it only if it is `public`.
    AddLine {
        id: Id,
        text: String,
        #[ts(optional)]
        public: Option<bool>,
    },
    RemoveLine {
        id: Id,
    },
    /// `line` is a number from the journal query.
    EditJournalLine {
        line: i64,
        text: String,
    },
    RemoveJournalLine {
        line: i64,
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
    /// Covers the GM's window. It then shows only players' views, until the GM takes the laptop
    /// back.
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
    /// Keeps a Vis-a-Vis game's modules, house rules and clock sizes under a name.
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
    /// Saves a Vis-a-Vis preset with these contents.
    AddPreset {
        id: Id,
        design: PresetDesign,
    },
    EditPreset {
        id: Id,
        edit: PresetEdit,
    },
    /// Adds an empty note to a folder, such as "Places/Docks".
    AddNoteIn {
        id: Id,
        title: String,
        folder: String,
    },
    MoveNote {
        id: Id,
        folder: String,
    },
    /// Moves all that is in a folder. With an empty `to`, it moves to the top.
    RenameFolder {
        from: String,
        to: String,
    },
    /// Shows the table the clue that reads `text`, as the new clue `id`.
    RevealClue {
        id: Id,
        note: Id,
        text: String,
    },
    HideClue {
        id: Id,
    },
    /// `at` and `text`, here and below, are those of the control in the note's page.
    TickBox {
        note: Id,
        at: usize,
        text: String,
        done: bool,
    },
    /// Rolls on a list or a table, in the tray.
    RollOn {
        note: Id,
        at: usize,
        text: String,
        #[ts(optional)]
        private: Option<bool>,
    },
    /// Makes a list item the hidden clock `id`.
    AddItemClock {
        id: Id,
        note: Id,
        at: usize,
        text: String,
    },
    /// Adds a counter or a track from one line, such as "Coin 14" or "Heat 3/9".
    JotTracker {
        id: Id,
        line: String,
        shape: TrackerShape,
        #[ts(optional)]
        visibility: Option<Visibility>,
    },
    /// As `jot_scene_clock`, for any shape. `visibility` stands where the line does not say.
    JotInScene {
        scene: Id,
        id: Id,
        line: String,
        shape: Shape,
        #[ts(optional)]
        visibility: Option<Visibility>,
    },
    /// Gives several clocks, counters or tracks the same change.
    ChangeClocks {
        ids: Vec<Id>,
        change: ClockChange,
    },
    RemoveClocks {
        ids: Vec<Id>,
    },
    /// Moves each of a group by its own rule, or by these `moves`.
    TakeTurn {
        group: String,
        #[ts(optional)]
        moves: Option<Vec<TurnMove>>,
    },
    /// Ends the running scene.
    EndScene,
    /// Zooms, points at or holds a page of what is on the display.
    Frame {
        framing: Framing,
    },
    /// Rolls a line in the tray. With `roll`, it rolls that saved roll, and the line holds only
    /// what differs: other dice, another bonus or a label.
    RollDice {
        #[serde(default)]
        line: String,
        #[ts(optional)]
        roll: Option<Id>,
        /// The player who rolls. With none, the GM does.
        #[ts(optional)]
        who: Option<Id>,
        #[ts(optional)]
        private: Option<bool>,
        #[ts(optional)]
        faces: Option<Faces>,
    },
    AddSavedRoll(SavedRoll),
    EditSavedRoll {
        id: Id,
        edit: RollEdit,
    },
    RemoveSavedRoll {
        id: Id,
    },
    /// Lets players roll a saved roll from their phones, or stops them.
    ShareSavedRoll {
        id: Id,
        shared: bool,
    },
    /// Lets one player read a note's public part. Nobody else learns of it.
    SendNote {
        id: Id,
        to: Id,
    },
    UnsendNote {
        id: Id,
        from: Id,
    },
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
                | Self::Pause
                | Self::TickClock { .. }
                | Self::RollTray { .. }
                | Self::RollDice { .. }
        )
    }

    /// The game whose step a request for this action may name.
    pub(crate) fn game(&self) -> Option<&Id> {
        match self {
            Self::MirrorMatch { game, .. }
            | Self::Flip { game, .. }
            | Self::VisAVis { game, .. }
            | Self::PassLaptop { game, .. }
            | Self::Rematch { game, .. }
            | Self::PutAwayGame { id: game }
            | Self::RemoveGame { id: game } => Some(game),
            _ => None,
        }
    }

    /// Whether the action is about who is holding the GM's laptop, so that a phone may not send it.
    pub fn is_for_the_laptop(&self) -> bool {
        matches!(self, Self::ClaimLaptop | Self::HandOn)
    }

    /// Whether only scripts may send it. Its refusals would tell someone at the table which dice
    /// are in the cup.
    pub fn is_for_scripts_only(&self) -> bool {
        matches!(self, Self::MirrorMatch { action: MirrorMatchMove::RollFaces { .. }, .. })
    }
}
