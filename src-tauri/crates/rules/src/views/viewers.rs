//! What each viewer gets. Views are built by adding what the viewer may know, never by
//! stripping the campaign.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    base::{Id, Refusal, Viewer},
    campaign::Campaign,
    clocks::{ClockView, TrackerView},
    dice::SavedRollView,
    games::{GameSummary, GameView, PresetView, SheetView, StartingTraits, common::ViewContext},
    notebook::ClueView,
    players::{Boundary, PlayerView},
    prep::{Card, CardView, Framing, NoteView, PreparedScene, Showing, StageView, TrayRoll},
};

/// A journal line in a view. It has no number and no time, since a gap in either would betray a
/// private line.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct LineView {
    pub text: String,
    /// Whether the table can read it too.
    pub public: bool,
}

/// The undo step that undo or redo would take.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct StepView {
    pub label: String,
    /// Whether the table saw it happen, so that undoing it leaves a journal line.
    pub witnessed: bool,
}

/// The part of a view that comes from the journal and the undo history.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The latest lines that the viewer may read, oldest first.
    pub journal: Vec<LineView>,
    pub undo: Option<StepView>,
    pub redo: Option<StepView>,
    /// What is wrong with the file, short of stopping play.
    pub trouble: Option<String>,
}

/// All that one viewer may know of a campaign. Later versions may add fields to any view.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[serde(tag = "viewer", rename_all = "snake_case")]
pub enum View {
    Gm(Box<GmView>),
    Table(TableView),
    Player(SeatView),
}

/// What the display gets. A player's view and the GM's have these fields too, with more in them.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct TableView {
    pub title: String,
    pub players: Vec<PlayerView>,
    pub clocks: Vec<ClockView>,
    /// The counters and tracks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<TrackerView>>", optional)]
    pub trackers: Vec<TrackerView>,
    /// The running scene's clocks, counters and tracks that the table can see.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Id>>", optional)]
    pub scene_clocks: Vec<Id>,
    pub cards: Vec<CardView>,
    pub notes: Vec<NoteView>,
    /// The clues that have been revealed, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<ClueView>>", optional)]
    pub clues: Vec<ClueView>,
    /// The latest open roll.
    pub tray: Option<TrayRoll>,
    /// What is on the display in place of the game.
    pub stage: Option<StageView>,
    /// Where the GM has zoomed, pointed or held a page.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub framing: Option<Framing>,
    pub games: Vec<GameView>,
    /// The game that the display follows.
    pub playing: Option<Id>,
    pub journal: Vec<LineView>,
    /// The id of the picture behind the display.
    pub backdrop: Option<String>,
    pub blackout: bool,
    pub paused: bool,
    /// The table's lines and veils.
    pub boundaries: Vec<Boundary>,
    /// How to join, while the GM has that on the display. Only a display that is being watched has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub invitation: Option<InvitationView>,
}

/// The one address at which players and televisions ask to join.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct InvitationView {
    pub url: String,
    /// Its QR code, row by row. True is dark.
    pub code: Vec<Vec<bool>>,
}

/// What one player gets: the table's view, with their own secrets and moves.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct SeatView {
    pub you: PlayerView,
    /// The private notes that the GM has sent to this player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<NoteView>>", optional)]
    pub sent_notes: Vec<NoteView>,
    /// The saved rolls that the GM has shared.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<SavedRollView>>", optional)]
    pub saved_rolls: Vec<SavedRollView>,
    #[serde(flatten)]
    pub table: TableView,
}

/// What the GM gets.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct GmView {
    #[serde(flatten)]
    pub table: TableView,
    pub archived: Vec<ClockView>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<TrackerView>>", optional)]
    pub archived_trackers: Vec<TrackerView>,
    /// In running order.
    pub scenes: Vec<PreparedScene>,
    /// The scene that is being played, whatever is on the display.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub running_scene: Option<Id>,
    pub showing: Showing,
    /// What `take_back` would hide, in a few words. Null if there is nothing.
    pub last_shown: Option<String>,
    pub private_roll: Option<TrayRoll>,
    /// Whether `private_roll` was made after the open one.
    pub private_roll_is_later: bool,
    /// The built-in ones, and then the GM's own.
    pub saved_rolls: Vec<SavedRollView>,
    pub put_away: Vec<GameSummary>,
    /// Character sheets, for writing them outside any game.
    pub sheets: Vec<SheetView>,
    pub starting_traits: StartingTraits,
    pub presets: Vec<PresetView>,
    /// Whether taking the laptop back needs a PIN.
    pub has_pin: bool,
    /// What is wrong with the file, short of stopping play.
    pub trouble: Option<String>,
    /// What the GM should read once about the file, such as what a rescue could not bring.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub notices: Vec<String>,
    pub undo: Option<StepView>,
    pub redo: Option<StepView>,
}

