//! The formats that are both read and written, or that several writers share.

mod date;
mod fitting;
pub mod json_export;
pub(crate) mod markdown;
pub mod picture;

pub use date::date;
