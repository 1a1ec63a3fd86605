//! Where each resource began, so that it keeps its number when resources change hands, and goes
//! back for a rematch.

use serde::{Deserialize, Serialize};

use super::{Rival, VisAVis};
use crate::{base::Id, players::Roster};

/// A resource's first owner, and its number among theirs. Until some resource changes hands or is
/// removed in play, none has one, and a resource's number is its place in the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Origin {
    player: Id,
    number: usize,
}

impl Rival {
    /// What to call the resource at `place` in this player's list.
    pub(super) fn label(&self, place: usize, roster: &Roster) -> String {
        let resource = self.resources.get(place);
        if let Some(named) = resource.filter(|resource| !resource.name.is_empty()) {
            return named.name.clone();
        }
        match resource.and_then(|resource| resource.origin.as_ref()) {
            Some(Origin { player, number }) if *player != self.player => {
                format!("{}'s resource {number}", roster.name(player))
            }
            Some(Origin { number, .. }) => format!("Resource {number}"),
            None => format!("Resource {}", place + 1),
        }
    }
}

impl VisAVis {
    fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.rivals().flat_map(|rival| &rival.resources).filter_map(|it| it.origin.as_ref())
    }

    pub(super) fn has_origins(&self) -> bool {
        self.origins().next().is_some()
    }

    /// Gives an origin to each resource that lacks one.
    pub(super) fn note_origins(&mut self) {
        let highest = |rival: &Rival| {
            let own = self.origins().filter(|origin| origin.player == rival.player);
            own.map(|origin| origin.number).max().unwrap_or(0)
        };
        let highest: Vec<usize> = self.rivals().map(highest).collect();
        for (Rival { player, resources, .. }, mut number) in self.rivals_mut().zip(highest) {
            for resource in resources.iter_mut().filter(|resource| resource.origin.is_none()) {
                number = number.saturating_add(1);
                resource.origin = Some(Origin { player: player.clone(), number });
            }
        }
    }

    /// Hands every resource back to its first owner, in its first order.
    pub(super) fn return_resources(&mut self) {
        self.note_origins();
        let mut all = Vec::new();
        for rival in self.rivals_mut() {
            all.append(&mut rival.resources);
        }
        all.sort_by_key(|resource| resource.origin.as_ref().map(|origin| origin.number));
        for mut resource in all {
            let owner = resource.origin.take().map(|origin| origin.player);
            if let Some(owner) = self.rivals_mut().find(|it| Some(&it.player) == owner.as_ref()) {
                owner.resources.push(resource);
            }
        }
    }
}
