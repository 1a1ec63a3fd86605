//! What each viewer gets to see of a campaign, and the GM's search through it.

mod previously;
mod recap;
mod search;
mod viewers;

pub use previously::{OpenGame, Previously};
pub use recap::{JournalEntry, RecapChapter, RecapLine, RecapSection, RecapSectionKind, RecapView};
pub use search::{Hit, Place, Search};
pub use viewers::{GmView, History, LineView, SeatView, StepView, TableView, View};
