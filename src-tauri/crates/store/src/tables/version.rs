//! Which save a file holds, told without any clock.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::format;
use crate::disk::Fault;

const KEY: &str = "version";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Version {
    pub saves: u64,
    /// A random number for each opening, which tells apart copies that were saved equally often.
    pub writer: u64,
}

impl Version {
    pub fn read(db: &Connection) -> Result<Self, Fault> {
        format::json_meta(db, KEY)
    }

    pub fn write(self, db: &Connection) -> Result<(), Fault> {
        format::set_json_meta(db, KEY, &self)
    }

    pub fn next(self, writer: u64) -> Self {
        Self { saves: self.saves.saturating_add(1), writer }
    }

    /// Whether this is `earlier`, or a save that `writer` has made since.
    pub fn continues(self, earlier: Self, writer: u64) -> bool {
        self == earlier || (self.writer == writer && self.saves > earlier.saves)
    }
}

/// It always has fifteen digits, which any reader of JSON keeps exactly.
pub(crate) fn random_number() -> u64 {
    rand::random_range(10_u64.pow(14)..10_u64.pow(15))
}
