use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Chance, Code, Refusal, limits, text};

/// An item's id. Whoever creates the item chooses it.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, JsonSchema,
)]
pub struct Id(String);

impl Id {
    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn random(chance: &mut dyn Chance) -> Self {
        Self((0..3).map(|_| format!("{:06x}", chance.below(1 << 24))).collect())
    }

    /// Accepts this id for a new thing, unless it is malformed or `taken`.
    pub fn claim(&self, thing: &str, taken: bool) -> Result<(), Refusal> {
        if self.0.is_empty() {
            return Code::Invalid.refuse(format!("The {thing}'s id is empty. Give it one."));
        }
        text::within("An id", &self.0, limits::NAME)?;
        if taken {
            return Code::IdUsed.refuse(format!(
                "Another {thing} already has the id “{self}”. Choose a different id."
            ));
        }
        Ok(())
    }

    /// The refusal for an id that names nothing.
    pub fn unknown(&self, thing: &str) -> Refusal {
        let id = text::clip(&self.0);
        Code::NotFound.because(format!(
            "There is no {thing} with the id “{id}”. Check the id: it may have been removed."
        ))
    }
}

impl<T: Into<String>> From<T> for Id {
    fn from(id: T) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
