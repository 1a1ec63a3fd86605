//! Carrying out an action on a draft of the campaign.

use super::{Action, route::route};
use crate::{
    base::{Chance, Effects, Refusal, Viewer},
    campaign::{Campaign, Change},
    games::common::MoveContext,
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
