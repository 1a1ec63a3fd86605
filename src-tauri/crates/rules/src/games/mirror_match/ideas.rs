//! Ideas for a GM who is stuck. Only the GM sees them, since many would give a SECRET away.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Act, DreamPart, IdeaView, MirrorMatch, MirrorMatchMove, character::Character, idea_draw::Draw,
};
use crate::{
    base::{Code, Id, Refusal, Viewer},
    games::common::{MoveContext, Next},
};

/// Far more than an evening asks for. It keeps the game's document small.
const MOST_REMEMBERED: usize = 2_000;

/// What an idea is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "IdeaTopic")]
pub enum Topic {
    Institution,
    Secret,
    Grind,
    FirstScene,
    SecondScene,
    /// A threat to the institution.
    Interlude,
    /// What follows a tie.
    Escalation,
}

/// One labelled piece of an idea.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct IdeaPart {
    pub label: String,
    pub text: String,
}

impl IdeaPart {
    pub(super) fn new(label: &str, text: String) -> Self {
        Self { label: label.into(), text }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Idea {
    pub text: String,
    pub parts: Vec<IdeaPart>,
}

impl Idea {
    pub fn of(label: &str, text: String) -> Self {
        Self { parts: vec![IdeaPart::new(label, text.clone())], text }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ideas {
    on_offer: Vec<(Id, Topic, Idea)>,
    /// How often each idea has been offered, by its digest, so that the catalogue can be reordered.
    offered: BTreeMap<String, u16>,
}

impl Ideas {
    pub fn is_empty(&self) -> bool {
        self.offered.is_empty()
    }

    fn withdraw(&mut self, player: &Id, topic: Topic) -> Option<Idea> {
        let place = self.on_offer.iter().position(|(id, on, _)| (id, *on) == (player, topic))?;
        Some(self.on_offer.remove(place).2)
    }
}

impl MirrorMatch {
    /// The only way that an idea reaches a view.
    pub(super) fn ideas_for(&self, viewer: &Viewer, player: &Id) -> Vec<IdeaView> {
        let theirs =
            self.ideas.on_offer.iter().filter(|(id, ..)| id == player && *viewer == Viewer::Gm);
        let views = theirs.cloned().map(|(player, topic, Idea { text, parts })| {
            let take = MirrorMatchMove::TakeIdea { player, topic, idea: text.clone() };
            let public = matches!(topic, Topic::Institution | Topic::Grind);
            IdeaView { topic, text, parts, public, take: Next::new("Take it", take) }
        });
        views.collect()
    }

    pub(super) fn suggest(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        topic: Topic,
    ) -> Result<(), Refusal> {
        let (secrets, character) = (self.secrets()?, self.character(player)?.clone());
        let (name, secret) = (context.name(player), secrets.card(player));
        let is_seed = matches!(topic, Topic::FirstScene | Topic::SecondScene);
        for (card, poles, is_needed) in [
            ("INSTITUTION", &character.institution, is_seed || topic == Topic::Interlude),
            ("SECRET", &secret, is_seed),
        ] {
            if is_needed && poles.high.is_empty() {
                return Code::WrongStep
                    .refuse(format!("Write {name}'s {card} first. The idea is built on it."));
            }
        }
        // An INSTITUTION becomes public, so which ones are offered must not depend on any SECRET.
        let card = |c: &Character| match topic {
            Topic::Secret => secrets.card(&c.player),
            _ => c.institution.clone(),
        };
        let cards = self.cast().map(card).collect();
        context.set_undo_label("ask for an idea");
        let has_room = self.ideas.offered.len() < MOST_REMEMBERED;
        let mut draw = Draw {
            name: if character.name.is_empty() { name } else { character.name.clone() },
            character: &character,
            secret,
            cards,
            offered: &mut self.ideas.offered,
            chance: context.chance,
        };
        let idea = draw.idea(topic).filter(|_| has_room).ok_or_else(|| {
            Code::Limit.because(
                "This game has seen every idea of that kind. Take this one, or write your own.",
            )
        })?;
        self.ideas.withdraw(player, topic);
        self.ideas.on_offer.push((player.clone(), topic, idea));
        Ok(())
    }

    pub(super) fn take_idea(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        topic: Topic,
        seen: &str,
    ) -> Result<(), Refusal> {
        let Idea { text, .. } =
            self.ideas.withdraw(player, topic).filter(|idea| idea.text == seen).ok_or_else(
                || {
                    Code::NotFound
                        .because("That idea is no longer on offer. Look again, or ask for another.")
                },
            )?;
        let after = |written: &str| format!("{written}\n{text}");
        let act = match topic {
            Topic::Institution => return self.set_institution(context, player, Some(text), None),
            Topic::Secret => return self.set_secret(context, player, Some(text), None),
            Topic::Grind => {
                let grind = after(&self.character(player)?.dream.grind);
                return self.set_dream(context, player, DreamPart::Grind, &grind);
            }
            Topic::FirstScene => Act::First,
            Topic::SecondScene => Act::Second,
            Topic::Interlude => Act::Interlude,
            Topic::Escalation => self.phase().act().unwrap_or(Act::First),
        };
        let prep = after(&self.secrets()?.prep(player, act));
        self.set_prep(context, player, act, &prep)
    }
}
