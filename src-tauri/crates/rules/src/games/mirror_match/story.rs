//! A game told in plain sentences. It is made from a view, so it holds no more than that does,
//! and it leaves out SECRETs and scene prep even where the view has them.

use crate::{
    GameView, PlayView,
    flip::FlipView,
    mirror_match::{MirrorMatchView, Progress},
    text,
    vis_a_vis::VisAVisView,
};

/// "North wants: the ledger.", or nothing if nothing was written.
fn said(lead: impl AsRef<str>, words: &str) -> Option<String> {
    (!words.is_empty()).then(|| format!("{}: {}", lead.as_ref(), text::sentence(words)))
}

impl GameView {
    /// All that has been written down.
    pub fn story(&self) -> Vec<String> {
        match &self.play {
            PlayView::MirrorMatch { mirror_match } => mirror_match.story(),
            PlayView::Flip { .. } => self.stakes(),
            PlayView::VisAVis { vis_a_vis } => {
                let ending = vis_a_vis.ending.iter();
                let epilogue = ending.filter_map(|ending| said("Epilogue", &ending.epilogue));
                vis_a_vis.stakes().into_iter().chain(epilogue).collect()
            }
        }
    }

    /// What is being played for now.
    pub fn stakes(&self) -> Vec<String> {
        match &self.play {
            PlayView::MirrorMatch { mirror_match } => mirror_match.stakes(),
            PlayView::Flip { flip } => flip.stakes(),
            PlayView::VisAVis { vis_a_vis } => vis_a_vis.stakes(),
        }
    }
}

impl MirrorMatchView {
    fn story(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for character in &self.characters {
            let (name, dream) = (&character.player.name, &character.dream);
            lines.extend([
                said(format!("{name}'s INSTITUTION"), &character.institution.to_string()),
                said(format!("{name} despises"), &dream.despised),
                said(format!("{name}'s mirror-self"), &dream.mirror_self),
                said("Its triumph", &dream.triumph),
                said(format!("{name}'s daily grind"), &dream.grind),
            ]);
            for scene in &character.scenes {
                let outcome = scene.rolls.last().map(|roll| &roll.says);
                let parts = [&scene.title, &scene.goal].into_iter().chain(outcome);
                let parts = parts.chain([&scene.story]).filter(|part| !part.is_empty());
                let parts: Vec<String> = parts.map(|part| text::sentence(part)).collect();
                lines.push(said(format!("{name}'s {}", scene.act), &parts.join(" ")));
            }
        }
        let details = text::list(self.details.iter().map(|detail| &detail.text));
        lines.push(said("Details", &details));
        lines.into_iter().flatten().collect()
    }

    fn stakes(&self) -> Vec<String> {
        let goals = self.characters.iter().flat_map(|character| {
            let playing = character.scenes.iter().filter(|s| s.progress == Progress::Playing);
            playing
                .filter_map(|scene| said(format!("{} wants", character.player.name), &scene.goal))
        });
        goals.collect()
    }
}

impl FlipView {
    fn stakes(&self) -> Vec<String> {
        let outcomes = self.conflict.iter();
        let outcomes = outcomes.flat_map(|c| [said("Heads", &c.good), said("Tails", &c.bad)]);
        let owed = self
            .sheets
            .iter()
            .filter(|sheet| sheet.columns.iter().any(|column| column.owed > 0))
            .map(|sheet| format!("{} has an earned trait to name.", sheet.name));
        outcomes.flatten().chain(owed).collect()
    }
}

impl VisAVisView {
    fn stakes(&self) -> Vec<String> {
        let rivals = self.sides.iter().flat_map(|side| &side.rivals);
        let goals =
            rivals.filter_map(|rival| said(format!("{} wants", rival.player.name), &rival.goal));
        let turn = self.round.iter().map(|round| text::sentence(&round.prompt));
        goals.chain(turn).collect()
    }
}
