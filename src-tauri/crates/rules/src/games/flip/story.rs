//! The game in sentences, for the recap and search.

use super::FlipView;
use crate::base::{Fact, text};

/// Flip's journal is its story already, once the tosses and marks are taken out.
pub(super) fn retell(fact: &Fact, text: &str) -> Vec<String> {
    match fact.kind.as_str() {
        "flip_scene_named" | "conflict_settled" | "trait_gained" => vec![text.into()],
        _ => Vec::new(),
    }
}

impl FlipView {
    pub(super) fn stakes(&self) -> Vec<String> {
        let outcomes = self.conflict.iter();
        let outcomes = outcomes
            .flat_map(|c| [text::labelled("Heads", &c.good), text::labelled("Tails", &c.bad)]);
        let owed = self
            .sheets
            .iter()
            .filter(|sheet| sheet.columns.iter().any(|column| column.owed > 0))
            .map(|sheet| format!("{} has an earned trait to name.", sheet.name));
        outcomes.flatten().chain(owed).collect()
    }
}
