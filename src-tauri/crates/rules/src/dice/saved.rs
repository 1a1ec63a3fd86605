//! Saved rolls: a line with a name, and the bands that give its total an outcome.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Band, BandView, DiceLine, Varies, bands::Bands, built_in::BUILT_IN};
use crate::base::{Chance, Code, Collection, EffectsDraft, Id, Refusal, Stored, limits, text};

/// A line that is kept under a name. Only the GM sees it, until it is shared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedRoll {
    pub id: Id,
    pub name: String,
    pub line: String,
    /// From the lowest totals to the highest.
    #[serde(default)]
    #[ts(as = "Option<Vec<Band>>", optional)]
    pub bands: Vec<Band>,
    /// The outcome when two or more dice show their highest face, whatever the total.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub critical: Option<String>,
}

impl Stored for SavedRoll {
    const NOUN: &'static str = "saved roll";

    fn id(&self) -> &Id {
        &self.id
    }
}

/// One change to a saved roll. `band` is a place in its view's `bands`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum RollEdit {
    Name {
        name: String,
    },
    Line {
        line: String,
    },
    /// Adds a band with no words, just above the others.
    AddBand,
    /// Adds the band for two or more dice on their highest face.
    AddCritical,
    BandLabel {
        band: usize,
        label: String,
    },
    BandFrom {
        band: usize,
        from: i32,
    },
    RemoveBand {
        band: usize,
    },
}

/// A saved roll as the GM sees it, and as players do once it is shared.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct SavedRollView {
    pub id: Id,
    pub name: String,
    pub line: String,
    pub bands: Vec<BandView>,
    pub varies: Varies,
    /// A built-in roll can be copied, but neither edited nor removed.
    pub built_in: bool,
    /// Whether players may roll it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub shared: bool,
}

/// Which band of a saved roll came up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BandedRoll {
    /// Its place in the view's `bands`.
    pub band: usize,
    pub label: String,
    pub total: i64,
}

/// What is to be rolled, and how its total is judged.
pub(crate) struct Recipe<'a> {
    pub(super) line: DiceLine,
    pub(super) bands: Bands<'a>,
}

/// The GM's own saved rolls. The built-in ones are found through it too.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SavedRolls {
    pub own: Collection<SavedRoll>,
    /// Those that players may roll, built in or not.
    pub shared: BTreeSet<Id>,
}

impl SavedRoll {
    fn all_bands(&self) -> Bands<'_> {
        Bands { by_total: &self.bands, critical: self.critical.as_deref() }
    }

    fn check(&mut self) -> Result<(), Refusal> {
        self.name = text::name("A saved roll's name", &self.name)?;
        self.line = self.line.trim().into();
        let labels = self.bands.iter_mut().map(|band| &mut band.label).chain(&mut self.critical);
        labels.for_each(|label| *label = label.trim().into());
        DiceLine::read(&self.line)?;
        self.all_bands().check()
    }

    fn change(&mut self, edit: RollEdit) -> Result<(), Refusal> {
        let no_band = || Code::NotFound.because("That band is no longer there.");
        let critical = self.critical.as_ref().map(|_| self.bands.len());
        match edit {
            RollEdit::Name { name } => self.name = name,
            RollEdit::Line { line } => self.line = line,
            RollEdit::AddBand => {
                let from = self.bands.last().map(|last| last.from.unwrap_or(0).saturating_add(1));
                self.bands.push(Band { from, label: String::new() });
            }
            RollEdit::AddCritical => {
                self.critical.get_or_insert_with(|| "A critical success".into());
            }
            RollEdit::BandLabel { band, label } if Some(band) == critical => {
                self.critical = Some(label)
            }
            RollEdit::BandLabel { band, label } => {
                self.bands.get_mut(band).ok_or_else(no_band)?.label = label
            }
            RollEdit::BandFrom { band, from } => {
                self.bands.get_mut(band).ok_or_else(no_band)?.from = Some(from)
            }
            RollEdit::RemoveBand { band } if Some(band) == critical => self.critical = None,
            RollEdit::RemoveBand { band } => {
                self.bands.get(band).ok_or_else(no_band)?;
                self.bands.remove(band);
                self.bands.iter_mut().take(1).for_each(|first| first.from = None);
            }
        }
        self.check()
    }

    fn view(&self, shared: bool) -> SavedRollView {
        let line = DiceLine::read(&self.line).ok();
        SavedRollView {
            id: self.id.clone(),
            name: self.name.clone(),
            line: self.line.clone(),
            bands: self.all_bands().views(line.as_ref()),
            varies: line.map_or(Varies::Bonus, |line| line.varies()),
            built_in: built_in(&self.id).is_some(),
            shared,
        }
    }
}

