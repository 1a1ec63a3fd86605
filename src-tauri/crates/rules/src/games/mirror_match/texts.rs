//! The texts that the table reads as soon as they are typed.

use super::{MirrorMatch, character::Character, scene::Scene};

impl MirrorMatch {
    pub(super) fn texts(&mut self) -> Vec<(String, &mut String)> {
        let mut texts = Vec::new();
        for Character { player, name, dream, institution, scenes, .. } in &mut self.characters {
            let own = [
                ("name", name),
                ("despised", &mut dream.despised),
                ("mirror-self", &mut dream.mirror_self),
                ("triumph", &mut dream.triumph),
                ("grind", &mut dream.grind),
                ("high", &mut institution.high),
                ("low", &mut institution.low),
            ];
            texts.extend(own.map(|(name, text)| (format!("{name} {player}"), text)));
            for (act, Scene { title, goal, story, .. }) in scenes.iter_mut().enumerate() {
                let parts = [("title", title), ("goal", goal), ("story", story)];
                texts.extend(parts.map(|(name, text)| (format!("{name} {act} {player}"), text)));
            }
        }
        let details = self.details.iter_mut();
        texts.extend(details.map(|detail| (format!("detail {}", detail.id), &mut detail.text)));
        texts
    }
}
