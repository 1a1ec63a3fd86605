//! Turns the registry's lines into the enums that hold any game, and passes each call on to it.

use super::{GameState, GameStores, common::Game};

/// How to find one kind of game among the rest. The registry implements this.
pub(crate) trait Registered: Game {
    fn into_state(self) -> GameState;
    fn in_state(state: &GameState) -> Option<&Self>;
    fn in_state_mut(state: &mut GameState) -> Option<&mut Self>;
    fn store_mut(stores: &mut GameStores) -> &mut Self::Store;
}

macro_rules! register_games {
    ($($kind:ident { module: $module:ident, view: $view:ident, store: $store:ident },)*) => {
        use common::{Game, GameStore, ViewContext};
        use schemars::JsonSchema;
        use serde::{Deserialize, Serialize};
        use ts_rs::TS;
        use $crate::{base::{Collection, EffectsDraft, Id, Refusal}, players::Roster};

        /// Which game it is. Later versions may add games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum GameKind {
            $($kind,)*
        }

        impl GameKind {
            pub(crate) const FIRST: Self = [$(Self::$kind,)*][0];
            /// Each kind as JSON writes it.
            pub(crate) const NAMES: &[&str] = &[$(stringify!($module),)*];
        }

        impl std::fmt::Display for GameKind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self { $(Self::$kind => $module::$kind::NAME,)* })
            }
        }

        /// The saved state of a game of any kind. Each method is that game's, from [`Game`].
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum GameState {
            $($kind(Box<$module::$kind>),)*
        }

        impl GameState {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$kind(_) => GameKind::$kind,)* }
            }

            pub fn status(&self) -> Status {
                match self { $(Self::$kind(game) => game.status(),)* }
            }

            pub fn step(&self, id: &Id, stores: &GameStores) -> String {
                match self { $(Self::$kind(game) => format!("{:?}", game.step(id, &stores.$store)),)* }
            }

            pub fn public_texts(&mut self) -> Vec<(String, &mut String)> {
                match self { $(Self::$kind(game) => game.public_texts(),)* }
            }

            pub fn drop_blanks(&mut self) {
                match self { $(Self::$kind(game) => game.drop_blanks(),)* }
            }

            pub fn write_up(&mut self, effects: &mut EffectsDraft) {
                match self { $(Self::$kind(game) => game.write_up(effects),)* }
            }

            pub fn store<'a>(&self, stores: &'a GameStores) -> &'a dyn GameStore {
                match self { $(Self::$kind(_) => &stores.$store,)* }
            }

            pub fn title(&self, roster: &Roster) -> String {
                match self { $(Self::$kind(game) => game.title(roster),)* }
            }

            pub fn headline(&self, roster: &Roster) -> String {
                match self { $(Self::$kind(game) => game.headline(roster),)* }
            }

            pub fn names(&self, player: &Id) -> bool {
                match self { $(Self::$kind(game) => game.names(player),)* }
            }

            pub fn needs(&self, player: &Id) -> bool {
                match self { $(Self::$kind(game) => game.needs(player),)* }
            }

            pub fn awaited(&self, id: &Id, stores: &GameStores) -> Vec<Id> {
                match self { $(Self::$kind(game) => game.awaited(id, &stores.$store),)* }
            }

            pub fn can_keep_secrets(&self) -> Result<(), Refusal> {
                match self { $(Self::$kind(game) => game.can_keep_secrets(),)* }
            }

            pub fn holds_secrets(&self) -> bool {
                match self { $(Self::$kind(game) => game.holds_secrets(),)* }
            }

            pub fn destroy_secrets(&mut self) {
                match self { $(Self::$kind(game) => game.destroy_secrets(),)* }
            }

            pub fn view(&self, id: &Id, stores: &GameStores, context: ViewContext) -> PlayView {
                match self {
                    $(Self::$kind(game) => PlayView::$kind {
                        $module: Box::new(game.view(id, &stores.$store, context)),
                    },)*
                }
            }
        }

        /// One game's own view, under the name of its kind.
        #[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
        #[serde(untagged)]
        pub enum PlayView {
            $($kind { $module: Box<$module::$view> },)*
        }

        impl PlayView {
            pub(crate) fn stakes(&self) -> Vec<String> {
                match self { $(Self::$kind { $module: view } => $module::$kind::stakes(view),)* }
            }

            pub(crate) fn story(&self) -> Vec<String> {
                match self { $(Self::$kind { $module: view } => $module::$kind::story(view),)* }
            }

            pub(crate) fn retell(&self, fact: &$crate::base::Fact, text: &str) -> Vec<String> {
                match self {
                    $(Self::$kind { $module: view } => $module::$kind::retell(view, fact, text),)*
                }
            }
        }

        /// Every kind of game's [`GameStore`].
        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) struct GameStores {
            $(pub $store: <$module::$kind as Game>::Store,)*
        }

        impl GameStores {
            pub fn all(&self) -> impl Iterator<Item = &dyn GameStore> {
                [$(&self.$store as &dyn GameStore,)*].into_iter()
            }

            pub fn forget_game(&mut self, game: &Id) {
                $(self.$store.forget_game(game);)*
            }

            pub fn tidy(&mut self, games: &Collection<SavedGame>) {
                $($module::$kind::tidy_store(&mut self.$store, |id| games.state_of(id).ok());)*
            }
        }

        $(impl Registered for $module::$kind {
            fn into_state(self) -> GameState {
                GameState::$kind(Box::new(self))
            }

            fn in_state(state: &GameState) -> Option<&Self> {
                if let GameState::$kind(game) = state { Some(game) } else { None }
            }

            fn in_state_mut(state: &mut GameState) -> Option<&mut Self> {
                if let GameState::$kind(game) = state { Some(game) } else { None }
            }

            fn store_mut(stores: &mut GameStores) -> &mut Self::Store {
                &mut stores.$store
            }
        })*
    };
}

pub(super) use register_games;
