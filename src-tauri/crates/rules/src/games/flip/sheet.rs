//! One character's sheet.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::column::{Column, ColumnName, Trait};
use crate::{
    base::{Code, Fact, Id, Refusal, Stored, text},
    games::common::MoveContext,
};

const CONCEPT_WORDS: usize = 3;

/// A character, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub(super) id: Id,
    pub(super) player: Id,
    pub(super) name: String,
    pub(super) concept: String,
    pub(super) columns: [Column; 2],
    /// Whether the character has been in a conflict. It is then never a draft again, even if the
    /// starting counts rise.
    pub(super) played: bool,
}

impl Stored for Sheet {
    const NOUN: &'static str = "character";

    fn id(&self) -> &Id {
        &self.id
    }
}

/// How many traits a new character has in each column.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartingTraits {
    pub experience: usize,
    pub trials: usize,
}

impl Default for StartingTraits {
    fn default() -> Self {
        Self { experience: 6, trials: 3 }
    }
}

/// One change to a character's sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum SheetEdit {
    Describe {
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        concept: Option<String>,
    },
    /// Names a starting trait, or one that is owed. The GM may add others.
    AddTrait {
        id: Id,
        column: ColumnName,
        name: String,
    },
    RenameTrait {
        id: Id,
        name: String,
    },
    RemoveTrait {
        id: Id,
    },
    /// For a character copied from paper.
    SetMarks {
        column: ColumnName,
        marks: u8,
    },
    GiveTo {
        player: Id,
    },
}

impl Sheet {
    pub(super) fn called(&self) -> &str {
        match self.name.as_str() {
            "" => "A nameless character",
            name => name,
        }
    }

    pub(super) fn column(&self, name: ColumnName) -> &Column {
        &self.columns[name as usize]
    }

    pub(super) fn column_mut(&mut self, name: ColumnName) -> &mut Column {
        &mut self.columns[name as usize]
    }

    pub(super) fn find(&self, id: &Id) -> Result<(ColumnName, &Trait), Refusal> {
        let within = |name| Some((name, self.column(name).traits.iter().find(|t| t.id == *id)?));
        let found = ColumnName::BOTH.into_iter().find_map(within);
        found.ok_or_else(|| id.unknown("trait on this sheet"))
    }

    pub(super) fn find_mut(&mut self, id: &Id) -> Result<&mut Trait, Refusal> {
        let mut traits = self.columns.iter_mut().flat_map(|c| &mut c.traits);
        let found = traits.find(|t| t.id == *id);
        found.ok_or_else(|| id.unknown("trait on this sheet"))
    }

    /// The starting traits still to be written in a column.
    pub(super) fn short_of(&self, name: ColumnName, start: StartingTraits) -> usize {
        let wanted = [start.experience, start.trials][name as usize];
        let short = wanted.saturating_sub(self.column(name).traits.len());
        if self.played { 0 } else { short }
    }

    /// What keeps it a draft: "a concept and 2 Trials".
    pub(super) fn lacks(&self, start: StartingTraits) -> Option<String> {
        let blanks = [(&self.name, "a name"), (&self.concept, "a concept")];
        let blanks = blanks.into_iter().filter(|(text, _)| text.is_empty());
        let traits = ColumnName::BOTH.into_iter().filter_map(|name| {
            let ([one, many], short) = (name.nouns(), self.short_of(name, start));
            (short > 0).then(|| text::count(short, one, many))
        });
        let lacks = text::list(blanks.map(|(_, what)| what.to_owned()).chain(traits));
        (!lacks.is_empty()).then_some(lacks)
    }

    pub(super) fn hint(&self) -> Option<String> {
        (self.concept.split_whitespace().count() > CONCEPT_WORDS)
            .then(|| "A concept of one to three words is easier to call on.".into())
    }

    pub(super) fn describe(
        &mut self,
        name: Option<String>,
        concept: Option<String>,
    ) -> Result<(), Refusal> {
        let read = if self.played { text::name } else { text::optional_name };
        if let Some(name) = name {
            self.name = read("A character's name", &name)?;
        }
        if let Some(concept) = concept {
            self.concept = read("A concept", &concept)?;
        }
        Ok(())
    }

    pub(super) fn add_trait(
        &mut self,
        context: &mut MoveContext,
        start: StartingTraits,
        column: ColumnName,
        new: Trait,
    ) -> Result<(), Refusal> {
        new.id.claim("trait", self.find(&new.id).is_ok())?;
        let (called, one) = (self.called(), column.one());
        context.set_undo_label(format!("add {}", new.name));
        if self.column(column).owed > 0 {
            let fact = Fact::about("trait_gained", &self.id);
            context.log_public(fact, format!("{called} gains {one}: {}.", new.name));
            self.column_mut(column).owed -= 1;
        } else if self.short_of(column, start) == 0 && context.actor.must_be_gm().is_err() {
            return Code::AgainstRules.refuse(format!(
                "{called} is not owed {one}. Three marks in that column earn one."
            ));
        }
        self.column_mut(column).traits.push(new);
        Ok(())
    }
}
