//! The tray, which keeps the latest rolls and writes them in the journal.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Thrown, saved::Recipe, wording};
use crate::{
    base::{Audience, Chance, EffectsDraft, Faces, Fact, Id, ItemRef, Line, Refusal, text},
    players::PlayerView,
};

/// The dice tray's latest open roll, and its latest private one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tray {
    #[serde(default, deserialize_with = "saved_roll")]
    pub(crate) open: Option<TrayRoll>,
    #[serde(default, deserialize_with = "saved_roll")]
    pub(crate) private: Option<TrayRoll>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) private_is_later: bool,
}

/// One roll in the tray. The lists of numbers are places in `thrown`, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct TrayRoll {
    /// Counts the rolls, so that a roll can be told from an identical one before it.
    pub number: u32,
    /// Every die and coin, dropped or not.
    pub thrown: Vec<Thrown>,
    /// The whole roll in a sentence.
    pub says: String,
    /// Present while a display should show it as just rolled. Only a view that is being watched has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fresh: Option<bool>,
    /// The result as a number. Null for coins alone.
    pub total: Option<i64>,
    /// The result in words: "13", "3 successes" or "Heads".
    #[serde(default)]
    pub result: String,
    /// The dice that were asked for, without the label.
    #[serde(default)]
    pub line: String,
    /// The words of its band, or of its row in a note.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub outcome: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub label: Option<String>,
    /// The player who rolled. With none, the GM did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub who: Option<RollerView>,
    /// Says so if the dice stopped exploding because the tray was full.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub remark: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<usize>>", optional)]
    pub dropped: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<usize>>", optional)]
    pub subtracted: Vec<usize>,
    /// Each of these added another die.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<usize>>", optional)]
    pub exploded: Vec<usize>,
    /// These were counted for successes, and are not one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<usize>>", optional)]
    pub missed: Vec<usize>,
}

/// The player who made a roll, as they were called then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct RollerView {
    pub id: Id,
    pub name: String,
}

/// Who rolls, for whose eyes, and with what.
pub(crate) struct Roller<'a> {
    pub player: Option<PlayerView>,
    pub is_private: bool,
    pub real: Option<Faces>,
    pub chance: &'a mut dyn Chance,
}

impl Tray {
    pub(crate) fn roll(
        &mut self,
        effects: &mut EffectsDraft,
        Recipe { line, bands }: Recipe,
        Roller { player, is_private, real, chance }: Roller,
    ) -> Result<(), Refusal> {
        let throw = match real {
            Some(faces) => {
                let (throw, fits) = line.throw_with(&line.face_numbers(&faces)?);
                fits.map(|()| throw)?
            }
            None => line.roll(chance),
        };
        let band = throw.total.and_then(|total| bands.place_of(total, throw.is_critical));
        let outcome = band.map(|band| bands.label(band).to_owned()).filter(|it| !it.is_empty());
        let label = line.label.as_ref().map(|label| format!(" ({label})")).unwrap_or_default();
        let working = format!("{}{label}: {}", line.written, line.working(&throw));
        let sentences = [Some(working), throw.remark(), outcome.clone()].into_iter().flatten();
        let bonus = line.is_a_plain_sum().then_some(line.bonus);
        let roll = TrayRoll {
            says: sentences.collect::<Vec<_>>().join(". "),
            total: throw.total,
            result: line.result(&throw),
            remark: throw.remark(),
            line: line.written,
            outcome,
            label: line.label,
            who: player.map(|player| RollerView { id: player.id, name: player.label }),
            thrown: throw.thrown,
            dropped: throw.dropped,
            subtracted: throw.subtracted,
            exploded: throw.exploded,
            missed: throw.missed,
            ..TrayRoll::default()
        };
        self.keep(effects, roll, bonus, is_private);
        Ok(())
    }

    /// Makes this the latest roll, and writes it in the journal. There is a `bonus` only if the
    /// total is that and every face added up.
    pub(crate) fn keep(
        &mut self,
        effects: &mut EffectsDraft,
        roll: TrayRoll,
        bonus: Option<i64>,
        is_private: bool,
    ) {
        effects.set_undo_label("a roll in the tray");
        let who = roll.who.as_ref().map_or("The GM", |who| &who.name);
        let line = Line {
            audience: Audience::of(!is_private),
            about: (!is_private).then_some(ItemRef::Tray),
            ..Line::public(format!("{who} rolls {}", text::sentence(&roll.says)))
        };
        effects.log(Some(roll.fact(bonus)), line);
        self.private_is_later = is_private;
        let slot = if is_private {
            &mut self.private
        } else {
            effects.mark_seen("a roll in the tray");
            &mut self.open
        };
        let number = slot.as_ref().map_or(0, |last| last.number.wrapping_add(1));
        *slot = Some(TrayRoll { number, ..roll });
    }
}

impl TrayRoll {
    pub(crate) fn sum_of_faces(&self) -> i64 {
        self.thrown.iter().filter_map(|thrown| thrown.value()).sum()
    }

    /// A roll that is no plain sum has a kind of its own, so that nobody adds up its faces.
    fn fact(&self, bonus: Option<i64>) -> Fact {
        let mut fact = match bonus {
            Some(bonus) => Fact::new("tray_rolled").with([bonus]),
            None => Fact::new("tray_scored").with([self.total.unwrap_or_default()]),
        };
        fact.subject = self.who.as_ref().map(|who| who.id.clone());
        fact.with(self.thrown.iter().flat_map(|piece| match *piece {
            Thrown::Die { sides, face } => [sides.into(), face.into()],
            Thrown::Coin { coin } => [0, coin.number()],
            Thrown::Fate { fate } => [-1, fate.into()],
        }))
    }

    /// Format 1 kept only the dice and the sentence, which ends in the total unless one die is that.
    fn completed(self) -> Self {
        if !self.result.is_empty() {
            return self;
        }
        let making = self.says.rsplit_once(", making ").and_then(|(_, total)| total.parse().ok());
        let total = making.or_else(|| self.thrown.iter().find_map(|thrown| thrown.value()));
        let result = total.map_or_else(|| wording::coin_result(&self.thrown), text::signed);
        let line = self.says.split(": ").next().unwrap_or_default().into();
        Self { total, result, line, ..self }
    }
}

fn saved_roll<'de, D: serde::Deserializer<'de>>(saved: D) -> Result<Option<TrayRoll>, D::Error> {
    Ok(Option::<TrayRoll>::deserialize(saved)?.map(TrayRoll::completed))
}
