//! The campaign's characters: adding, editing and deleting them.

use super::{
    ColumnName, Flip, Sheet, SheetEdit, StartingTraits,
    column::{MARKS, Trait},
};
use crate::{
    base::{Code, Collection, Id, Refusal, limits, text},
    games::common::{GameStore, MoveContext, SheetText},
};

const MOST_TO_START: usize = 20;

/// Every character in the campaign. They outlive any one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheets {
    pub all: Collection<Sheet>,
    pub starting_traits: StartingTraits,
}

impl GameStore for Sheets {
    fn names(&self, player: &Id) -> bool {
        self.all.iter().any(|sheet| sheet.player == *player)
    }

    fn searchable_sheets(&self) -> Vec<SheetText> {
        let words_on = |sheet: &Sheet| {
            let traits = ColumnName::BOTH.into_iter().flat_map(|name| &sheet.column(name).traits);
            let words = [&sheet.concept].into_iter().chain(traits.map(|held| &held.name));
            let text = words.map(String::as_str).collect::<Vec<_>>().join(", ");
            SheetText { id: sheet.id.clone(), name: sheet.name.clone(), text }
        };
        self.all.iter().map(words_on).collect()
    }
}

impl Sheets {
    pub fn create(
        &mut self,
        context: &mut MoveContext,
        id: Id,
        player: Id,
        [name, concept]: [Option<String>; 2],
    ) -> Result<(), Refusal> {
        let owner = context.roster.seated(&player)?.label;
        context.must_act_for(&player)?;
        text::check_limit("characters", self.all.len(), limits::LIST)?;
        if context.actor.must_be_gm().is_err() {
            let own = self.all.iter().filter(|sheet| sheet.player == player).count();
            text::check_limit("characters for each player", own, limits::OWN_CHARACTERS)?;
        }
        let mut sheet = Sheet {
            id,
            player,
            name: String::new(),
            concept: String::new(),
            columns: Default::default(),
            played: false,
        };
        sheet.describe(name, concept)?;
        context.set_undo_label(format!("add a character for {owner}"));
        self.all.add(sheet)
    }

    pub fn update(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
        edit: SheetEdit,
    ) -> Result<(), Refusal> {
        let start = self.starting_traits;
        let sheet = self.all.edit(id)?;
        context.must_act_for(&sheet.player)?;
        context.set_undo_label(format!("write {}'s sheet", context.name(&sheet.player)));
        match edit {
            SheetEdit::Describe { name, concept } => sheet.describe(name, concept)?,
            SheetEdit::AddTrait { id, column, name } => {
                let (name, spent) = (text::name("A trait", &name)?, None);
                sheet.add_trait(context, start, column, Trait { id, name, spent })?;
            }
            SheetEdit::RenameTrait { id, name } => {
                sheet.find_mut(&id)?.name = text::name("A trait", &name)?;
            }
            SheetEdit::RemoveTrait { id } => {
                if sheet.played {
                    context.actor.must_be_gm()?;
                }
                let (column, gone) = sheet.find(&id)?;
                context.set_undo_label(format!("remove {}", gone.name));
                sheet.column_mut(column).traits.retain(|t| t.id != id);
            }
            SheetEdit::SetMarks { column, marks } => {
                context.actor.must_be_gm()?;
                if marks >= MARKS {
                    return Code::AgainstRules
                        .refuse("A third mark becomes a trait. Give 0, 1 or 2 marks.");
                }
                sheet.column_mut(column).marks = marks;
            }
            SheetEdit::GiveTo { player } => {
                context.actor.must_be_gm()?;
                sheet.player = context.roster.seated(&player)?.id;
            }
        }
        Ok(())
    }

    pub fn delete<'a>(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
        games: impl Iterator<Item = &'a Flip>,
    ) -> Result<(), Refusal> {
        let sheet = self.all.remove(id)?;
        if games.filter_map(|game| game.conflict.as_ref()).any(|c| c.sheet == *id) {
            return Code::AgainstRules
                .refuse(format!("{} is in a conflict. Settle it first.", sheet.called()));
        }
        context.set_undo_label(format!("delete {}", sheet.called()));
        Ok(())
    }

    pub fn set_starting_traits(
        &mut self,
        context: &mut MoveContext,
        counts: StartingTraits,
    ) -> Result<(), Refusal> {
        if counts.experience.max(counts.trials) > MOST_TO_START {
            return Code::Limit.refuse(format!(
                "A column can start with at most {MOST_TO_START} traits. Choose fewer."
            ));
        }
        self.starting_traits = counts;
        context.set_undo_label("change the starting traits");
        Ok(())
    }
}
