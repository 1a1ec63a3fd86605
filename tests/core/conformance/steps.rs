//! A move holds only at the step that its maker saw.

use rand::seq::IndexedRandom;
use serde_json::Value;

use super::viewers;
use crate::support::*;

/// The steps that a game has been through, the present one last.
#[derive(Default)]
pub struct Steps(Vec<Value>);

impl Steps {
    /// Checks that everyone sees one step, that it has never been before, and that an offer is
    /// refused at earlier ones. Returns the offer with the present step.
    pub fn check(&mut self, table: &mut TestCampaign, offer: &Value, random: &mut Seeded) -> Value {
        let now = table.step();
        for viewer in viewers(table) {
            assert!(list(&table.view(viewer)["games"]).iter().all(|game| game["step"] == now));
        }
        self.0.pop_if(|last| *last == now);
        assert!(!self.0.contains(&now), "an earlier step has come back before {offer}");
        let at = |step: &Value| {
            let mut request = offer.clone();
            request["step"] = step.clone();
            request
        };
        for earlier in self.0.last().into_iter().chain(self.0.choose(random)) {
            table.refuses_request(&at(earlier), Stale);
        }
        let request = at(&now);
        self.0.push(now);
        request
    }

    pub fn passed(&self) -> usize {
        self.0.len().saturating_sub(1)
    }
}
