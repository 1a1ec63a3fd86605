//! The game in sentences, for the recap and search.

use super::VisAVisView;
use crate::base::text;

impl VisAVisView {
    pub(super) fn story(&self) -> Vec<String> {
        let ending = self.ending.iter();
        let epilogue = ending.filter_map(|ending| text::labelled("Epilogue", &ending.epilogue));
        let rivals = self.sides.iter().flat_map(|side| &side.rivals);
        let characters = rivals.filter_map(|rival| {
            text::labelled(format!("{} plays", rival.player.label), &rival.character)
        });
        let house_rules = text::labelled("House rules", &self.house_rules);
        characters.chain(self.stakes()).chain(house_rules).chain(epilogue).collect()
    }

    pub(super) fn stakes(&self) -> Vec<String> {
        let rivals = self.sides.iter().flat_map(|side| &side.rivals);
        let goals = rivals.filter_map(|rival| {
            text::labelled(format!("{} wants", rival.player.label), &rival.goal)
        });
        let prompt = self.round.iter().map(|round| text::sentence(&round.prompt));
        goals.chain(prompt).collect()
    }
}
