//! Taking back what the table was shown last. Things are hidden, never deleted.

use super::{Campaign, LastShown, Shown};
use crate::base::{Code, EffectsDraft, Fact, ItemRef, Line, Refusal, Revision};

impl Campaign {
    /// Returns the journal lines to withdraw.
    pub(crate) fn take_back(
        &mut self,
        effects: &mut EffectsDraft,
    ) -> Result<Vec<Revision>, Refusal> {
        let LastShown { things, record } = std::mem::take(&mut self.last_shown);
        if things.is_empty() {
            return Code::NothingToUndo.refuse(
                "There is nothing to take back. Only the last thing shown can be, and only once.",
            );
        }
        let was_public = things.iter().any(|thing| !matches!(thing, Shown::Sent { .. }));
        let mut revisions = Vec::new();
        for thing in things {
            revisions.extend(self.hide(effects, thing)?);
        }
        if let Some(record) = record {
            effects.log(Some(Fact::take_back()), Line::take_back(record));
        }
        effects.set_undo_label("the take-back");
        effects.take_back = was_public.then(|| "The GM showed again what was taken back.".into());
        Ok(revisions)
    }

    fn hide(
        &mut self,
        effects: &mut EffectsDraft,
        thing: Shown,
    ) -> Result<Option<Revision>, Refusal> {
        Ok(match thing {
            Shown::Scene { id } => {
                self.scenes.edit(&id)?.started = false;
                Some(Revision::Withdraw(ItemRef::Scene(id)))
            }
            Shown::Clock { id, was } => {
                self.clocks.edit(&id)?.conceal(effects, was);
                Some(Revision::Withdraw(ItemRef::Clock(id)))
            }
            Shown::Note { id } => {
                self.notes.edit(&id)?.share(effects, false)?;
                Some(Revision::Withdraw(ItemRef::Note(id)))
            }
            Shown::Sent { id, to } => {
                self.notes.unsend(effects, &id, &to)?;
                None
            }
            Shown::Clue { id } => {
                self.notes.hide_clue(effects, &id)?;
                Some(Revision::Withdraw(ItemRef::Clue(id)))
            }
            Shown::Card { id } => {
                self.cards.edit(&id)?.show(effects, false);
                Some(Revision::Withdraw(ItemRef::Card(id)))
            }
            Shown::CardRoll { id } => {
                self.cards.edit(&id)?.rolled = None;
                Some(Revision::WithdrawLatest(ItemRef::Card(id)))
            }
            Shown::TrayRoll => {
                self.tray.open = None;
                Some(Revision::WithdrawLatest(ItemRef::Tray))
            }
            Shown::Line { id } => Some(Revision::Withdraw(ItemRef::Line(id))),
            Shown::Text { game, field, was } => {
                let state = &mut self.games.edit(&game)?.state;
                if let Some((_, text)) = state.public_texts().into_iter().find(|t| t.0 == field) {
                    *text = was;
                }
                state.drop_blanks();
                None
            }
            Shown::Display { was } => {
                self.set_showing(was);
                None
            }
        })
    }
}
