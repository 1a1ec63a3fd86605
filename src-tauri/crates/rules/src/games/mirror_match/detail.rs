use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::MirrorMatch;
use crate::{
    base::{Id, Refusal, limits, text},
    games::common::MoveContext,
};

/// Something established in one story, for the GM to echo in another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Detail {
    pub id: Id,
    pub text: String,
    /// Whose story it came from.
    pub story: Option<Id>,
}

impl MirrorMatch {
    pub(super) fn add_detail(
        &mut self,
        context: &mut MoveContext,
        id: Id,
        typed: &str,
    ) -> Result<(), Refusal> {
        id.claim("detail", self.detail(&id).is_ok())?;
        text::check_limit("details", self.details.len(), limits::LIST)?;
        self.details.push(Detail {
            id,
            text: text::name("A detail", typed)?,
            story: self.active().map(|c| c.player.clone()),
        });
        context.set_undo_label("note a detail");
        Ok(())
    }

    pub(super) fn edit_detail(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
        typed: &str,
    ) -> Result<(), Refusal> {
        let place = self.detail(id)?;
        self.details[place].text = text::name("A detail", typed)?;
        context.set_undo_label("reword a detail");
        Ok(())
    }

    pub(super) fn remove_detail(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
    ) -> Result<(), Refusal> {
        self.details.remove(self.detail(id)?);
        context.set_undo_label("remove a detail");
        Ok(())
    }

    fn detail(&self, id: &Id) -> Result<usize, Refusal> {
        let place = self.details.iter().position(|detail| detail.id == *id);
        place.ok_or_else(|| id.unknown("detail"))
    }
}
