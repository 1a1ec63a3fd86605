use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Act, Cup, Cups, DreamPart, MirrorMatch, Presence, Question, Settings, Topic, roll::Source,
    scene::Wording,
};
use crate::{
    base::{Code, Die, Faces, Id, Refusal},
    games::common::{MoveContext, SecretChange},
};

/// A move in MirrorMatch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum MirrorMatchMove {
    SetSettings {
        settings: Settings,
    },
    Begin,
    Join {
        player: Id,
    },
    Mark {
        player: Id,
        presence: Presence,
    },
    /// Takes this player next, out of seat order.
    TurnTo {
        player: Id,
    },
    /// Ends the dream, deal, scene, vote or story in hand, and moves on to whatever is due.
    Finish,
    SetDream {
        player: Id,
        part: DreamPart,
        text: String,
    },
    SetInstitution {
        player: Id,
        #[ts(optional)]
        high: Option<String>,
        #[ts(optional)]
        low: Option<String>,
    },
    SetSecret {
        player: Id,
        #[ts(optional)]
        high: Option<String>,
        #[ts(optional)]
        low: Option<String>,
    },
    /// Makes a card of the deck a player's INSTITUTION, or their SECRET.
    UseCard {
        player: Id,
        card: Id,
        secret: bool,
    },
    /// With no holdings, deals at random.
    Deal {
        #[ts(optional)]
        holdings: Option<Vec<Holding>>,
    },
    /// `player` has read the SECRET that they hold.
    ReadCard {
        player: Id,
    },
    SetPrep {
        player: Id,
        act: Act,
        text: String,
    },
    Frame {
        player: Id,
        #[ts(optional)]
        title: Option<String>,
        #[ts(optional)]
        goal: Option<String>,
    },
    WordScene {
        player: Id,
        act: Act,
        #[ts(optional)]
        title: Option<String>,
        #[ts(optional)]
        goal: Option<String>,
        #[ts(optional)]
        story: Option<String>,
    },
    AddDice {
        judge: Id,
        player: Die,
        gm: Die,
    },
    EmptyCup,
    /// Rolls the cup that the judges filled, or an interlude's pool.
    Roll,
    /// A real cup's two highest numbers, the player's first.
    RollReal {
        highest: Faces,
    },
    /// Every face of each colour, from its smallest die to its largest. Only for scripts.
    RollFaces {
        player: Faces,
        gm: Faces,
    },
    /// `aye` is "impeded" or "same".
    Vote {
        voter: Id,
        aye: bool,
    },
    CountVotes {
        player: Id,
        question: Question,
        ayes: usize,
    },
    AddDetail {
        id: Id,
        text: String,
    },
    EditDetail {
        id: Id,
        text: String,
    },
    RemoveDetail {
        id: Id,
    },
    /// After the last ending. It cannot be undone.
    DestroySecrets,
    /// Destroys the SECRETs at any earlier step.
    Abandon,
    /// Leaves this player's scene in the present round unplayed.
    SkipScene {
        player: Id,
    },
    /// Leaves every scene of both rounds that is still to come unplayed.
    SkipToVotes,
    NameCharacter {
        player: Id,
        name: String,
    },
    /// Offers the GM another idea on this topic, for this player's character.
    Suggest {
        player: Id,
        topic: Topic,
    },
    /// Writes down the idea on offer. `idea` is its `text`, so that a newer one is not taken unseen.
    TakeIdea {
        player: Id,
        topic: Topic,
        idea: String,
    },
    /// Tells the table that the scene has come to its conflict. Dice are accepted without it.
    CallConflict,
}

/// Who holds one SECRET, in a deal made by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Holding {
    /// Whom the SECRET is about.
    pub subject: Id,
    pub holder: Id,
}

