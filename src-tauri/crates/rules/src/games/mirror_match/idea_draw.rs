//! Drawing an idea that suits one character, and that this game has not seen.

use std::collections::BTreeMap;

use super::{
    Act, IdeaPart, Outcome, Topic,
    character::Character,
    idea_catalogue::{GENERAL, INSTITUTIONS, Institution, SECRETS},
    ideas::Idea,
};
use crate::base::{Chance, Poles, digest};

/// How many scene seeds are tried before there is taken to be no new one.
const TRIES: usize = 30;

pub(super) struct Draw<'a> {
    pub character: &'a Character,
    /// What to call the character.
    pub name: String,
    pub secret: Poles,
    /// The game's cards of the same kind, which a new one should not resemble.
    pub cards: Vec<Poles>,
    pub offered: &'a mut BTreeMap<String, u16>,
    pub chance: &'a mut dyn Chance,
}

impl Draw<'_> {
    pub fn idea(&mut self, topic: Topic) -> Option<Idea> {
        let general = &*GENERAL;
        match topic {
            Topic::Institution => self.institution_card(),
            Topic::Secret => self.secret_card(),
            Topic::Grind => self.sentence("Daily grind", &[], &general.grinds),
            Topic::Escalation => self.sentence("Escalation", &[], &general.escalations),
            Topic::Interlude => {
                let own = self.institution().map_or(&[][..], |known| &known.threats);
                self.sentence("The threat", own, &general.threats)
            }
            Topic::FirstScene | Topic::SecondScene => (0..TRIES).find_map(|_| self.seed(topic)),
        }
    }

    fn institution(&self) -> Option<&'static Institution> {
        INSTITUTIONS.iter().find(|known| known.card.is_on(&self.character.institution))
    }

    fn is_new(&self, card: &Poles) -> bool {
        !self.cards.iter().any(|other| other.resembles(card))
    }

    /// Picks among those that have been offered least, from `own` if it can. Returns how often that
    /// one had been offered, too.
    fn pick<'t, T: 't>(
        &mut self,
        own: impl IntoIterator<Item = &'t T>,
        others: impl IntoIterator<Item = &'t T>,
        words: impl Fn(&T) -> String,
    ) -> Option<(&'t T, u16)> {
        let all =
            own.into_iter().map(|it| (false, it)).chain(others.into_iter().map(|it| (true, it)));
        let ranked: Vec<_> = all
            .map(|(is_other, item)| {
                let key = digest(&[&words(item)]);
                ((self.offered.get(&key).copied().unwrap_or_default(), is_other), key, item)
            })
            .collect();
        let least = ranked.iter().map(|(rank, ..)| *rank).min()?;
        let mut best: Vec<_> = ranked.into_iter().filter(|(rank, ..)| *rank == least).collect();
        let ((times, _), key, item) = best.swap_remove(self.chance.below(best.len()));
        self.offered.insert(key, times.saturating_add(1));
        Some((item, times))
    }

    fn institution_card(&mut self) -> Option<Idea> {
        let new: Vec<_> = INSTITUTIONS.iter().filter(|it| self.is_new(&it.card.poles)).collect();
        let known = unseen(self.pick(new, [], |it| it.card.poles.to_string()))?;
        let mut idea = Idea::of("INSTITUTION", known.card.poles.to_string());
        idea.parts
            .push(IdeaPart::new("The mirror-self", format!("Someone {}.", known.mirror_self)));
        Some(idea)
    }

    fn secret_card(&mut self) -> Option<Idea> {
        let suits = self.institution().map_or(&[][..], |known| &known.suits);
        let new = SECRETS.iter().map(|it| &it.card.poles).filter(|card| self.is_new(card));
        let (suited, others): (Vec<_>, Vec<_>) = new.partition(|card| suits.contains(&card.high));
        let card = unseen(self.pick(suited, others, Poles::to_string))?;
        Some(Idea::of("SECRET", card.to_string()))
    }

    fn sentence(&mut self, label: &str, own: &[String], others: &[String]) -> Option<Idea> {
        let words = unseen(self.pick(own, others, String::clone))?;
        Some(Idea::of(label, self.fill_in(words, "")))
    }

    /// A seed's parts come round again once all have been offered, but no whole seed does.
    fn seed(&mut self, topic: Topic) -> Option<Idea> {
        let (general, known) = (&*GENERAL, self.institution());
        let first = self.character.scene(Act::First).rolls.last().map(|roll| roll.outcome());
        let (own, others) = match first.filter(|_| topic == Topic::SecondScene) {
            Some(Outcome::Win) => (&[][..], &general.after_success),
            Some(Outcome::Loss) => (&[][..], &general.after_failure),
            _ => (known.map_or(&[][..], |known| &known.situations), &general.situations),
        };
        let (situation, _) = self.pick(own, others, String::clone)?;
        let agents = known.map_or(&[][..], |known| &known.agents);
        let (agent, _) = self.pick(agents, &general.agents, |agent| format!("{agent:?}"))?;
        let secret = SECRETS.iter().find(|known| known.card.is_on(&self.secret));
        let weapons = secret.map_or(&[][..], |known| &known.weapons);
        let (weapon, _) = self.pick(weapons, &general.weapons, String::clone)?;
        let parts = [
            ("The situation", situation.as_str()),
            ("In the way", &format!("{{Agent}}, {}.", agent.detail)),
            ("The opening", weapon),
        ];
        let mut parts: Vec<IdeaPart> = parts
            .map(|(label, words)| IdeaPart::new(label, self.fill_in(words, &agent.who)))
            .into();
        let lines: Vec<String> =
            parts.iter().map(|it| format!("{}: {}", it.label, it.text)).collect();
        let text = lines.join("\n");
        unseen(self.pick([&text], [], String::clone))?;
        let grind = &self.character.dream.grind;
        if topic == Topic::FirstScene && !grind.is_empty() {
            parts.insert(0, IdeaPart::new("Start in their day", grind.clone()));
        }
        Some(Idea { text, parts })
    }

    /// Fills each placeholder once, so that braces in a name stay as they were typed.
    fn fill_in(&self, words: &str, agent: &str) -> String {
        let mut pieces = words.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.filter_map(|piece| piece.split_once('}')).fold(start, |so_far, (blank, rest)| {
            let filled = match blank {
                "name" => self.name.clone(),
                "agent" => agent.into(),
                "Agent" => agent.replacen("the", "The", 1),
                "INSTITUTION" => self.character.institution.high.to_uppercase(),
                _ => self.secret.high.to_uppercase(),
            };
            so_far + &filled + rest
        })
    }
}

fn unseen<T>(picked: Option<(T, u16)>) -> Option<T> {
    picked.and_then(|(item, times)| (times == 0).then_some(item))
}
