use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::PresetDesign;
use crate::base::{Code, Die, Refusal, limits};

/// The resources in one roll under the built-in presets, and in the author's own example.
pub(super) const USUAL_POOL: u8 = 3;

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

/// The modules that keep a game fair. Callers build [`Modules`], so it cannot gain fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Balance {
    /// The most resources in one roll.
    pub pool_limit: Option<u8>,
    /// A side that fills its clock faces one last attack, if the other has had one fewer.
    pub equal_turns: bool,
}

impl Balance {
    pub fn of(design: &PresetDesign) -> Result<Self, Refusal> {
        let pool_limit = checked_pool_limit(design.pool_limit)?;
        Ok(Self { pool_limit, equal_turns: design.equal_turns })
    }
}

pub(super) fn checked_pool_limit(resources: Option<i64>) -> Result<Option<u8>, Refusal> {
    match resources.map(u8::try_from) {
        None => Ok(None),
        Some(Ok(limit)) if (1..=limits::POOL).contains(&limit.into()) => Ok(Some(limit)),
        Some(_) => Code::Limit.refuse(format!(
            "A pool limit is 1 to {} resources. Choose a number in that range.",
            limits::POOL
        )),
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
