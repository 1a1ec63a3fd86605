//! The checks on journal lines that the rules cannot make, since they never see the journal.

use obverse_rules::{Action, Audience, Code, ItemRef, Refusal};

use super::OpenCampaign;

impl OpenCampaign {
    /// Checks the line that one of the GM's actions names. Returns the action to carry out, or
    /// `None` for an edit that changes nothing.
    pub(super) fn check_line(&self, action: Action) -> Result<Option<Action>, Refusal> {
        match &action {
            Action::AddLine { id, .. } | Action::RemoveLine { id } => {
                let lines = self.file().journal(Audience::Gm, Some(&ItemRef::Line(id.clone())))?;
                if matches!(action, Action::AddLine { .. }) {
                    id.claim("line", !lines.is_empty())?;
                } else if lines.is_empty() {
                    return Err(id.unknown("line of the GM's"));
                }
            }
            Action::EditJournalLine { line, .. } | Action::RemoveJournalLine { line } => {
                let Some(line) = self.file().line(*line)? else {
                    return Code::NotFound.refuse("That line is no longer in the journal.");
                };
                if line.is_fixed() {
                    return Code::AgainstRules.refuse(
                        "The record of a take-back stays as it is. Add a line to explain it.",
                    );
                }
                match (&action, line.about) {
                    (Action::EditJournalLine { text, .. }, _) if text.trim() == line.text => {
                        return Ok(None);
                    }
                    // The rules know the GM's own lines by id, and must learn that this one is gone.
                    (Action::RemoveJournalLine { .. }, Some(ItemRef::Line(id))) => {
                        return Ok(Some(Action::RemoveLine { id }));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(Some(action))
    }
}
