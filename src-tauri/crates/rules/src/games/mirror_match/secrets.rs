//! The SECRETs and the GM's scene prep: who may read them, and their destruction.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Act, MirrorMatch, Phase, Question,
    character::{Character, both_ends},
};
use crate::{
    base::{Code, Fact, Id, Poles, Refusal, Viewer, text},
    games::common::{Game, MoveContext, SecretChange},
};

/// Each SECRET and its scene prep, by the player whom it is about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Secrets(BTreeMap<Id, Secret>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Secret {
    card: Poles,
    prep: [String; 4],
}

impl Secrets {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn card(&self, subject: &Id) -> Poles {
        let secret = self.0.get(subject);
        secret.map(|secret| secret.card.clone()).unwrap_or_default()
    }

    pub fn prep(&self, subject: &Id, act: Act) -> String {
        let secret = self.0.get(subject);
        secret.map_or_else(String::new, |secret| secret.prep[act as usize].clone())
    }
}

impl MirrorMatch {
    pub(super) fn secrets(&self) -> Result<&Secrets, Refusal> {
        self.secrets.as_ref().ok_or_else(over)
    }

    fn secret_mut(&mut self, subject: &Id) -> Result<&mut Secret, Refusal> {
        self.character(subject)?;
        let secrets = self.secrets.as_mut().ok_or_else(over)?;
        Ok(secrets.0.entry(subject.clone()).or_default())
    }

    /// The only way that a SECRET reaches a view.
    pub(super) fn secret_for(&self, viewer: &Viewer, subject: &Character) -> Option<Poles> {
        let may_read = match viewer {
            Viewer::Gm => true,
            Viewer::Table => false,
            Viewer::Player(reader) => {
                let holds = subject.holder.as_ref() == Some(reader);
                let voted_on = subject.tally(Question::Same).is_some();
                *reader != subject.player && self.needs(reader) && (holds || voted_on)
            }
        };
        let secrets = self.secrets.as_ref().filter(|_| may_read)?;
        Some(secrets.card(&subject.player))
    }

    /// The only way that scene prep reaches a view.
    pub(super) fn prep_for(&self, viewer: &Viewer, subject: &Id, act: Act) -> Option<String> {
        let secrets = self.secrets.as_ref().filter(|_| *viewer == Viewer::Gm)?;
        Some(secrets.prep(subject, act))
    }

    pub(super) fn set_secret(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        high: Option<String>,
        low: Option<String>,
    ) -> Result<(), Refusal> {
        let dreamt = self.character(player)?.dreamt;
        let card = &mut self.secret_mut(player)?.card;
        card.write(high, low)?;
        if dreamt {
            both_ends(card, "SECRET", &context.name(player))?;
        }
        context.set_undo_label(format!("write {}'s SECRET", context.name(player)));
        Ok(())
    }

    pub(super) fn set_prep(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        act: Act,
        typed: &str,
    ) -> Result<(), Refusal> {
        self.secret_mut(player)?.prep[act as usize] = text::prose("Scene prep", typed)?;
        context.set_undo_label(format!("prepare {}'s {act}", context.name(player)));
        Ok(())
    }

    pub(super) fn destroy(
        &mut self,
        context: &mut MoveContext,
        abandoning: bool,
    ) -> Result<(), Refusal> {
        self.secrets()?;
        if self.phase() != Phase::Burning || (abandoning && self.unfinished().next().is_some()) {
            if !abandoning {
                return Code::WrongStep.refuse(
                    "The SECRETs are destroyed after the last ending. To stop now, abandon the game.",
                );
            }
            context.log_public(Fact::new("game_abandoned"), "MirrorMatch is abandoned.");
        }
        context.set_undo_label("destroy the SECRETs");
        context.log_public(Fact::new("secrets_destroyed"), "The SECRETs are destroyed.");
        self.destroy_secrets();
        context.secret_changes.push(SecretChange::Destroyed);
        Ok(())
    }
}

fn over() -> Refusal {
    Code::WrongStep.because("The SECRETs are destroyed and the game is over. Start a new one.")
}
