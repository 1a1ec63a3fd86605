use serde::{Deserialize, Serialize};

use crate::{Campaign, Id};

/// What a destruction removed, so that the same can be removed from every backup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purge {
    pub(crate) game: Id,
}

impl Campaign {
    /// Destroys the same secrets in an earlier copy of the campaign, which ends the game there too.
    pub fn purge(&mut self, purge: &Purge) {
        if let Ok(game) = (self.games.edit(&purge.game)).and_then(|game| game.mirror_match_mut()) {
            game.burn();
        }
    }
}
