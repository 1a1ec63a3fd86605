//! What all games share, and the one place that tells them apart.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Campaign, Code, Document, Id, Kind, Record, Refusal, Viewer,
    flip::{Flip, FlipView},
    mirror_match::{MirrorMatch, MirrorMatchView},
    player::Roster,
    shelf::Filed,
    vis_a_vis::{VisAVis, VisAVisView},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    MirrorMatch,
    Flip,
    VisAVis,
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MirrorMatch => "MirrorMatch",
            Self::Flip => "Flip",
            Self::VisAVis => "Vis-a-Vis",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Still the GM's prep: nobody else knows of it.
    SettingUp,
    Playing,
    Finished,
}

/// What the campaign needs to know of any game.
pub(crate) trait Playable {
    fn kind(&self) -> GameKind;
    fn status(&self) -> Status;
    /// Tells this game from others of its kind: "North against South".
    fn title(&self, roster: &Roster) -> String;
    /// Where the game stands, in words that anyone may read.
    fn headline(&self, roster: &Roster) -> String;
    /// Whether the game mentions this player anywhere.
    fn names(&self, player: &Id) -> bool;
    /// Whether the game could not go on without this player.
    fn needs(&self, player: &Id) -> bool;
    /// Whether it has secrets that are yet to be destroyed.
    fn holds_secrets(&self) -> bool {
        false
    }
    /// The players who have something to do in private, in the order to pass them the laptop.
    fn awaited(&self, _campaign: &Campaign, _id: &Id) -> Vec<Id> {
        Vec::new()
    }
    fn view(&self, viewer: &Viewer, campaign: &Campaign, id: &Id) -> PlayView;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Play {
    MirrorMatch(Box<MirrorMatch>),
    Flip(Box<Flip>),
    VisAVis(Box<VisAVis>),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
#[serde(untagged)]
pub enum PlayView {
    MirrorMatch { mirror_match: Box<MirrorMatchView> },
    Flip { flip: Box<FlipView> },
    VisAVis { vis_a_vis: Box<VisAVisView> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(crate) id: Id,
    pub(crate) put_away: bool,
    pub(crate) play: Play,
}

impl Filed for Game {
    const KIND: Kind = Kind::Game;
    const NOUN: &'static str = "game";

    fn id(&self) -> &Id {
        &self.id
    }

    fn document(self) -> Document {
        Document::Game(Box::new(self))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct GameSummary {
    pub id: Id,
    pub kind: GameKind,
    pub status: Status,
    pub title: String,
    pub headline: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct GameView {
    #[serde(flatten)]
    pub summary: GameSummary,
    #[serde(flatten)]
    pub play: PlayView,
}

impl Game {
    pub(crate) fn new(id: Id, play: Play) -> Self {
        Self { id, put_away: false, play }
    }

    pub(crate) fn rules(&self) -> &dyn Playable {
        match &self.play {
            Play::MirrorMatch(game) => &**game,
            Play::Flip(game) => &**game,
            Play::VisAVis(game) => &**game,
        }
    }

    /// Whether the table and the players know of this game.
    pub(crate) fn is_public(&self) -> bool {
        !self.put_away && self.rules().status() != Status::SettingUp
    }

    pub(crate) fn summary(&self, roster: &Roster) -> GameSummary {
        let rules = self.rules();
        GameSummary {
            id: self.id.clone(),
            kind: rules.kind(),
            status: rules.status(),
            title: rules.title(roster),
            headline: rules.headline(roster),
        }
    }

    pub(crate) fn view(&self, viewer: &Viewer, campaign: &Campaign) -> GameView {
        GameView {
            summary: self.summary(&campaign.players),
            play: self.rules().view(viewer, campaign, &self.id),
        }
    }
}

/// Gives [`Game`] a way to reach one kind of play, which refuses a move meant for another.
macro_rules! reach {
    ($kind:ident, $look:ident, $edit:ident) => {
        impl Game {
            pub(crate) fn $look(&self) -> Result<&$kind, Refusal> {
                match &self.play {
                    Play::$kind(game) => Ok(game),
                    _ => Err(other_than(GameKind::$kind)),
                }
            }

            pub(crate) fn $edit(&mut self) -> Result<&mut $kind, Refusal> {
                match &mut self.play {
                    Play::$kind(game) => Ok(game),
                    _ => Err(other_than(GameKind::$kind)),
                }
            }
        }
    };
}

reach!(MirrorMatch, mirror_match, mirror_match_mut);
reach!(Flip, flip, flip_mut);
reach!(VisAVis, vis_a_vis, vis_a_vis_mut);

fn other_than(kind: GameKind) -> Refusal {
    Code::Invalid.because(format!("That is not a game of {kind}. Check the game's id."))
}

impl Campaign {
    /// A game that `actor` may move in. To a player, a game they cannot see does not exist.
    pub(crate) fn open_game(&self, actor: &Viewer, id: &Id) -> Result<&Game, Refusal> {
        let game = self.games.get(id)?;
        if *actor != Viewer::Gm && !game.is_public() {
            return Err(id.unknown(Game::NOUN));
        }
        if game.put_away {
            return Code::WrongStep.refuse("That game is put away. Bring it back to play on.");
        }
        Ok(game)
    }

    /// Brings a game to the table, and to the display unless it is still being set up.
    pub(crate) fn resume_game(&mut self, record: &mut Record, id: &Id) -> Result<(), Refusal> {
        let game = self.games.edit(id)?;
        game.put_away = false;
        record.named(format!("bring back {}", game.rules().kind()));
        if game.is_public() {
            self.follow(id);
        }
        Ok(())
    }

    /// Gives the display to a game.
    pub(crate) fn follow(&mut self, id: &Id) {
        (self.header.playing, self.header.showing) = (Some(id.clone()), Default::default());
    }

    pub(crate) fn put_away_game(&mut self, record: &mut Record, id: &Id) -> Result<(), Refusal> {
        let game = self.games.edit(id)?;
        game.put_away = true;
        record.named(format!("put away {}", game.rules().kind()));
        self.header.playing.take_if(|playing| playing == id);
        Ok(())
    }

    pub(crate) fn remove_game(&mut self, record: &mut Record, id: &Id) -> Result<(), Refusal> {
        let game = self.games.remove(id)?;
        if game.rules().holds_secrets() || self.tied_notes(id).next().is_some() {
            return Code::AgainstRules.refuse(
                "That game still holds SECRETs. Open it and abandon it, which destroys them; then delete it.",
            );
        }
        self.room.cups_begun.remove(id);
        record.named(format!("delete {}", game.rules().kind()));
        self.header.playing.take_if(|playing| playing == id);
        Ok(())
    }
}
