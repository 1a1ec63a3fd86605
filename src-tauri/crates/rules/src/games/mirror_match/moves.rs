use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Act, Cup, DreamPart, MirrorMatch, Presence, Question, Settings, roll::Source, scene::Wording,
};
use crate::{Campaign, Code, Die, Faces, Id, Refusal, Thing, turn::Turn};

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Holding {
    /// Whom the SECRET is about.
    pub subject: Id,
    pub holder: Id,
}

/// Makes a move, with the game's cup at hand.
pub(crate) fn play(
    draft: &mut Campaign,
    turn: &mut Turn,
    id: &Id,
    action: MirrorMatchMove,
) -> Result<(), Refusal> {
    use MirrorMatchMove::*;
    if !matches!(action, ReadCard { .. } | AddDice { .. } | Roll | Vote { .. }) {
        turn.actor.must_be_gm()?;
    }
    if matches!(action, EmptyCup | Roll | RollReal { .. } | RollFaces { .. }) {
        draft.room.cups_begun.remove(id);
    }
    let destroys = matches!(action, DestroySecrets | Abandon);
    let action = draw_from_deck(draft, turn, id, action)?;
    let mut cup = draft.cups.remove(id);
    let game = draft.games.edit(id)?.mirror_match_mut()?;
    game.make(turn, &mut cup, action)?;
    game.settle(turn)?;
    if let Some(cup) = cup {
        draft.room.cups_begun.insert(id.clone(), cup.conflict().clone());
        draft.cups.insert(id.clone(), cup);
    }
    if destroys {
        let purge = draft.plan_purge(id);
        draft.purge(&purge);
        turn.record.destroys = Some(purge);
    }
    Ok(())
}

/// Turns the use of a card into the writing of its words. A SECRET leaves the deck and the
/// journal, where it would lie face up and outlive its destruction.
fn draw_from_deck(
    draft: &mut Campaign,
    turn: &mut Turn,
    game: &Id,
    action: MirrorMatchMove,
) -> Result<MirrorMatchMove, Refusal> {
    use MirrorMatchMove::{SetInstitution, SetSecret, UseCard};
    let UseCard { player, card: id, secret } = action else {
        return Ok(action);
    };
    let card = draft.cards.get(&id)?;
    let (high, low) = (Some(card.poles.high.clone()), Some(card.poles.low.clone()));
    if !secret {
        return Ok(SetInstitution { player, high, low });
    }
    if card.shown {
        return Code::AgainstRules.refuse("The table can see that card. Choose a hidden one.");
    }
    draft.cards.discard(&id);
    draft.scenes.forget(&Thing::Card(id.clone()));
    turn.record.strikes = Some(Thing::Card(id.clone()));
    draft.room.doom(game, Thing::Card(id));
    Ok(SetSecret { player, high, low })
}

impl MirrorMatch {
    fn make(
        &mut self,
        turn: &mut Turn,
        cup: &mut Option<Cup>,
        action: MirrorMatchMove,
    ) -> Result<(), Refusal> {
        use MirrorMatchMove::*;
        match action {
            SetSettings { settings } => {
                self.settings = settings;
                turn.named("change MirrorMatch's settings");
                Ok(())
            }
            Begin => self.begin(turn),
            Join { player } => self.join(turn, &player),
            Mark { player, presence } => self.mark(turn, &player, presence),
            TurnTo { player } => self.turn_to(turn, &player),
            Finish => self.finish(turn),
            SetDream { player, part, text } => self.set_dream(turn, &player, part, &text),
            SetInstitution { player, high, low } => self.set_institution(turn, &player, high, low),
            SetSecret { player, high, low } => self.set_secret(turn, &player, high, low),
            UseCard { .. } => Code::Invalid.refuse("There is no deck here."),
            Deal { holdings } => self.deal(turn, holdings),
            ReadCard { player } => self.read_card(turn, &player),
            SetPrep { player, act, text } => self.set_prep(turn, &player, act, &text),
            Frame { player, title, goal } => {
                let story = None;
                self.frame(turn, &player, Wording { title, goal, story })
            }
            WordScene { player, act, title, goal, story } => {
                self.word_scene(turn, &player, act, Wording { title, goal, story })
            }
            AddDice { judge, player, gm } => self.add_dice(turn, cup, judge, [player, gm]),
            EmptyCup => {
                *cup = None;
                Ok(())
            }
            Roll => self.roll(turn, cup.take(), Source::Chance),
            RollReal { highest } => self.roll(turn, cup.take(), Source::Highest(highest)),
            RollFaces { player, gm } => self.roll(turn, cup.take(), Source::Faces([player, gm])),
            Vote { voter, aye } => self.vote(turn, &voter, aye),
            CountVotes { player, question, ayes } => {
                self.count_votes(turn, &player, question, ayes)
            }
            AddDetail { id, text } => self.add_detail(turn, id, &text),
            EditDetail { id, text } => self.edit_detail(turn, &id, &text),
            RemoveDetail { id } => self.remove_detail(turn, &id),
            DestroySecrets => self.destroy(turn, false),
            Abandon => self.destroy(turn, true),
        }
    }
}
