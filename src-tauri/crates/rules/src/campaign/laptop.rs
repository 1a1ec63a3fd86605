//! Passing the laptop round the table, for the moves that players make in private.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Campaign, non_undoable::Passed};
use crate::{
    base::{Code, Id, Refusal, Viewer},
    games::GameKind,
    players::PlayerView,
};

/// What a covered laptop shows. Anyone may read it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct CoverView {
    pub game: Id,
    pub kind: GameKind,
    /// Null when it is to go back to the GM.
    pub to: Option<PlayerView>,
    /// Whether that player's view has been opened since the laptop was sent to them.
    pub claimed: bool,
    pub needs_pin: bool,
}

impl Campaign {
    /// What the covered screen shows. It is `None` while the GM has the laptop.
    pub fn cover(&self) -> Option<CoverView> {
        self.non_undoable.passed.as_ref().map(|passed| CoverView {
            game: passed.game.clone(),
            // A script may have deleted the game. The screen must stay covered, so any kind will
            // do.
            kind: self.games.get(&passed.game).map_or(GameKind::FIRST, |game| game.state.kind()),
            to: passed.to.as_ref().map(|id| self.players.view(id)),
            claimed: passed.claimed,
            needs_pin: self.has_pin(),
        })
    }

    pub(crate) fn pass_laptop(&mut self, game: &Id, to: Id) -> Result<(), Refusal> {
        let name = self.players.seated(&to)?.label;
        let open = self.open_game(&Viewer::Gm, game)?;
        if !open.is_public() || !open.state.needs(&to) {
            return Code::WrongStep.refuse(format!(
                "{name} is not playing that game now. Pass the laptop to someone who is."
            ));
        }
        self.send_laptop(game, Some(to));
        Ok(())
    }

    /// The player whom the laptop is for says that they have it.
    pub(crate) fn claim_laptop(&mut self, actor: &Viewer) -> Result<(), Refusal> {
        self.passed_to(actor)?.claimed = true;
        Ok(())
    }

    /// Passes the laptop to the next player, whether or not its holder did what the game was
    /// waiting for.
    pub(crate) fn hand_on(&mut self, actor: &Viewer) -> Result<(), Refusal> {
        let Passed { game, to, .. } = self.passed_to(actor)?.clone();
        let awaited = self.awaited_in(&game);
        let past = awaited.iter().position(|id| Some(id) == to.as_ref());
        let next = awaited.get(past.map_or(0, |place| place + 1)).cloned();
        self.send_laptop(&game, next);
        Ok(())
    }

    /// After a move, passes the laptop to the next player if the game no longer waits for its
    /// holder.
    pub(crate) fn follow_with_laptop(&mut self, game: &Id, awaited_before: &[Id]) {
        let holder = self
            .non_undoable
            .passed
            .as_ref()
            .filter(|passed| passed.game == *game)
            .and_then(|passed| passed.to.as_ref());
        let awaited = self.awaited_in(game);
        if holder.is_some_and(|id| awaited_before.contains(id) && !awaited.contains(id)) {
            self.send_laptop(game, awaited.into_iter().next());
        }
    }

    pub(crate) fn awaited_in(&self, game: &Id) -> Vec<Id> {
        let found = self.games.get(game);
        found.map_or_else(|_| Vec::new(), |found| found.state.awaited(game, &self.stores))
    }

    fn passed_to(&mut self, actor: &Viewer) -> Result<&mut Passed, Refusal> {
        let theirs = |passed: &&mut Passed| passed.to.as_ref().is_some_and(|to| actor.acts_for(to));
        self.non_undoable
            .passed
            .as_mut()
            .filter(theirs)
            .ok_or_else(|| Code::OutOfTurn.because("The laptop has not been passed to you."))
    }

    fn send_laptop(&mut self, game: &Id, to: Option<Id>) {
        self.non_undoable.passed = Some(Passed { game: game.clone(), to, claimed: false });
    }
}
