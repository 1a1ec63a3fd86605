//! What one clock does to another when it fills.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Clock, Shape};
use crate::base::{Code, Collection, EffectsDraft, Id, Refusal, limits, text};

/// What a link does to the clock that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Reveal,
    Tick,
}

/// Something that a clock does to another when it fills.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub to: Id,
    pub effect: Effect,
}

impl Collection<Clock> {
    pub fn link(&mut self, effects: &mut EffectsDraft, id: &Id, link: Link) -> Result<(), Refusal> {
        let (from, to) = (self.get(id)?, self.get(&link.to)?);
        text::check_limit("links from one clock", from.links.len(), limits::LIST)?;
        if from.shape == Shape::Counter {
            return Code::Invalid.refuse("A counter never fills. Link from a clock or a track.");
        }
        if self.leads(&link.to, id) {
            return Code::AgainstRules.refuse(format!(
                "Linking {} to {} would make a circle. Remove a link on the way back first.",
                from.name, to.name
            ));
        }
        effects.set_undo_label(format!("link {} to {}", from.name, to.name));
        if !from.links.contains(&link) {
            self.edit(id)?.links.push(link);
        }
        Ok(())
    }

    pub fn unlink(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        link: &Link,
    ) -> Result<(), Refusal> {
        let clock = self.edit(id)?;
        effects.set_undo_label(format!("unlink {}", clock.name));
        clock.links.retain(|kept| kept != link);
        Ok(())
    }

    fn leads(&self, from: &Id, to: &Id) -> bool {
        let (mut ahead, mut met) = (vec![from], BTreeSet::new());
        while let Some(id) = ahead.pop() {
            if let Some(clock) = met.insert(id).then(|| self.get(id).ok()).flatten() {
                ahead.extend(clock.links.iter().map(|link| &link.to));
            }
        }
        met.contains(to)
    }
}
