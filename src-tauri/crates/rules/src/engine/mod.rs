//! Everything that changes a campaign: actions, imports and purges.

mod action;
mod apply;
mod import;
mod play;
mod purge;
mod route;

pub use action::Action;
pub use apply::{Transition, apply};
pub use import::{ImportContents, import};
