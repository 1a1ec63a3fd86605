//! Passing the laptop round the table, for the moves that players make in private.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{Campaign, non_undoable::Passed};
use crate::{
    base::{Code, Id, Refusal, Viewer},
    games::GameKind,
    players::{Boundary, PlayerView},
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
    pub paused: bool,
    /// The lines and veils, for the pause card.
    pub boundaries: Vec<Boundary>,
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
            paused: self.non_undoable.paused,
            boundaries: self.boundaries.0.clone(),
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
        let (game, to) = (game.clone(), Some(to));
        self.non_undoable.passed = Some(Passed { game, to, claimed: false, skipped: Vec::new() });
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
        let passed = self.passed_to(actor)?;
        passed.skipped.extend(passed.to.clone());
        let game = passed.game.clone();
        self.send_laptop(&self.awaited_in(&game));
        Ok(())
    }

    /// After a move, passes the laptop to the next player if the game no longer waits for its
    /// holder, or back to the GM if the move `returns` it.
    pub(crate) fn follow_with_laptop(&mut self, game: &Id, awaited_before: &[Id], returns: bool) {
        let passed = self.non_undoable.passed.as_ref().filter(|passed| passed.game == *game);
        let Some(holder) = passed.and_then(|passed| passed.to.as_ref()) else {
            return;
        };
        let awaited = self.awaited_in(game);
        if returns {
            self.send_laptop(&[]);
        } else if awaited_before.contains(holder) && !awaited.contains(holder) {
            self.send_laptop(&awaited);
        }
    }

    pub(crate) fn skipped(&self) -> &[Id] {
        self.non_undoable.passed.as_ref().map_or(&[], |passed| &passed.skipped)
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

    /// Sends the laptop to the first of these who has not been skipped, or else to the GM.
    fn send_laptop(&mut self, awaited: &[Id]) {
        if let Some(passed) = &mut self.non_undoable.passed {
            passed.to = awaited.iter().find(|id| !passed.skipped.contains(id)).cloned();
            passed.claimed = false;
        }
    }
}
