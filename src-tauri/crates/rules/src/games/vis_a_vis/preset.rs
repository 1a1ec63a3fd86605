//! Named sets of modules and clock sizes.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Extra, Modules, VisAVis};
use crate::{
    base::{Code, Collection, EffectsDraft, Id, Refusal, Stored, limits, text},
    clocks::Dial,
    games::common::GameStore,
};

/// A named set of modules and clock sizes, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    id: Id,
    name: String,
    modules: Modules,
    /// The lone player's clocks, one for each opponent.
    pressures: Vec<u8>,
    shared: u8,
    extras: Vec<Extra>,
}

impl Stored for Preset {
    const NOUN: &'static str = "preset";

    fn id(&self) -> &Id {
        &self.id
    }
}

/// A preset that a new game can start from.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct PresetView {
    pub id: Id,
    pub name: String,
    /// What to call it: the name, or "Duel (2)" if an earlier preset has that name.
    pub label: String,
    /// How many players it seats.
    pub players: usize,
    pub modules: Modules,
    /// Whether the GM saved it, and so may remove it.
    pub own: bool,
}

fn built_in() -> [Preset; 3] {
    let preset = |id: &str, name: &str, modules, pressures: &[u8], shared| Preset {
        id: id.into(),
        name: name.into(),
        modules,
        pressures: pressures.to_vec(),
        shared,
        extras: Vec::new(),
    };
    let plain = Modules::default();
    let face_swap = Modules { counter: true, swap: true, theft: true, ..plain };
    [
        preset("duel", "Duel", plain, &[8], 8),
        preset("face-swap", "Face swap", face_swap, &[8], 8),
        preset("three-on-one", "Three on one", plain, &[4, 4, 4], 12),
    ]
}

impl Preset {
    pub(super) fn apply_to(&self, game: &mut VisAVis) -> Result<(), Refusal> {
        if game.opponents.len() != self.pressures.len() {
            return Code::AgainstRules.refuse(format!(
                "{} is for {} players. Choose that many, or another preset.",
                self.name,
                self.pressures.len() + 1
            ));
        }
        for (opponent, segments) in game.opponents.iter_mut().zip(&self.pressures) {
            opponent.pressure = Dial::new((*segments).into())?;
        }
        game.shared = Dial::new(self.shared.into())?;
        game.modules = self.modules;
        game.extras.clone_from(&self.extras);
        Ok(())
    }

    fn view(&self, own: bool) -> PresetView {
        PresetView {
            id: self.id.clone(),
            name: self.name.clone(),
            label: self.name.clone(),
            players: self.pressures.len() + 1,
            modules: self.modules,
            own,
        }
    }
}

/// The presets that a campaign offers: the built-in ones, then the GM's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Presets {
    pub saved: Collection<Preset>,
}

impl GameStore for Presets {}

impl Presets {
    pub fn views(&self) -> Vec<PresetView> {
        let own = self.saved.iter().map(|preset| preset.view(true));
        let mut views: Vec<PresetView> =
            built_in().map(|preset| preset.view(false)).into_iter().chain(own).collect();
        let mut taken = BTreeSet::new();
        for view in &mut views {
            let mut number = 1;
            while !taken.insert(view.label.to_lowercase()) {
                number += 1;
                view.label = format!("{} ({number})", view.name);
            }
        }
        views
    }

    pub fn get(&self, id: &Id) -> Result<Preset, Refusal> {
        match built_in().into_iter().find(|preset| preset.id == *id) {
            Some(preset) => Ok(preset),
            None => self.saved.get(id).cloned(),
        }
    }

    pub fn save(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        name: &str,
        game: &VisAVis,
    ) -> Result<(), Refusal> {
        id.claim(Preset::NOUN, self.get(&id).is_ok())?;
        text::check_limit("presets", self.saved.len(), limits::LIST)?;
        let mut extras = game.extras.clone();
        for extra in &mut extras {
            extra.dial = extra.dial.filled_to(0)?;
        }
        let preset = Preset {
            id,
            name: text::name("A preset's name", name)?,
            modules: game.modules,
            pressures: game.opponents.iter().map(|o| o.pressure.segments()).collect(),
            shared: game.shared.segments(),
            extras,
        };
        effects.set_undo_label(format!("save the preset {}", preset.name));
        self.saved.add(preset)
    }

    pub fn remove(&mut self, effects: &mut EffectsDraft, id: &Id) -> Result<(), Refusal> {
        if built_in().iter().any(|preset| preset.id == *id) {
            return Code::Invalid.refuse("That preset is built in. Only your own can be removed.");
        }
        effects.set_undo_label(format!("remove the preset {}", self.saved.remove(id)?.name));
        Ok(())
    }
}
