//! The presets that a campaign offers, and how its own are saved.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    CharacterDesign, Extra, Modules, PresetDesign, PresetEdit, VisAVis,
    modules::{Balance, USUAL_POOL},
};
use crate::{
    base::{Code, Collection, EffectsDraft, Id, Refusal, Stored, limits, text},
    games::common::GameStore,
};

/// A preset, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    id: Id,
    name: String,
    modules: Modules,
    /// The lone player's clocks, one for each opponent.
    pressures: Vec<u8>,
    shared: u8,
    extras: Vec<Extra>,
    #[serde(default)]
    balance: Balance,
    #[serde(default)]
    house_rules: String,
    #[serde(default)]
    characters: Vec<CharacterDesign>,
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
    /// What to call it: the name, or "Duel (2)" if another preset has that name.
    pub label: String,
    /// How many players it seats.
    pub players: usize,
    pub modules: Modules,
    /// Whether the GM saved it, and so may edit or remove it.
    pub own: bool,
    /// Whether it is an earlier version of a built-in preset. The window does not offer those.
    pub superseded: bool,
    pub design: PresetDesign,
}

fn built_in(ids: [&str; 3], balance: Balance, against_three: u8) -> [Preset; 3] {
    let preset = |id: &str, name: &str, modules, pressures: &[u8], shared| Preset {
        id: id.into(),
        name: name.into(),
        modules,
        pressures: pressures.to_vec(),
        shared,
        extras: Vec::new(),
        balance,
        house_rules: String::new(),
        characters: Vec::new(),
    };
    let plain = Modules::default();
    let face_swap = Modules { counter: true, swap: true, theft: true, ..plain };
    [
        preset(ids[0], "Duel", plain, &[8], 8),
        preset(ids[1], "Face swap", face_swap, &[8], 8),
        preset(ids[2], "Three on one", plain, &[4, 4, 4], against_three),
    ]
}

/// The first built-in presets, which have no pool limit. Scripts may still name them.
fn superseded() -> [Preset; 3] {
    built_in(["duel", "face-swap", "three-on-one"], Balance::default(), 12)
}

fn offered() -> [Preset; 3] {
    let balance = Balance { pool_limit: Some(USUAL_POOL), equal_turns: false };
    built_in(["duel-2", "face-swap-2", "three-on-one-2"], balance, 12)
}

impl Preset {
    /// A preset with these contents.
    ///
    /// # Errors
    /// If no game could be set up from them.
    pub fn new(id: Id, design: PresetDesign) -> Result<Self, Refusal> {
        let design = design.checked()?;
        Ok(Self {
            id,
            modules: design.modules,
            // The check has bounded every clock.
            pressures: design.lone_clocks.iter().map(|segments| *segments as u8).collect(),
            shared: design.shared_clock as u8,
            extras: Extra::all_of(&design)?,
            balance: Balance::of(&design)?,
            name: design.title,
            house_rules: design.house_rules,
            characters: design.characters,
        })
    }

    fn design(&self) -> PresetDesign {
        let mut characters = self.characters.clone();
        characters.resize_with(self.pressures.len() + 1, CharacterDesign::default);
        PresetDesign {
            title: self.name.clone(),
            house_rules: self.house_rules.clone(),
            modules: self.modules,
            pool_limit: self.balance.pool_limit.map(Into::into),
            equal_turns: self.balance.equal_turns,
            lone_clocks: self.pressures.iter().map(|segments| (*segments).into()).collect(),
            shared_clock: self.shared.into(),
            extra_clocks: self.extras.iter().map(Extra::design).collect(),
            characters,
        }
    }

    pub(super) fn apply_to(&self, game: &mut VisAVis) -> Result<(), Refusal> {
        game.follow_design(self.design())?;
        // A script may tick an extra clock by the id that it was saved with.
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
            superseded: false,
            design: self.design(),
        }
    }
}

/// The presets that a campaign offers: the built-in ones, and the GM's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Presets {
    pub saved: Collection<Preset>,
}

impl GameStore for Presets {}

impl Presets {
    pub fn views(&self) -> Vec<PresetView> {
        let is_free = |preset: &Preset| self.saved.get(&preset.id).is_err();
        let mut offered: Vec<PresetView> =
            offered().into_iter().filter(is_free).map(|preset| preset.view(false)).collect();
        let mut own: Vec<PresetView> = self.saved.iter().map(|preset| preset.view(true)).collect();
        let mut taken = BTreeSet::new();
        for view in offered.iter_mut().chain(&mut own) {
            let mut number = 1;
            while !taken.insert(view.label.to_lowercase()) {
                number += 1;
                view.label = format!("{} ({number})", view.name);
            }
        }
        let superseded = superseded()
            .into_iter()
            .filter(is_free)
            .map(|preset| PresetView { superseded: true, ..preset.view(false) });
        // The newer built-in presets come last, so that each of the others keeps its released place.
        superseded.chain(own).chain(offered).collect()
    }

    /// A saved preset beats a built-in one with its id, since the GM may have had that id first.
    pub fn get(&self, id: &Id) -> Result<Preset, Refusal> {
        self.saved.get(id).cloned().or_else(|unknown| {
            offered().into_iter().chain(superseded()).find(|it| it.id == *id).ok_or(unknown)
        })
    }

    pub fn design(&self, id: &Id) -> Result<PresetDesign, Refusal> {
        self.get(id).map(|preset| preset.design())
    }

    /// Keeps a game's rules and clock sizes, without its characters.
    pub fn save(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        name: &str,
        game: &VisAVis,
    ) -> Result<(), Refusal> {
        let design = PresetDesign { title: name.into(), characters: Vec::new(), ..game.design() };
        self.add(effects, id.clone(), design)?;
        let empty = |extra: &Extra| Ok(Extra { dial: extra.dial.filled_to(0)?, ..extra.clone() });
        self.saved.edit(&id)?.extras = game.extras.iter().map(empty).collect::<Result<_, _>>()?;
        Ok(())
    }

    pub fn add(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        design: PresetDesign,
    ) -> Result<(), Refusal> {
        let is_taken = self.saved.get(&id).is_ok() || superseded().iter().any(|it| it.id == id);
        id.claim(Preset::NOUN, is_taken)?;
        text::check_limit("presets", self.saved.len(), limits::LIST)?;
        let preset = Preset::new(id, design)?;
        effects.set_undo_label(format!("save the preset {}", preset.name));
        self.saved.add(preset)
    }

    fn must_be_own(&self, id: &Id, done: &str) -> Result<(), Refusal> {
        if self.saved.get(id).is_err() && self.get(id).is_ok() {
            return Code::Invalid
                .refuse(format!("That preset is built in. Only your own can be {done}."));
        }
        Ok(())
    }

    pub fn edit(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        edit: PresetEdit,
    ) -> Result<(), Refusal> {
        self.must_be_own(id, "edited")?;
        let preset = self.saved.edit(id)?;
        let design = preset.design().edited(edit)?;
        let keeps_extras = design.extra_clocks == preset.design().extra_clocks;
        let was = std::mem::replace(preset, Preset::new(id.clone(), design)?);
        if keeps_extras {
            preset.extras = was.extras;
        }
        effects.set_undo_label(format!("edit the preset {}", preset.name));
        Ok(())
    }

    pub fn remove(&mut self, effects: &mut EffectsDraft, id: &Id) -> Result<(), Refusal> {
        self.must_be_own(id, "removed")?;
        effects.set_undo_label(format!("remove the preset {}", self.saved.remove(id)?.name));
        Ok(())
    }
}
