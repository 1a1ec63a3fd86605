//! The trait through which the rest of Obverse deals with a game.

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{MoveContext, ViewContext};
use crate::{
    base::{Code, EffectsDraft, Fact, Id, Refusal},
    players::Roster,
};

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Still the GM's prep: nobody else knows of it.
    SettingUp,
    Playing,
    Finished,
}

/// One game's rules. The implementing type is the saved state of one game being played.
///
/// A game with no secrets and no private moves can leave every provided method as it is.
pub(crate) trait Game: Sized {
    /// The game's name, as players write it.
    const NAME: &'static str;
    type Move;
    type View;
    /// What the campaign keeps for all games of this kind together, or `()`.
    type Store: GameStore;

    /// Makes a move. The engine works on a draft, so a refusal may leave things half changed.
    fn play(
        &mut self,
        id: &Id,
        store: &mut Self::Store,
        context: &mut MoveContext,
        action: Self::Move,
    ) -> Result<(), Refusal>;

    /// Builds a view out of what its viewer may know.
    fn view(&self, id: &Id, store: &Self::Store, context: ViewContext) -> Self::View;

    fn status(&self) -> Status;

    /// The facts that give a move its meaning, such as whose turn it is. When they change, a move
    /// made earlier is stale. Every one must be public, since every viewer gets their digest.
    fn step(&self, id: &Id, store: &Self::Store) -> impl Debug;

    /// Each text that the table reads as soon as it is typed, under a name that is unique in the
    /// game. The GM can take these back.
    fn public_texts(&mut self) -> Vec<(String, &mut String)> {
        Vec::new()
    }

    /// Drops whatever cannot exist without its text, after that has been taken back.
    fn drop_blanks(&mut self) {}

    /// Journals any typed words that were waiting for play to move on. It runs as the game is put away.
    fn write_up(&mut self, _effects: &mut EffectsDraft) {}

    /// Tells this game from others of its kind: "North against South".
    fn title(&self, roster: &Roster) -> String;

    /// Where the game stands, in words that anyone may read.
    fn headline(&self, roster: &Roster) -> String;

    /// Whether the game mentions this player anywhere.
    fn names(&self, player: &Id) -> bool;

    /// Whether the game could not go on without this player.
    fn needs(&self, player: &Id) -> bool;

    /// What is being played for now, in sentences. They must hold no secret, even if the view does.
    fn stakes(view: &Self::View) -> Vec<String>;

    /// All that has been written down, for the recap and for search. It must hold no secret either.
    fn story(view: &Self::View) -> Vec<String> {
        Self::stakes(view)
    }

    /// What an evening's recap says in place of one of the game's journal lines: nothing for
    /// bookkeeping, `text` itself, or the parts of the story that the line stands for.
    fn retell(view: &Self::View, fact: &Fact, text: &str) -> Vec<String>;

    /// The players who have something to do on the laptop, in the order to pass it to them.
    fn awaited(&self, _id: &Id, _store: &Self::Store) -> Vec<Id> {
        Vec::new()
    }

    /// Refuses unless a note can be tied to this game, to be destroyed with its secrets.
    fn can_keep_secrets(&self) -> Result<(), Refusal> {
        Code::Invalid.refuse(format!("{} has no SECRETs. Check the game's id.", Self::NAME))
    }

    /// Whether it has secrets that are yet to be destroyed.
    fn holds_secrets(&self) -> bool {
        false
    }

    /// Removes every secret. A purge calls this on the game's copy in each backup too.
    fn destroy_secrets(&mut self) {}

    /// Drops from the store whatever the games no longer need. It runs after each action and undo.
    fn tidy_store<'a>(_store: &mut Self::Store, _find_game: impl Fn(&Id) -> Option<&'a Self>)
    where
        Self: 'a,
    {
    }
}

/// What the campaign keeps for one kind of game, outside any one game of it.
pub(crate) trait GameStore {
    /// Whether it mentions this player anywhere.
    fn names(&self, _player: &Id) -> bool {
        false
    }

    /// The character sheets in it, for the GM's search.
    fn searchable_sheets(&self) -> Vec<SheetText> {
        Vec::new()
    }

    /// Drops whatever it holds for a game that has been deleted.
    fn forget_game(&mut self, _game: &Id) {}
}

impl GameStore for () {}

/// The words on one character sheet.
pub(crate) struct SheetText {
    pub id: Id,
    pub name: String,
    pub text: String,
}