impl TableView {
    /// Builds the display's view. `journal` must hold only public lines.
    pub fn of(campaign: &Campaign, journal: Vec<LineView>) -> Self {
        Self::seen_by(&Viewer::Table, campaign, journal)
    }

    fn seen_by(viewer: &Viewer, campaign: &Campaign, journal: Vec<LineView>) -> Self {
        let is_gm = *viewer == Viewer::Gm;
        let context =
            ViewContext { viewer, roster: &campaign.players, skipped: campaign.skipped() };
        let reader = campaign.table_reader();
        Self {
            title: campaign.title.clone(),
            players: campaign.players.views(),
            clocks: if is_gm { campaign.clocks.for_gm(false) } else { campaign.clocks.for_table() },
            trackers: match is_gm {
                true => campaign.clocks.trackers_for_gm(false),
                false => campaign.clocks.trackers_for_table(),
            },
            scene_clocks: campaign.scene_clocks(),
            cards: campaign
                .cards
                .iter()
                .filter(|card| is_gm || card.shown)
                .map(Card::view)
                .collect(),
            notes: campaign
                .notes
                .iter()
                .filter(|note| is_gm || note.shared)
                .map(|note| if is_gm { note.for_gm(reader.view(note)) } else { reader.view(note) })
                .collect(),
            clues: campaign.notes.clues(),
            tray: campaign.tray.open.clone(),
            stage: campaign.stage(),
            framing: Some(campaign.framing).filter(|it| *it != Framing::default()),
            games: campaign
                .games
                .iter()
                .filter(|game| game.is_public() || (is_gm && !game.put_away))
                .map(|game| game.view(&campaign.stores, context))
                .collect(),
            playing: campaign.playing.clone(),
            journal,
            backdrop: campaign.backdrop().map(String::from),
            blackout: campaign.non_undoable.blackout,
            paused: campaign.non_undoable.paused,
            boundaries: campaign.boundaries.0.clone(),
            invitation: None,
        }
    }
}

impl GmView {
    /// Builds the GM's view.
    pub fn of(campaign: &Campaign, history: History) -> Self {
        Self {
            table: TableView::seen_by(&Viewer::Gm, campaign, history.journal),
            archived: campaign.clocks.for_gm(true),
            archived_trackers: campaign.clocks.trackers_for_gm(true),
            scenes: campaign.scenes.iter().cloned().collect(),
            running_scene: campaign.running_scene().map(|scene| scene.id.clone()),
            showing: campaign.showing.clone(),
            last_shown: campaign.describe_last_shown(),
            private_roll: campaign.tray.private.clone(),
            private_roll_is_later: campaign.tray.private_is_later,
            saved_rolls: campaign.rolls.views(),
            put_away: campaign
                .games
                .iter()
                .filter(|game| game.put_away)
                .map(|game| game.summary(&campaign.players))
                .collect(),
            sheets: campaign.stores.sheets.views(&campaign.players),
            starting_traits: campaign.stores.sheets.starting_traits,
            presets: campaign.stores.presets.views(),
            has_pin: campaign.has_pin(),
            trouble: history.trouble,
            notices: Vec::new(),
            undo: history.undo,
            redo: history.redo,
        }
    }
}

impl View {
    /// Builds any viewer's view. A player who is not at the table is refused.
    pub fn of(campaign: &Campaign, viewer: &Viewer, history: History) -> Result<Self, Refusal> {
        Ok(match viewer {
            Viewer::Gm => Self::Gm(Box::new(GmView::of(campaign, history))),
            Viewer::Table => Self::Table(TableView::of(campaign, history.journal)),
            Viewer::Player(id) => {
                let reader = campaign.table_reader();
                let sent = campaign.notes_sent_to(id).filter(|note| !note.shared);
                Self::Player(SeatView {
                    you: campaign.players.seated(id)?,
                    sent_notes: sent.map(|note| reader.view(note)).collect(),
                    saved_rolls: campaign.rolls.shared_views(),
                    table: TableView::seen_by(viewer, campaign, history.journal),
                })
            }
        })
    }
}
