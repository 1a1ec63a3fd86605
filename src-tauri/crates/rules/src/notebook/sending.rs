//! Notes that are sent to one player. The player reads the public part, as the table would.

use super::Note;
use crate::{
    base::{Code, Collection, EffectsDraft, Fact, Id, ItemRef, Refusal, text},
    players::PlayerView,
};

impl Note {
    /// Whether anyone but the GM can read it.
    pub(crate) fn has_readers(&self) -> bool {
        self.shared || !self.sent_to.is_empty()
    }

    pub(crate) fn is_sent_to(&self, player: &Id) -> bool {
        self.sent_to.contains(player)
    }
}

impl Collection<Note> {
    /// The journal line is the GM's alone, and undoing it leaves none, so no other view changes.
    pub fn send(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        to: PlayerView,
    ) -> Result<(), Refusal> {
        let note = self.edit(id)?;
        if note.tied_to.is_some() {
            return Code::AgainstRules
                .refuse("A note that is tied to the SECRETs cannot be sent. Untie it first.");
        }
        effects.set_undo_label(format!("send a note to {}", to.label));
        if note.sent_to.insert(to.id) {
            let title = text::sentence(note.listed_title());
            let line = format!("The GM sends {} a note: {title}", to.label);
            effects.log_about(ItemRef::Note(id.clone()), false, Fact::about("note_sent", id), line);
        }
        Ok(())
    }

    pub fn unsend(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        from: &Id,
    ) -> Result<(), Refusal> {
        effects.set_undo_label("take a note back");
        self.edit(id)?.sent_to.remove(from);
        Ok(())
    }

    /// For a player who has left, since someone else may later be given their id.
    pub fn unsend_all(&mut self, from: &Id) {
        self.edit_where(|note| note.is_sent_to(from), |note| _ = note.sent_to.remove(from));
    }
}
