//! A move in a game, and what it means for the rest of the campaign.

use crate::{
    base::{Id, Refusal},
    campaign::Campaign,
    games::{
        Registered, Status,
        common::{MoveContext, SecretChange},
    },
};

/// Makes the move. Then it purges, counts a new step, passes the laptop on, or gives the game the
/// display, as needed.
pub(super) fn play<G: Registered>(
    draft: &mut Campaign,
    context: &mut MoveContext,
    id: &Id,
    action: G::Move,
) -> Result<(), Refusal> {
    let before = draft.open_game(context.actor, id)?.state.clone();
    draft.must_be_unpaused(context.actor)?;
    let awaited_before = draft.awaited_in(id);
    let game = draft.games.state_of_mut::<G>(id)?;
    game.play(id, G::store_mut(&mut draft.stores), context, action)?;
    context.effects.place_in(id);
    let has_begun = before.status() == Status::SettingUp && game.status() == Status::Playing;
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
    // Both states are read with the same store, so that only a change to the game itself counts.
    let step = draft.games.get(id)?.state.step(id, &draft.stores);
    if context.begins_step || step != before.step(id, &draft.stores) {
        let game = draft.games.edit(id)?;
        game.steps = game.steps.wrapping_add(1);
    }
    draft.follow_with_laptop(id, &awaited_before, context.returns_laptop);
    if has_begun {
        draft.follow(id);
    }
    Ok(())
}