fn built_in(id: &Id) -> Option<&'static SavedRoll> {
    BUILT_IN.iter().find(|roll| roll.id == *id)
}

fn must_be_own(id: &Id) -> Result<(), Refusal> {
    built_in(id).map_or(Ok(()), |roll| {
        Code::AgainstRules
            .refuse(format!("“{}” is built in. Make a copy, and change that.", roll.name))
    })
}

impl SavedRolls {
    pub fn get(&self, id: &Id) -> Result<&SavedRoll, Refusal> {
        built_in(id).map_or_else(|| self.own.get(id), Ok)
    }

    pub fn views(&self) -> Vec<SavedRollView> {
        self.all().map(|roll| roll.view(self.shared.contains(&roll.id))).collect()
    }

    pub fn shared_views(&self) -> Vec<SavedRollView> {
        self.all()
            .filter(|roll| self.shared.contains(&roll.id))
            .map(|roll| roll.view(true))
            .collect()
    }

    fn all(&self) -> impl Iterator<Item = &SavedRoll> {
        BUILT_IN.iter().chain(self.own.iter())
    }

    pub fn share(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        shared: bool,
    ) -> Result<(), Refusal> {
        self.get(id)?;
        effects.set_undo_label(if shared { "share a saved roll" } else { "stop sharing a roll" });
        match shared {
            true => self.shared.insert(id.clone()),
            false => self.shared.remove(id),
        };
        Ok(())
    }

    /// Reads a line by itself, or as changes to a saved roll. The name of one of the GM's own is
    /// the label when there is no other.
    pub fn recipe(&self, roll: Option<&Id>, line: &str) -> Result<Recipe<'_>, Refusal> {
        let Some(id) = roll else {
            return Ok(Recipe { line: DiceLine::read(line)?, bands: Bands::default() });
        };
        let saved = self.get(id)?;
        let mut line = DiceLine::read(&saved.line)?.varied(line)?;
        if built_in(id).is_none() && saved.name != saved.line {
            line.label.get_or_insert_with(|| saved.name.clone());
        }
        Ok(Recipe { line, bands: saved.all_bands() })
    }

    /// Rolls a saved roll outside the tray, leaving no trace.
    pub fn roll_band(
        &self,
        id: &Id,
        line: Option<&str>,
        chance: &mut dyn Chance,
    ) -> Result<BandedRoll, Refusal> {
        let Recipe { line, bands } = self.recipe(Some(id), line.unwrap_or_default())?;
        let throw = line.roll(chance);
        let banded = throw.total.and_then(|total| {
            let band = bands.place_of(total, throw.is_critical)?;
            Some(BandedRoll { band, label: bands.label(band).into(), total })
        });
        let name = &self.get(id)?.name;
        banded.ok_or_else(|| {
            Code::Invalid.because(format!("“{name}” has no band for that roll. Give it some."))
        })
    }

    pub fn add(&mut self, mut new: SavedRoll) -> Result<(), Refusal> {
        text::check_limit("saved rolls", self.own.len(), limits::LIST)?;
        new.id.claim(SavedRoll::NOUN, built_in(&new.id).is_some())?;
        new.check()?;
        self.own.add(new)
    }

    pub fn create(&mut self, effects: &mut EffectsDraft, new: SavedRoll) -> Result<(), Refusal> {
        effects.set_undo_label("save a roll");
        self.add(new)
    }

    pub fn edit(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        edit: RollEdit,
    ) -> Result<(), Refusal> {
        must_be_own(id)?;
        effects.set_undo_label("edit a saved roll");
        self.own.edit(id)?.change(edit)
    }

    pub fn remove(&mut self, effects: &mut EffectsDraft, id: &Id) -> Result<(), Refusal> {
        must_be_own(id)?;
        effects.set_undo_label("delete a saved roll");
        self.shared.remove(id);
        self.own.remove(id).map(drop)
    }
}
