//! The tokens in phones' links. They are kept beside the campaign and not in it, so that no copy,
//! backup or export has them.

use std::{collections::BTreeMap, net::SocketAddr};

use obverse_rules::Id;
use serde::{Deserialize, Serialize};

use crate::{Home, StoreError, jotter};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatKeys {
    pub display: Option<String>,
    pub players: BTreeMap<Id, String>,
    /// Where the app last listened, so that links stay the same.
    pub address: Option<SocketAddr>,
    /// When phones were switched on, in seconds since 1970, unless they have been switched off.
    pub on_since: Option<i64>,
}

impl SeatKeys {
    pub fn load(home: &Home, campaign: &str) -> Self {
        jotter::load(&home.seat_keys(campaign))
    }

    pub fn save(&self, home: &Home, campaign: &str) -> Result<(), StoreError> {
        jotter::save(&home.seat_keys(campaign), self)
    }
}
