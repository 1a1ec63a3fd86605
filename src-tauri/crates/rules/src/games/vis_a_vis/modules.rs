use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::Die;

/// The optional rules in force. The default is the plain duel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Modules {
    pub limit: ResourceLimit,
    pub die: Die,
    /// A defence of at least double the attack advances the defender's clock.
    pub counter: bool,
    /// Between rounds, two players may exchange all their resources.
    pub swap: bool,
    /// Between rounds, a resource may be moved to the other side.
    pub theft: bool,
    /// A resource may give more dice, or have an effect that the table plays out.
    pub special: bool,
}

impl Default for Modules {
    fn default() -> Self {
        Self {
            limit: ResourceLimit::Refreshing,
            die: Die::D6,
            counter: false,
            swap: false,
            theft: false,
            special: false,
        }
    }
}

/// What uses a resource up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResourceLimit {
    /// Spent on use; all come back after a round that leaves their owner with none.
    Refreshing,
    Once,
    /// Spent when its die is in a group that succeeds.
    OnSuccess,
    /// Spent when its die is in a group that fails.
    OnFailure,
}

impl ResourceLimit {
    pub(super) fn spends_on_use(self) -> bool {
        matches!(self, Self::Refreshing | Self::Once)
    }

    pub(super) fn spends_after(self, succeeded: bool) -> bool {
        self == if succeeded { Self::OnSuccess } else { Self::OnFailure }
    }
}
