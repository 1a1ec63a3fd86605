//! The game in sentences, for the recap and search.

use super::FlipView;
use crate::base::text;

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
