//! Names from earlier releases, kept so that programs written against them still build.

use crate::import::ParsedSource;

#[deprecated = "renamed to `json_export`"]
pub use crate::formats::json_export as whole;

#[deprecated = "renamed to `ParsedSource`"]
pub type Found = ParsedSource;
