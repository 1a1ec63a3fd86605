//! Carrying out an action on a draft of the campaign.

use super::{Action, route::route};
use crate::{
    base::{Chance, Effects, Id, Refusal, Viewer},
    campaign::{Campaign, Change},
    games::{
        Registered, Status,
        common::{MoveContext, SecretChange},
    },
};

/// An accepted action, not yet saved.
#[derive(Clone, Debug)]
pub struct Transition {
    pub after: Campaign,
    /// Empty when there is nothing to save, as after ticking a full clock.
    pub changes: Vec<Change>,
    pub record: Effects,
}

/// Works out what an action does, without saving it. It works on a draft, so `campaign` never
/// changes.
///
/// # Errors
/// If the actor may not do this, or the rules or a limit forbid it.
pub fn apply(
    campaign: &Campaign,
    actor: &Viewer,
    action: Action,
    chance: &mut dyn Chance,
) -> Result<Transition, Refusal> {
    actor.must_exist(campaign)?;
    if !action.is_open_to_players() || *actor == Viewer::Table {
        actor.must_be_gm()?;
    }
    let (mut after, mut effects) = (campaign.clone(), Effects::default());
    let mut context = MoveContext {
        actor,
        roster: &campaign.players,
        deck: &campaign.cards,
        chance,
        effects: &mut effects,
        secret_changes: Vec::new(),
    };
    route(&mut after, &mut context, action)?;
    after.stores.tidy(&after.games);
    after.tidy_stage();
    Ok(Transition { changes: campaign.changes(&after), after, record: effects })
}

/// Makes a move in a game, and then does what the move means for the rest of the campaign.
pub(super) fn play<G: Registered>(
    draft: &mut Campaign,
    context: &mut MoveContext,
    id: &Id,
    action: G::Move,
) -> Result<(), Refusal> {
    let status_before = draft.open_game(context.actor, id)?.state.status();
    draft.must_be_unpaused(context.actor)?;
    let awaited_before = draft.awaited_in(id);
    let game = draft.games.state_of_mut::<G>(id)?;
    game.play(id, G::store_mut(&mut draft.stores), context, action)?;
    let has_begun = status_before == Status::SettingUp && game.status() == Status::Playing;
    for change in std::mem::take(&mut context.secret_changes) {
        match change {
            SecretChange::TookCard(card) => draft.take_secret_card(context.effects, id, card),
            SecretChange::Destroyed => {
                let purge = draft.plan_purge(id);
                draft.purge(&purge);
                context.effects.destroys = Some(purge);
            }
        }
    }
    draft.follow_with_laptop(id, &awaited_before);
    if has_begun {
        draft.follow(id);
    }
    Ok(())
}
