//! Trait cards outside any game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::{
    Chance, Code, Collection, Die, EffectsDraft, Faces, Fact, Id, ItemRef, Poles, Refusal, Stored,
    axis, dice, limits, text,
};

/// A trait card in the deck, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    id: Id,
    label: String,
    pub(crate) poles: Poles,
    pub(crate) shown: bool,
    marked: Option<Die>,
    pub(crate) rolled: Option<u8>,
}

impl Stored for Card {
    const NOUN: &'static str = "card";

    fn id(&self) -> &Id {
        &self.id
    }
}

/// A trait card in the deck. The table gets only those that are shown.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct CardView {
    pub id: Id,
    /// Whom or what it describes.
    pub label: String,
    pub poles: Poles,
    pub shown: bool,
    pub marked: Option<Die>,
    /// The marked die's latest roll.
    pub rolled: Option<u8>,
}

/// A new card, or changes to one. A field that is left out stays as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CardEdit {
    pub id: Id,
    pub label: Option<String>,
    pub high: Option<String>,
    pub low: Option<String>,
    pub shown: Option<bool>,
}

impl Card {
    pub(crate) fn view(&self) -> CardView {
        CardView {
            id: self.id.clone(),
            label: self.label.clone(),
            poles: self.poles.clone(),
            shown: self.shown,
            marked: self.marked,
            rolled: self.rolled,
        }
    }

    pub(crate) fn reads_like(&self, other: &Self) -> bool {
        (&self.label, &self.poles) == (&other.label, &other.poles)
    }

    fn log(&self, effects: &mut EffectsDraft, fact: Fact, text: String) {
        effects.log_about(ItemRef::Card(self.id.clone()), self.shown, fact, text);
    }

    pub(crate) fn show(&mut self, effects: &mut EffectsDraft, shown: bool) {
        match (std::mem::replace(&mut self.shown, shown), shown) {
            (true, false) => effects.veils = Some(ItemRef::Card(self.id.clone())),
            (false, true) => {
                // A roll made while the card was hidden must not be shown with it.
                self.rolled = None;
                effects.mark_seen("the showing of a card");
                self.log(
                    effects,
                    Fact::about("card_shown", &self.id),
                    format!("A card is shown: {}.", self.poles),
                );
            }
            _ => {}
        }
    }
}

// No undo label names a card, since the card may become a SECRET.
impl Collection<Card> {
    pub fn create(&mut self, effects: &mut EffectsDraft, new: CardEdit) -> Result<(), Refusal> {
        text::check_limit("cards", self.len(), limits::CARDS)?;
        self.add(Card {
            id: new.id.clone(),
            label: String::new(),
            poles: Poles::default(),
            shown: false,
            marked: None,
            rolled: None,
        })?;
        self.update(effects, new)?;
        effects.set_undo_label("add a card");
        Ok(())
    }

    pub fn update(&mut self, effects: &mut EffectsDraft, edit: CardEdit) -> Result<(), Refusal> {
        let card = self.edit(&edit.id)?;
        if let Some(label) = edit.label {
            card.label = text::optional_name("A card's label", &label)?;
        }
        card.poles.write(edit.high, edit.low)?;
        text::name("A card's trait", &card.poles.high)?;
        card.show(effects, edit.shown.unwrap_or(card.shown));
        effects.set_undo_label(match edit.shown {
            Some(true) => "show a card",
            Some(false) => "hide a card",
            None => "write a card",
        });
        Ok(())
    }

    pub fn mark(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        die: Option<Die>,
    ) -> Result<(), Refusal> {
        let card = self.edit(id)?;
        (card.marked, card.rolled) = (die.map(axis::on_axis).transpose()?, None);
        effects.set_undo_label("mark a card");
        Ok(())
    }

    pub fn roll(
        &mut self,
        effects: &mut EffectsDraft,
        chance: &mut dyn Chance,
        id: &Id,
        real: Option<&Faces>,
    ) -> Result<(), Refusal> {
        let card = self.edit(id)?;
        let Some(die) = card.marked else {
            return Code::WrongStep.refuse("Mark a die on the card's axis first.");
        };
        let face = dice::roll(&[die], real, chance)?[0];
        card.rolled = Some(face);
        effects.set_undo_label("a card's roll");
        if card.shown {
            effects.mark_seen("a card's roll");
        }
        let line = format!("{} rolls {face} on a {die}.", card.poles.high);
        card.log(effects, Fact::about("card_rolled", id).with([die.sides(), face]), line);
        Ok(())
    }
}
