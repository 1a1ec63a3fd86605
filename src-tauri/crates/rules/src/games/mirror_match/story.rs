//! The game in sentences, for the recap and search. They leave out SECRETs and scene prep, even
//! where the view has them.

use super::{CharacterView, MirrorMatchView, Progress, SceneView};
use crate::base::{Fact, text};

impl MirrorMatchView {
    pub(super) fn story(&self) -> Vec<String> {
        let characters = self.characters.iter().flat_map(|character| {
            let scenes = character.scenes.iter().filter_map(|scene| character.scene_story(scene));
            character.dream_story().into_iter().chain(scenes)
        });
        characters.chain(self.details_story()).collect()
    }

    pub(super) fn retell(&self, fact: &Fact, text: &str) -> Vec<String> {
        let is_subject = |it: &&CharacterView| fact.subject.as_ref() == Some(&it.player.id);
        let character = self.characters.iter().find(is_subject);
        match (fact.kind.as_str(), character) {
            ("dream_told", Some(character)) => [character.dream_story().join(" ")]
                .into_iter()
                .chain(self.details_story())
                .collect(),
            ("act_begun" | "cup_rolled", Some(character)) => {
                let is_it = |it: &&SceneView| fact.numbers.first() == Some(&it.act.number().into());
                let scene = character.scenes.iter().find(is_it);
                scene.and_then(|scene| character.scene_story(scene)).into_iter().collect()
            }
            (
                "impeded_vote_closed"
                | "impeded_vote_corrected"
                | "same_vote_closed"
                | "same_vote_corrected"
                | "game_abandoned",
                _,
            ) => vec![text.into()],
            _ => Vec::new(),
        }
    }

    fn details_story(&self) -> Option<String> {
        text::labelled("Details", &text::list(self.details.iter().map(|detail| &detail.text)))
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

impl CharacterView {
    fn dream_story(&self) -> Vec<String> {
        let (name, dream) = (&self.player.label, &self.dream);
        let lines = [
            text::labelled(format!("{name} plays"), &self.name),
            text::labelled(format!("{name}'s INSTITUTION"), &self.institution.to_string()),
            text::labelled(format!("{name} despises"), &dream.despised),
            text::labelled(format!("{name}'s mirror-self"), &dream.mirror_self),
            text::labelled("Its triumph", &dream.triumph),
            text::labelled(format!("{name}'s daily grind"), &dream.grind),
        ];
        lines.into_iter().flatten().collect()
    }

    fn scene_story(&self, scene: &SceneView) -> Option<String> {
        let outcome = scene.rolls.last().map(|roll| &roll.says);
        let parts = [&scene.title, &scene.goal].into_iter().chain(outcome);
        let parts = parts.chain([&scene.story]).filter(|part| !part.is_empty());
        let parts: Vec<String> = parts.map(|part| text::sentence(part)).collect();
        text::labelled(format!("{}'s {}", self.player.label, scene.act), &parts.join(" "))
    }
}
