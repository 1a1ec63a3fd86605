//! What each viewer gets. Views are built by adding what the viewer may know, never by
//! stripping the campaign.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Audience, Campaign, ClockView, Code, GameSummary, GameView, Id, PlayerView, Refusal,
    clock::Clock,
    flip::{SheetView, StartingTraits},
    vis_a_vis::{self, PresetView},
};

/// Who is looking or acting. The transport decides this, never the page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    #[default]
    Gm,
    /// The display: what everyone may know.
    Table,
    Player(Id),
}

impl Viewer {
    pub fn audience(&self) -> Audience {
        match self {
            Self::Gm => Audience::Gm,
            Self::Table | Self::Player(_) => Audience::Table,
        }
    }

    pub(crate) fn acts_for(&self, player: &Id) -> bool {
        match self {
            Self::Gm => true,
            Self::Table => false,
            Self::Player(id) => id == player,
        }
    }

    pub fn must_be_gm(&self) -> Result<(), Refusal> {
        match self {
            Self::Gm => Ok(()),
            _ => Code::Forbidden.refuse("Only the GM can do that. Ask them."),
        }
    }

    /// Refuses a player who is not at the table.
    pub fn must_exist(&self, campaign: &Campaign) -> Result<(), Refusal> {
        match self {
            Self::Player(id) => campaign.players.seated(id).map(drop),
            Self::Gm | Self::Table => Ok(()),
        }
    }
}

/// It has no number and no time: a gap in either would betray a line that was left out.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LineView {
    pub text: String,
    /// Whether the table can read it too.
    pub public: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct StepView {
    pub label: String,
    /// Whether the table saw it happen, so that undoing it leaves a journal line.
    pub witnessed: bool,
}

/// The part of a view that comes from the campaign's past.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The latest lines that the viewer may read, oldest first.
    pub journal: Vec<LineView>,
    pub undo: Option<StepView>,
    pub redo: Option<StepView>,
    /// What is wrong with the file, short of stopping play.
    pub trouble: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "viewer", rename_all = "snake_case")]
pub enum View {
    Gm(GmView),
    Table(TableView),
    Player(SeatView),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableView {
    pub title: String,
    pub players: Vec<PlayerView>,
    pub clocks: Vec<ClockView>,
    pub games: Vec<GameView>,
    /// The game that the display follows.
    pub playing: Option<Id>,
    pub journal: Vec<LineView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    pub you: PlayerView,
    #[serde(flatten)]
    pub table: TableView,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GmView {
    #[serde(flatten)]
    pub table: TableView,
    pub put_away: Vec<GameSummary>,
    /// Flip's characters, for writing them outside any game.
    pub sheets: Vec<SheetView>,
    pub starting_traits: StartingTraits,
    pub presets: Vec<PresetView>,
    /// Whether taking the laptop back needs a PIN.
    pub has_pin: bool,
    /// What is wrong with the file, short of stopping play.
    pub trouble: Option<String>,
    pub undo: Option<StepView>,
    pub redo: Option<StepView>,
}

impl TableView {
    pub fn of(campaign: &Campaign, journal: Vec<LineView>) -> Self {
        Self::seen_by(&Viewer::Table, campaign, journal)
    }

    fn seen_by(viewer: &Viewer, campaign: &Campaign, journal: Vec<LineView>) -> Self {
        let is_gm = *viewer == Viewer::Gm;
        let clocks = campaign.clocks.iter();
        Self {
            title: campaign.header.title.clone(),
            players: campaign.players.views(),
            clocks: if is_gm {
                clocks.map(Clock::for_gm).collect()
            } else {
                clocks.filter_map(Clock::for_table).collect()
            },
            games: (campaign.games.iter())
                .filter(|game| game.is_public() || (is_gm && !game.put_away))
                .map(|game| game.view(viewer, campaign))
                .collect(),
            playing: campaign.header.playing.clone(),
            journal,
        }
    }
}

impl View {
    pub fn of(campaign: &Campaign, viewer: &Viewer, history: History) -> Result<Self, Refusal> {
        let table = TableView::seen_by(viewer, campaign, history.journal);
        Ok(match viewer {
            Viewer::Table => Self::Table(table),
            Viewer::Player(id) => Self::Player(SeatView {
                you: campaign.players.seated(id)?,
                table,
            }),
            Viewer::Gm => Self::Gm(GmView {
                table,
                put_away: (campaign.games.iter())
                    .filter(|game| game.put_away)
                    .map(|game| game.summary(&campaign.players))
                    .collect(),
                sheets: (campaign.sheets.iter())
                    .map(|sheet| sheet.view(campaign))
                    .collect(),
                starting_traits: campaign.header.starting_traits,
                presets: vis_a_vis::presets(campaign),
                has_pin: campaign.room.has_pin(),
                trouble: history.trouble,
                undo: history.undo,
                redo: history.redo,
            }),
        })
    }

    /// The part that every viewer's view has.
    pub fn table(&self) -> &TableView {
        match self {
            Self::Gm(GmView { table, .. }) | Self::Player(SeatView { table, .. }) => table,
            Self::Table(table) => table,
        }
    }
}
