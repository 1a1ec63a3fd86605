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
mod idea_catalogue;
mod idea_draw;
mod ideas;
mod moves;
mod offers;
mod roll;
mod scene;
mod secrets;
mod skips;
mod step;
mod story;
mod texts;
mod view;
mod view_builder;
mod vote;
mod words;

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use character::{Dream, DreamPart, Presence};
pub(crate) use cup::{BegunCups, Cups, EmptiedCups};
pub use detail::Detail;
pub use flow::Phase;
pub use ideas::{IdeaPart, Topic};
pub use moves::{Holding, MirrorMatchMove};
pub use roll::{Outcome, Rolled};
pub use scene::{Act, Progress};
pub use view::*;
pub use vote::Question;

use self::{character::Character, cup::Cup, flow::Position, ideas::Ideas, secrets::Secrets};
use crate::{
    base::{Fact, Id, Refusal, text},
    games::common::{Game, MoveContext, Status, ViewContext},
    players::Roster,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MirrorMatch {
    settings: Settings,
    /// In the order they sit.
    characters: Vec<Character>,
    #[serde(rename = "spot")]
    position: Position,
    details: Vec<Detail>,
    /// The SECRETs and the scene prep. Destroying them sets this to `None`, which ends the game.
    secrets: Option<Secrets>,
    /// They could give a SECRET away, so they are the GM's alone and are destroyed with it.
    #[serde(default, skip_serializing_if = "Ideas::is_empty")]
    ideas: Ideas,
    /// Whose SECRETs changed hands when a player left, until play moves on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    moved_cards: Vec<Id>,
}

/// The options that a table can choose for a game of MirrorMatch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[ts(rename = "MirrorMatchSettings")]
pub struct Settings {
    /// Judges rate the opposition by their own INSTITUTION, not the active character's.
    pub own_institution: bool,
    /// A scene's roll shows only the two highest numbers.
    pub veiled_cup: bool,
    /// The table is using real dice and cards, so the laptop stays with the GM. This only changes
    /// which buttons are offered: every way of rolling is always accepted.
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

impl Game for MirrorMatch {
    const NAME: &'static str = "MirrorMatch";
    type Move = MirrorMatchMove;
    type View = MirrorMatchView;
    type Store = Cups;

    fn play(
        &mut self,
        id: &Id,
        cups: &mut Cups,
        context: &mut MoveContext,
        action: MirrorMatchMove,
    ) -> Result<(), Refusal> {
        moves::play(self, id, cups, context, action)
    }

    fn view(&self, id: &Id, cups: &Cups, context: ViewContext) -> MirrorMatchView {
        view_builder::build(self, id, cups, context)
    }

    fn status(&self) -> Status {
        match self.phase() {
            Phase::SettingUp => Status::SettingUp,
            Phase::Over => Status::Finished,
            _ => Status::Playing,
        }
    }

    fn step(&self, id: &Id, cups: &Cups) -> impl Debug {
        (self.step_facts(), cups.emptied.get(id))
    }

    fn public_texts(&mut self) -> Vec<(String, &mut String)> {
        self.texts()
    }

    fn drop_blanks(&mut self) {
        self.details.retain(|detail| !detail.text.is_empty());
    }

    fn title(&self, roster: &Roster) -> String {
        text::list(self.cast().map(|c| roster.name(&c.player)))
    }

    fn headline(&self, roster: &Roster) -> String {
        self.describe_position(roster)
    }

    fn names(&self, player: &Id) -> bool {
        self.character(player).is_ok()
    }

    fn needs(&self, player: &Id) -> bool {
        self.cast().any(|c| c.player == *player)
    }

    fn retell(view: &MirrorMatchView, fact: &Fact, text: &str) -> Vec<String> {
        view.retell(fact, text)
    }

    fn stakes(view: &MirrorMatchView) -> Vec<String> {
        view.stakes()
    }

    fn story(view: &MirrorMatchView) -> Vec<String> {
        view.story()
    }

    fn awaited(&self, id: &Id, cups: &Cups) -> Vec<Id> {
        self.pass_to(cups.filling.get(id))
    }

    fn can_keep_secrets(&self) -> Result<(), Refusal> {
        self.secrets().map(drop)
    }

    fn holds_secrets(&self) -> bool {
        self.secrets.as_ref().is_some_and(|secrets| !secrets.is_empty()) || !self.ideas.is_empty()
    }

    fn destroy_secrets(&mut self) {
        (self.secrets, self.ideas) = Default::default();
    }

    /// Empties every cup whose conflict is no longer being played.
    fn tidy_store<'a>(cups: &mut Cups, find_game: impl Fn(&Id) -> Option<&'a Self>) {
        cups.filling.retain(|id, cup| {
            find_game(id).and_then(Self::conflict).as_ref() == Some(cup.conflict())
        });
    }
}
