//! One conflict, from its call to the coin that is accepted.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ColumnName, Sheet, column::SceneOf};
use crate::{
    base::{Code, Coin, Fact, Id, Refusal, text},
    games::common::MoveContext,
};

impl Coin {
    /// The column whose traits can be spent to flip again from this face. Spending one marks the
    /// other column.
    pub(super) fn answered_by(self) -> ColumnName {
        match self {
            Self::Heads => ColumnName::Trials,
            Self::Tails => ColumnName::Experience,
        }
    }
}

/// One flip of the coin in a conflict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Toss {
    pub face: Coin,
    /// The trait that was spent for this flip. It is null for the first.
    pub by: Option<String>,
    pub narration: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Conflict {
    pub sheet: Id,
    /// The character's name, kept for when the sheet is gone.
    pub name: String,
    pub good: String,
    pub bad: String,
    pub agreed: bool,
    pub tosses: Vec<Toss>,
    /// Whether a player typed in the latest face from a real coin.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub typed_in: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Settled {
    pub conflict: Conflict,
    pub says: String,
}

impl Conflict {
    pub fn face(&self) -> Option<Coin> {
        self.tosses.last().map(|toss| toss.face)
    }

    pub fn standing(&self) -> String {
        match (self.face(), self.good.as_str()) {
            (Some(face), _) => format!("{}'s coin shows {face}", self.name),
            (None, "") => format!("a conflict for {}", self.name),
            (None, good) => format!("a conflict for {}, over “{good}”", self.name),
        }
    }

    /// Changing the stakes before the flip means agreeing them again. After it, the GM may mend
    /// their wording.
    pub fn set_stakes(
        &mut self,
        context: &mut MoveContext,
        good: Option<String>,
        bad: Option<String>,
    ) -> Result<(), Refusal> {
        if self.face().is_some() {
            context.actor.must_be_gm()?;
        }
        for (outcome, typed) in [(&mut self.good, good), (&mut self.bad, bad)] {
            if let Some(typed) = typed {
                *outcome = text::optional_name("An outcome", &typed)?;
            }
        }
        self.agreed = self.face().is_some();
        context.set_undo_label("write the stakes");
        Ok(())
    }

    pub fn before_agreement(&self) -> Result<(), Refusal> {
        if !self.agreed {
            return Ok(());
        }
        Code::WrongStep.refuse("The stakes are agreed already. The coin decides now.")
    }

    pub fn before_flip(&self) -> Result<(), Refusal> {
        match self.face() {
            None => Ok(()),
            Some(face) => Code::WrongStep.refuse(format!(
                "The coin shows {face}. Accept it, or spend {} to flip again.",
                face.answered_by().one()
            )),
        }
    }

    pub fn flipped(&self) -> Result<Coin, Refusal> {
        self.face().ok_or_else(|| Code::WrongStep.because("Flip the coin first."))
    }

    pub fn agree(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        self.before_agreement()?;
        self.agreed = true;
        context.set_undo_label("agree the stakes");
        let stakes = [("Heads", &self.good), ("Tails", &self.bad)]
            .into_iter()
            .filter(|(_, outcome)| !outcome.is_empty())
            .map(|(face, outcome)| format!(" {face}: {}", text::sentence(outcome)));
        let stakes: String = stakes.collect();
        let fact = Fact::about("conflict_agreed", &self.sheet);
        context.log_public(fact, format!("{} faces a conflict.{stakes}", self.name));
        Ok(())
    }

    pub fn flip(&mut self, context: &mut MoveContext, real: Option<Coin>) -> Result<(), Refusal> {
        self.before_flip()?;
        if !self.agreed {
            return Code::WrongStep.refuse("Agree the stakes before the coin is flipped.");
        }
        let face = self.toss(context, real, None, String::new());
        let fact = Fact::about("coin_flipped", &self.sheet).with([face.number()]);
        context.log_public(fact, format!("{} flips {face}{}.", self.name, self.how()));
        Ok(())
    }

    pub fn may_spend(&self, sheet: &Sheet, id: &Id) -> Result<(), Refusal> {
        let face = self.flipped()?;
        let ((column, chosen), wanted) = (sheet.find(id)?, face.answered_by());
        if column != wanted {
            return Code::AgainstRules.refuse(format!(
                "“{}” is {}. On {face}, only {} flips again.",
                chosen.name,
                column.one(),
                wanted.one()
            ));
        }
        if chosen.spent.is_some() {
            return Code::AgainstRules.refuse(format!(
                "“{}” is spent until someone mentions it in a later scene. Choose a ready trait.",
                chosen.name
            ));
        }
        Ok(())
    }

    pub fn reflip(
        &mut self,
        context: &mut MoveContext,
        (sheet, now): (&mut Sheet, SceneOf),
        id: &Id,
        real: Option<Coin>,
        narration: &str,
    ) -> Result<(), Refusal> {
        self.may_spend(sheet, id)?;
        let narration = text::prose("A narration", narration)?;
        let marked = self.flipped()?.answered_by().other();
        let spent = sheet.find_mut(id)?;
        spent.spent = Some(now);
        let by = spent.name.clone();
        let told = match narration.as_str() {
            "" => String::new(),
            narration => format!(" {}", text::sentence(narration)),
        };
        let face = self.toss(context, real, Some(by.clone()), narration);
        let name = &self.name;
        let fact = Fact::about("coin_flipped_again", &self.sheet).with([face.number()]);
        context.log_public(
            fact,
            format!("{name} calls on “{by}” and flips {face}{}.{told}", self.how()),
        );
        if sheet.column(marked).next_mark_earns_trait() {
            let fact = Fact::about("trait_earned", &self.sheet);
            context.log_public(fact, format!("{name} has earned {}.", marked.one()));
        }
        sheet.column_mut(marked).mark();
        Ok(())
    }

    fn toss(
        &mut self,
        context: &mut MoveContext,
        real: Option<Coin>,
        by: Option<String>,
        narration: String,
    ) -> Coin {
        let face = real.unwrap_or_else(|| Coin::flip(context.chance));
        context.set_undo_label(format!("{}'s flip", self.name));
        context.mark_seen(format!("{}'s flip", self.name));
        self.tosses.push(Toss { face, by, narration });
        self.typed_in = context.is_players_own(real);
        face
    }

    /// How the latest face came about, if the table should know.
    fn how(&self) -> &'static str {
        if self.typed_in { " on a real coin" } else { "" }
    }

    pub fn verdict(&self) -> Result<String, Refusal> {
        let (goes, outcome) = match self.flipped()? {
            Coin::Heads => ("well", &self.good),
            Coin::Tails => ("badly", &self.bad),
        };
        Ok(match outcome.as_str() {
            "" => format!("It goes {goes} for {}.", self.name),
            _ => format!("It goes {goes} for {}: {}", self.name, text::sentence(outcome)),
        })
    }
}
