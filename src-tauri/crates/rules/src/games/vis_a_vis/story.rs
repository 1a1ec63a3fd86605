//! The game in sentences, for the recap and search.

use super::{RivalView, VisAVisView};
use crate::base::{Fact, text};

impl VisAVisView {
    pub(super) fn story(&self) -> Vec<String> {
        let house_rules = text::labelled("House rules", &self.house_rules);
        self.characters().chain(self.stakes()).chain(house_rules).chain(self.epilogue()).collect()
    }

    pub(super) fn stakes(&self) -> Vec<String> {
        let prompt = self.round.iter().map(|round| text::sentence(&round.prompt));
        self.goals().chain(prompt).collect()
    }

    pub(super) fn retell(&self, fact: &Fact, text: &str) -> Vec<String> {
        match fact.kind.as_str() {
            "game_begun" => self.characters().chain(self.goals()).collect(),
            "intention_succeeded" | "intention_thwarted" | "intention_countered" => {
                without_totals(text).into_iter().collect()
            }
            "ground_gained" if self.ending.is_none() => vec![self.score()],
            "resource_stolen" | "faces_swapped" => vec![text.into()],
            "game_won" | "game_lost" | "game_drawn" | "game_abandoned" => {
                [text.into()].into_iter().chain(self.epilogue()).collect()
            }
            "epilogue_told" => self.epilogue().into_iter().collect(),
            _ => Vec::new(),
        }
    }

    fn rivals(&self) -> impl Iterator<Item = &RivalView> {
        self.sides.iter().flat_map(|side| &side.rivals)
    }

    fn characters(&self) -> impl Iterator<Item = String> {
        self.rivals().filter_map(|rival| {
            text::labelled(format!("{} plays", rival.player.label), &rival.character)
        })
    }

    fn goals(&self) -> impl Iterator<Item = String> {
        self.rivals().filter_map(|rival| {
            text::labelled(format!("{} wants", rival.player.label), &rival.goal)
        })
    }

    fn epilogue(&self) -> Option<String> {
        text::labelled("Epilogue", &self.ending.as_ref()?.epilogue)
    }

    fn score(&self) -> String {
        let clocks = self.sides.iter().flat_map(|side| &side.clocks).map(|clock| {
            format!("{} {} of {}", clock.name, clock.filled.unwrap_or_default(), clock.segments)
        });
        format!("It is still undecided: {}.", text::list(clocks))
    }
}

/// An intention's fate without its dice. One that nobody named tells no story.
fn without_totals(line: &str) -> Option<String> {
    let (fate, _) = line.rsplit_once(", ")?;
    let unnamed = fate.rsplit_once("“Intention ").and_then(|(_, rest)| rest.split_once('”'));
    unnamed.is_none_or(|(number, _)| number.parse::<usize>().is_err()).then(|| format!("{fate}."))
}
