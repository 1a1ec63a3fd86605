//! The ideas themselves. `{name}`, `{agent}`, `{INSTITUTION}` and `{SECRET}` are filled in later.

use std::sync::LazyLock;

use serde::{Deserialize, de::DeserializeOwned};

use crate::base::{Poles, text};

pub(super) static INSTITUTIONS: LazyLock<Vec<Institution>> =
    LazyLock::new(|| read(include_str!("ideas/institutions.json")));
pub(super) static SECRETS: LazyLock<Vec<Secret>> =
    LazyLock::new(|| read(include_str!("ideas/secrets.json")));
pub(super) static GENERAL: LazyLock<General> =
    LazyLock::new(|| read(include_str!("ideas/general.json")));

/// A file that does not parse gives no ideas, which the tests that count them would notice.
fn read<T: DeserializeOwned + Default>(json: &str) -> T {
    serde_json::from_str(json).unwrap_or_default()
}

#[derive(Deserialize)]
pub(super) struct Trait {
    #[serde(flatten)]
    pub poles: Poles,
    /// Other words that a GM might write for it.
    also: Vec<String>,
}

impl Trait {
    pub fn is_on(&self, card: &Poles) -> bool {
        self.also.iter().chain([&self.poles.high]).any(|word| text::same_name(word, &card.high))
    }
}

#[derive(Deserialize)]
pub(super) struct Institution {
    #[serde(flatten)]
    pub card: Trait,
    pub mirror_self: String,
    /// The SECRETs that are in keeping with it.
    pub suits: Vec<String>,
    pub agents: Vec<Agent>,
    pub situations: Vec<String>,
    pub threats: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Secret {
    #[serde(flatten)]
    pub card: Trait,
    pub weapons: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Agent {
    pub who: String,
    pub detail: String,
}

/// What suits any trait, including one that the GM invented.
#[derive(Default, Deserialize)]
pub(super) struct General {
    pub grinds: Vec<String>,
    pub escalations: Vec<String>,
    pub agents: Vec<Agent>,
    pub situations: Vec<String>,
    pub threats: Vec<String>,
    pub weapons: Vec<String>,
    pub after_success: Vec<String>,
    pub after_failure: Vec<String>,
}
