//! The PIN with which the GM takes the laptop back.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::{Chance, Code, Refusal};

/// Hashed only so that a PIN used elsewhere cannot be read in the file. It guards the window, not
/// the file, which is not encrypted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pin {
    salt: String,
    hash: String,
}

impl Pin {
    pub fn new(digits: &str, chance: &mut dyn Chance) -> Result<Self, Refusal> {
        if !(4..=12).contains(&digits.len()) || !digits.bytes().all(|b| b.is_ascii_digit()) {
            return Code::Invalid.refuse("A PIN is 4 to 12 digits. Type one like that.");
        }
        let salt = chance.below(1 << 30).to_string();
        Ok(Self { hash: hash(&salt, digits), salt })
    }

    pub fn matches(&self, digits: &str) -> bool {
        self.hash == hash(&self.salt, digits)
    }
}

fn hash(salt: &str, digits: &str) -> String {
    let hash = Sha256::digest(format!("{salt}:{digits}"));
    hash.iter().map(|byte| format!("{byte:02x}")).collect()
}
