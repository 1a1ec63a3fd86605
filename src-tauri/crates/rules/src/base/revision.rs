//! Changes that an action makes to lines that are already in the journal.

use super::ItemRef;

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
