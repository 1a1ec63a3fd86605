//! MirrorMatch, by Dan Maruschak: characters push against what they despise, judged by traits of
//! their mirror-selves that they never learn.
//!
//! The phase is not a counter. It is the earliest one that a present character still has to play,
//! which is all it takes for latecomers and returning players to catch up.

mod cast;
mod character;
mod cup;
mod deal;
mod detail;
mod flow;
mod moves;
mod roll;
mod scene;
mod secrets;
mod view;
mod vote;
mod words;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use character::{Dream, DreamPart, Presence};
pub(crate) use cup::{Conflict, Cup};
pub use detail::Detail;
pub use flow::Phase;
pub(crate) use moves::play;
pub use moves::{Holding, MirrorMatchMove};
pub use roll::{Outcome, Rolled};
pub use scene::{Act, Progress};
pub use view::*;
pub use vote::Question;

use self::{character::Character, flow::Spot, secrets::Secrets};
use crate::{
    Campaign, GameKind, Id, PlayView, Refusal, Status, Viewer, game::Playable, player::Roster, text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MirrorMatch {
    settings: Settings,
    /// In the order they sit.
    characters: Vec<Character>,
    spot: Spot,
    details: Vec<Detail>,
    /// Everything that destruction removes, and nothing else. Without it the game is over.
    secrets: Option<Secrets>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "MirrorMatchSettings")]
pub struct Settings {
    /// Judges rate the opposition by their own INSTITUTION, not the active character's.
    pub own_institution: bool,
    /// A scene's roll shows only the two highest numbers.
    pub veiled_cup: bool,
    /// The table is using real dice and cards, so the laptop stays with the GM. It only changes
    /// what is put forward: every way of rolling is always accepted.
    pub real_cup: bool,
}

impl MirrorMatch {
    fn character(&self, player: &Id) -> Result<&Character, Refusal> {
        let found = self.characters.iter().find(|c| c.player == *player);
        found.ok_or_else(|| player.unknown("player in this game"))
    }

    fn character_mut(&mut self, player: &Id) -> Result<&mut Character, Refusal> {
        let found = self.characters.iter_mut().find(|c| c.player == *player);
        found.ok_or_else(|| player.unknown("player in this game"))
    }

    /// Everyone who has not left, whether or not they are here tonight.
    fn cast(&self) -> impl Iterator<Item = &Character> {
        self.characters.iter().filter(|c| c.presence != Presence::Left)
    }

    fn present(&self) -> impl Iterator<Item = &Character> {
        self.characters.iter().filter(|c| c.is_present())
    }

    /// Those present, going round the table from `first`.
    fn round_from(&self, first: &Id) -> impl Iterator<Item = &Character> {
        let seat = self.characters.iter().position(|c| c.player == *first);
        let (before, from) = self.characters.split_at(seat.unwrap_or_default());
        from.iter().chain(before).filter(|c| c.is_present())
    }
}

impl Playable for MirrorMatch {
    fn kind(&self) -> GameKind {
        GameKind::MirrorMatch
    }

    fn status(&self) -> Status {
        match self.phase() {
            Phase::SettingUp => Status::SettingUp,
            Phase::Over => Status::Finished,
            _ => Status::Playing,
        }
    }

    fn title(&self, roster: &Roster) -> String {
        text::list(self.cast().map(|c| roster.name(&c.player)))
    }

    fn headline(&self, roster: &Roster) -> String {
        self.where_we_are(roster)
    }

    fn names(&self, player: &Id) -> bool {
        self.character(player).is_ok()
    }

    fn needs(&self, player: &Id) -> bool {
        self.cast().any(|c| c.player == *player)
    }

    fn holds_secrets(&self) -> bool {
        self.secrets.as_ref().is_some_and(|kept| !kept.is_empty())
    }

    fn awaited(&self, campaign: &Campaign, id: &Id) -> Vec<Id> {
        self.waiting_for(campaign.cups.get(id))
    }

    fn view(&self, viewer: &Viewer, campaign: &Campaign, id: &Id) -> PlayView {
        let mirror_match = Box::new(self.seen_by(viewer, campaign, id));
        PlayView::MirrorMatch { mirror_match }
    }
}
