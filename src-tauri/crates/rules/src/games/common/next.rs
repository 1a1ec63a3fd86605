use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use crate::base::Refusal;

/// A move that a view offers, with the label for its button.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct Next<M> {
    pub label: String,
    #[serde(rename = "move")]
    pub action: M,
    /// Why it cannot be done yet; null when it can.
    pub blocked: Option<String>,
}

impl<M> Next<M> {
    pub(crate) fn new(label: impl Into<String>, action: M) -> Self {
        Self { label: label.into(), action, blocked: None }
    }

    /// Blocks the move if the check that guards it refuses.
    pub(crate) fn blocked_by<T>(self, check: Result<T, Refusal>) -> Self {
        let blocked = check.err().map(|refusal| refusal.message);
        Self { blocked, ..self }
    }
}
