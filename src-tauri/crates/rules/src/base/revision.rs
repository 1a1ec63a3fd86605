//! What an action does to the journal, besides adding sentences to it.

use super::{Fact, ItemRef};

/// What the keeper of a journal must save with an action's [`Effects`](super::Effects).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct JournalWork {
    pub revisions: Vec<Revision>,
    /// The fact behind each new line, in the lines' order.
    pub facts: Vec<Option<Fact>>,
}

/// One change to the journal's earlier lines. The rules never see the journal, so the store makes it.
#[derive(Clone, Debug, PartialEq)]
pub enum Revision {
    /// Makes every line about this item private.
    Withdraw(ItemRef),
    /// Makes the latest line about this item private.
    WithdrawLatest(ItemRef),
    Reword {
        line: i64,
        text: String,
    },
    Remove {
        line: i64,
    },
}
