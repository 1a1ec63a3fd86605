//! The tokens in phones' links. They are kept beside the campaign and not in it, so that no copy,
//! backup or export has them.

use std::{collections::BTreeMap, net::SocketAddr};

use obverse_rules::Id;
use serde::{Deserialize, Serialize};

use super::DataDir;
use crate::disk::{StoreError, json_file};

/// One campaign's tokens, and where phones last reached it.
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
    /// Reads them by the campaign's id. A file that cannot be read gives none.
    pub fn load(data_dir: &DataDir, campaign: &str) -> Self {
        json_file::load(&data_dir.seat_keys(campaign))
    }

    /// Replaces the campaign's saved keys with these.
    pub fn save(&self, data_dir: &DataDir, campaign: &str) -> Result<(), StoreError> {
        json_file::save(&data_dir.seat_keys(campaign), self)
    }
}
