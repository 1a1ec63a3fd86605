//! Trait cards outside any game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Code, Die, Document, Faces, Id, Kind, Poles, Record, Refusal, Thing, card, dice, limits,
    shelf::{Filed, Shelf},
    text,
    turn::Turn,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    id: Id,
    label: String,
    pub(crate) poles: Poles,
    pub(crate) shown: bool,
    marked: Option<Die>,
    rolled: Option<u8>,
}

impl Filed for Card {
    const KIND: Kind = Kind::Card;
    const NOUN: &'static str = "card";

    fn id(&self) -> &Id {
        &self.id
    }

    fn document(self) -> Document {
        Document::Card(self)
    }
}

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

    fn tell(&self, record: &mut Record, text: String) {
        record.tell_of(Thing::Card(self.id.clone()), self.shown, text);
    }

    pub(crate) fn show(&mut self, record: &mut Record, shown: bool) {
        match (std::mem::replace(&mut self.shown, shown), shown) {
            (true, false) => record.veils = Some(Thing::Card(self.id.clone())),
            (false, true) => {
                // A roll made while it was hidden stays the GM's own.
                self.rolled = None;
                record.witnessed("the showing of a card");
                self.tell(record, format!("A card is shown: {}.", self.poles));
            }
            _ => {}
        }
    }
}

// No undo label names a card, since the card may become a SECRET.
impl Shelf<Card> {
    pub fn start(&mut self, record: &mut Record, new: CardEdit) -> Result<(), Refusal> {
        text::room_for("cards", self.len(), limits::CARDS)?;
        self.add(Card {
            id: new.id.clone(),
            label: String::new(),
            poles: Poles::default(),
            shown: false,
            marked: None,
            rolled: None,
        })?;
        self.amend(record, new)?;
        record.named("add a card");
        Ok(())
    }

    pub fn amend(&mut self, record: &mut Record, edit: CardEdit) -> Result<(), Refusal> {
        let card = self.edit(&edit.id)?;
        if let Some(label) = edit.label {
            card.label = text::optional_name("A card's label", &label)?;
        }
        card.poles.write(edit.high, edit.low)?;
        text::name("A card's trait", &card.poles.high)?;
        card.show(record, edit.shown.unwrap_or(card.shown));
        record.named(match edit.shown {
            Some(true) => "show a card",
            Some(false) => "hide a card",
            None => "write a card",
        });
        Ok(())
    }

    pub fn mark(&mut self, record: &mut Record, id: &Id, die: Option<Die>) -> Result<(), Refusal> {
        let card = self.edit(id)?;
        (card.marked, card.rolled) = (die.map(card::on_axis).transpose()?, None);
        record.named("mark a card");
        Ok(())
    }

    pub fn roll(&mut self, turn: &mut Turn, id: &Id, real: Option<&Faces>) -> Result<(), Refusal> {
        let card = self.edit(id)?;
        let Some(die) = card.marked else {
            return Code::WrongStep.refuse("Mark a die on the card's axis first.");
        };
        let face = dice::roll(&[die], real, turn.chance)?[0];
        card.rolled = Some(face);
        turn.named("a card's roll");
        if card.shown {
            turn.record.witnessed("a card's roll");
        }
        let line = format!("{} rolls {face} on a {die}.", card.poles.high);
        card.tell(turn.record, line);
        Ok(())
    }
}
