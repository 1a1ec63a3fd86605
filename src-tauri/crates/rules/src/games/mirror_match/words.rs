//! Where the game stands, in words that anyone may read.

use super::{MirrorMatch, Phase};
use crate::{base::text, players::Roster};

impl MirrorMatch {
    pub(super) fn describe_position(&self, roster: &Roster) -> String {
        let name = self.active().map_or_else(String::new, |c| roster.name(&c.player));
        match self.phase() {
            Phase::SettingUp => "Being set up".into(),
            Phase::Dreams => format!("{name}'s dream"),
            Phase::Deal => "Dealing the SECRETs".into(),
            Phase::FirstScenes => format!("{name}'s first scene"),
            Phase::SecondScenes => format!("{name}'s second scene"),
            Phase::ImpededVotes => format!("The vote on {name}'s INSTITUTION"),
            Phase::SameVotes => format!("The vote on {name}'s SECRET"),
            Phase::Interludes => format!("{name}'s interlude"),
            Phase::Endings => format!("{name}'s ending"),
            Phase::Burning if self.unfinished().next().is_some() => {
                let away = text::list(self.unfinished().map(|c| roster.name(&c.player)));
                format!("Waiting for {away} to finish")
            }
            Phase::Burning => "Every story is told".into(),
            Phase::Over if self.position.phase == Phase::Burning => {
                "The SECRETs are destroyed".into()
            }
            Phase::Over => "Abandoned, and the SECRETs destroyed".into(),
        }
    }

    /// What a table with paper cards must do now that a player has left.
    pub(super) fn handovers(&self, roster: &Roster) -> Vec<String> {
        let moved = self.characters.iter().filter(|c| self.moved_cards.contains(&c.player));
        let sentences = moved.map(|c| match (roster.name(&c.player), &c.holder) {
            (name, Some(holder)) => format!("{name}'s SECRET goes to {}.", roster.name(holder)),
            (name, None) => format!("{name}'s SECRET goes back to the GM, face down."),
        });
        sentences.filter(|_| self.phase() != Phase::Over).collect()
    }

    /// What finishing this turn is called on its button.
    pub(super) fn finish_label(&self) -> &'static str {
        match self.phase() {
            Phase::Dreams => "End the dream",
            Phase::Deal => "On to the scenes",
            Phase::ImpededVotes | Phase::SameVotes => "Close the vote",
            Phase::Interludes => "End the interlude",
            Phase::Endings => "End the story",
            _ => "End the scene",
        }
    }
}
