//! The one owner of an open campaign: a request comes in, is checked by the rules and saved by
//! the store, and only then answered.
//!
//! The folders are layers, and each uses only those before it: `platform`, `session`, `files`,
//! `desk`.

mod compat;
mod desk;
mod files;
mod platform;
mod session;

pub use compat::*;
pub use desk::*;
pub use files::*;
pub use platform::*;
pub use session::*;
