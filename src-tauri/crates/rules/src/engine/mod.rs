//! Everything that changes a campaign: actions, imports and purges.

mod action;
mod apply;
mod import;
mod play;
mod purge;
mod route;
mod showings;

pub use action::Action;
pub use apply::{Circumstances, Transition, apply, apply_in};
pub use import::{ImportContents, import, import_with_facts};