pub(super) fn play(
    game: &mut MirrorMatch,
    id: &Id,
    cups: &mut Cups,
    context: &mut MoveContext,
    action: MirrorMatchMove,
) -> Result<(), Refusal> {
    use MirrorMatchMove::*;
    if !matches!(
        action,
        NameCharacter { .. } | ReadCard { .. } | AddDice { .. } | Roll | Vote { .. }
    ) {
        context.actor.must_be_gm()?;
    }
    if matches!(action, EmptyCup | Roll | RollReal { .. } | RollFaces { .. }) {
        cups.begun.remove(id);
    }
    let mut cup = cups.filling.remove(id);
    if action == EmptyCup && cup.is_some() {
        let times = cups.emptied.entry(id.clone()).or_default();
        *times = times.wrapping_add(1);
    }
    if matches!(action, Finish | Frame { .. } | Deal { .. }) {
        game.moved_cards.clear();
    }
    let was_lost = cup.is_none() && cups.begun.get(id) == game.conflict().as_ref();
    game.make_move(context, &mut cup, action)?;
    game.settle(context)?;
    if let Some(mut cup) = cup {
        cup.is_refill |= was_lost;
        cups.begun.insert(id.clone(), cup.conflict().clone());
        cups.filling.insert(id.clone(), cup);
    }
    Ok(())
}

impl MirrorMatch {
    /// Copies the words of a card in the deck. A card that becomes a SECRET leaves the deck.
    fn use_card(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        id: Id,
        secret: bool,
    ) -> Result<(), Refusal> {
        let card = context.deck.get(&id)?;
        let (high, low) = (Some(card.poles.high.clone()), Some(card.poles.low.clone()));
        if !secret {
            return self.set_institution(context, player, high, low);
        }
        if card.shown {
            return Code::AgainstRules.refuse("The table can see that card. Choose a hidden one.");
        }
        context.secret_changes.push(SecretChange::TookCard(id));
        self.set_secret(context, player, high, low)
    }

    fn make_move(
        &mut self,
        context: &mut MoveContext,
        cup: &mut Option<Cup>,
        action: MirrorMatchMove,
    ) -> Result<(), Refusal> {
        use MirrorMatchMove::*;
        match action {
            SetSettings { settings } => {
                self.settings = settings;
                context.set_undo_label("change MirrorMatch's settings");
                Ok(())
            }
            Begin => self.begin(context),
            Join { player } => self.join(context, &player),
            Mark { player, presence } => self.mark(context, &player, presence),
            TurnTo { player } => self.turn_to(context, &player),
            Finish => self.finish(context),
            SkipScene { player } => self.skip_scene(context, &player),
            SkipToVotes => self.skip_to_votes(context),
            NameCharacter { player, name } => self.name_character(context, &player, &name),
            Suggest { player, topic } => self.suggest(context, &player, topic),
            TakeIdea { player, topic, idea } => self.take_idea(context, &player, topic, &idea),
            CallConflict => self.call_conflict(context),
            SetDream { player, part, text } => self.set_dream(context, &player, part, &text),
            SetInstitution { player, high, low } => {
                self.set_institution(context, &player, high, low)
            }
            SetSecret { player, high, low } => self.set_secret(context, &player, high, low),
            UseCard { player, card, secret } => self.use_card(context, &player, card, secret),
            Deal { holdings } => self.deal(context, holdings),
            ReadCard { player } => self.read_card(context, &player),
            SetPrep { player, act, text } => self.set_prep(context, &player, act, &text),
            Frame { player, title, goal } => {
                let story = None;
                self.frame(context, &player, Wording { title, goal, story })
            }
            WordScene { player, act, title, goal, story } => {
                self.word_scene(context, &player, act, Wording { title, goal, story })
            }
            AddDice { judge, player, gm } => self.add_dice(context, cup, judge, [player, gm]),
            EmptyCup => {
                *cup = None;
                Ok(())
            }
            Roll => self.roll(context, cup.take(), Source::Chance),
            RollReal { highest } => self.roll(context, cup.take(), Source::Highest(highest)),
            RollFaces { player, gm } => self.roll(context, cup.take(), Source::Faces([player, gm])),
            Vote { voter, aye } => self.vote(context, &voter, aye),
            CountVotes { player, question, ayes } => {
                self.count_votes(context, &player, question, ayes)
            }
            AddDetail { id, text } => self.add_detail(context, id, &text),
            EditDetail { id, text } => self.edit_detail(context, &id, &text),
            RemoveDetail { id } => self.remove_detail(context, &id),
            DestroySecrets => self.destroy(context, false),
            Abandon => self.destroy(context, true),
        }
    }
}
