//! Carrying out an action on a draft of the campaign.

use super::{Action, route::route, showings::Showings};
use crate::{
    base::{Chance, Code, Effects, EffectsDraft, JournalWork, Refusal, Viewer},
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

/// What a request says about its action.
#[derive(Clone, Copy, Debug, Default)]
pub struct Circumstances<'a> {
    /// The step of its game that the actor saw. An action that is about no game ignores it.
    pub step: Option<&'a str>,
    /// Whether it continues the typing of the action before it.
    pub continues_typing: bool,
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
    apply_in(Circumstances::default(), campaign, actor, action, chance).map(|(done, _)| done)
}

/// The same as [`apply`], for a caller that keeps a journal. It also returns the new lines' facts,
/// and what the action does to the lines that are already there.
///
/// # Errors
/// As for [`apply`], and with [`Code::Stale`] if the game has left the given step.
pub fn apply_in(
    Circumstances { step, continues_typing }: Circumstances,
    campaign: &Campaign,
    actor: &Viewer,
    action: Action,
    chance: &mut dyn Chance,
) -> Result<(Transition, JournalWork), Refusal> {
    actor.must_exist(campaign)?;
    if !action.is_open_to_players() || *actor == Viewer::Table {
        actor.must_be_gm()?;
    }
    // A game that the actor cannot see is left for the move to refuse, so that "stale" does not
    // give it away.
    if let Some((step, id)) = step.zip(action.game())
        && campaign.open_game(actor, id).is_ok_and(|game| game.step(&campaign.stores) != step)
    {
        return Code::Stale.refuse(
            "The game moved on before that arrived, so nothing was done. Look at where it is now, and choose again.",
        );
    }
    let takes_back = action == Action::TakeBack;
    let (mut after, mut effects) = (campaign.clone(), EffectsDraft::default());
    let mut context = MoveContext {
        actor,
        roster: &campaign.players,
        deck: &campaign.cards,
        chance,
        effects: &mut effects,
        secret_changes: Vec::new(),
        begins_step: false,
        returns_laptop: false,
        skipped: campaign.skipped(),
        revisions: Vec::new(),
    };
    route(&mut after, &mut context, action)?;
    let revisions = context.revisions;
    after.stores.tidy(&after.games);
    after.tidy_stage();
    let showings = Showings { before: campaign, actor, effects: &effects, continues_typing };
    // What a take-back uncovers, such as the title before, is not a new showing.
    let changes = if takes_back { campaign.changes(&after) } else { showings.record(&mut after) };
    let (record, facts) = effects.finish();
    Ok((Transition { changes, after, record }, JournalWork { revisions, facts }))
}
