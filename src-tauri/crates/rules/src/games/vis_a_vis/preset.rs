//! Named sets of modules and clock sizes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Extra, Modules, VisAVis};
use crate::{
    Campaign, Code, Document, Id, Kind, Record, Refusal, clock::Dial, limits, shelf::Filed, text,
};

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

impl Filed for Preset {
    const KIND: Kind = Kind::Preset;
    const NOUN: &'static str = "preset";

    fn id(&self) -> &Id {
        &self.id
    }

    fn document(self) -> Document {
        Document::Preset(self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct PresetView {
    pub id: Id,
    pub name: String,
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
            players: self.pressures.len() + 1,
            modules: self.modules,
            own,
        }
    }
}

pub(crate) fn presets(campaign: &Campaign) -> Vec<PresetView> {
    let own = campaign.presets.iter().map(|preset| preset.view(true));
    built_in().map(|preset| preset.view(false)).into_iter().chain(own).collect()
}

pub(crate) fn preset(campaign: &Campaign, id: &Id) -> Result<Preset, Refusal> {
    match built_in().into_iter().find(|preset| preset.id == *id) {
        Some(preset) => Ok(preset),
        None => campaign.presets.get(id).cloned(),
    }
}

pub(crate) fn save_preset(
    campaign: &mut Campaign,
    record: &mut Record,
    id: Id,
    name: &str,
    game: &Id,
) -> Result<(), Refusal> {
    id.claim(Preset::NOUN, preset(campaign, &id).is_ok())?;
    text::room_for("presets", campaign.presets.len(), limits::LIST)?;
    let game = campaign.games.get(game)?.vis_a_vis()?;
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
    record.named(format!("save the preset {}", preset.name));
    campaign.presets.add(preset)
}

pub(crate) fn remove_preset(
    campaign: &mut Campaign,
    record: &mut Record,
    id: &Id,
) -> Result<(), Refusal> {
    if built_in().iter().any(|preset| preset.id == *id) {
        return Code::Invalid.refuse("That preset is built in. Only your own can be removed.");
    }
    record.named(format!("remove the preset {}", campaign.presets.remove(id)?.name));
    Ok(())
}
