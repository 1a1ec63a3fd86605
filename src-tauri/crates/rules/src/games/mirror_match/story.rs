//! The game in sentences, for the recap and search. They leave out SECRETs and scene prep, even
//! where the view has them.

use super::{MirrorMatchView, Progress};
use crate::base::text;

impl MirrorMatchView {
    pub(super) fn story(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for character in &self.characters {
            let (name, dream) = (&character.player.label, &character.dream);
            lines.extend([
                text::labelled(format!("{name} plays"), &character.name),
                text::labelled(format!("{name}'s INSTITUTION"), &character.institution.to_string()),
                text::labelled(format!("{name} despises"), &dream.despised),
                text::labelled(format!("{name}'s mirror-self"), &dream.mirror_self),
                text::labelled("Its triumph", &dream.triumph),
                text::labelled(format!("{name}'s daily grind"), &dream.grind),
            ]);
            for scene in &character.scenes {
                let outcome = scene.rolls.last().map(|roll| &roll.says);
                let parts = [&scene.title, &scene.goal].into_iter().chain(outcome);
                let parts = parts.chain([&scene.story]).filter(|part| !part.is_empty());
                let parts: Vec<String> = parts.map(|part| text::sentence(part)).collect();
                lines.push(text::labelled(format!("{name}'s {}", scene.act), &parts.join(" ")));
            }
        }
        let details = text::list(self.details.iter().map(|detail| &detail.text));
        lines.push(text::labelled("Details", &details));
        lines.into_iter().flatten().collect()
    }

    pub(super) fn stakes(&self) -> Vec<String> {
        let goals = self.characters.iter().flat_map(|character| {
            let playing = character.scenes.iter().filter(|s| s.progress == Progress::Playing);
            playing.filter_map(|scene| {
                text::labelled(format!("{} wants", character.player.label), &scene.goal)
            })
        });
        goals.collect()
    }
}
