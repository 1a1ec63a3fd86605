//! What every other layer uses: ids, refusals, limits, text, chance, dice and stored collections.

pub mod axis;
mod chance;
mod coin;
mod collection;
mod colour;
pub mod dice;
mod digest;
mod effects;
mod effects_draft;
mod fact;
mod fold;
mod id;
pub mod limits;
pub mod odds;
mod origin;
mod refusal;
mod revision;
pub mod text;
mod viewer;

pub use axis::Poles;
pub use chance::Chance;
pub use coin::Coin;
pub use collection::Ranked;
pub(crate) use collection::{Collection, Stored};
pub use colour::Colour;
pub use dice::{Die, Faces};
pub(crate) use digest::digest;
pub use effects::{Audience, Effects, ItemRef, Line, Picture, Purge};
pub(crate) use effects_draft::EffectsDraft;
pub use fact::Fact;
pub(crate) use fold::{Folded, fold};
pub use id::Id;
pub(crate) use origin::Origin;
pub use refusal::{Code, Refusal};
pub use revision::{JournalWork, Revision};
pub use viewer::Viewer;
