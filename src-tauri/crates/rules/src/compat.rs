//! Names from earlier releases, kept so that programs written against them still build.

use crate::{
    base::{Effects, Ranked, Refusal},
    campaign::{Campaign, Document},
    clocks::{NewClock, Visibility},
    engine::ImportContents,
};

#[deprecated = "renamed to `ItemRef`"]
pub use crate::base::ItemRef as Thing;

#[deprecated = "renamed to `Effects`"]
pub type Record = Effects;

#[deprecated = "renamed to `ImportContents`"]
pub type Parcel = ImportContents;

impl Campaign {
    #[deprecated = "renamed to `load_document`"]
    pub fn file(&mut self, document: Ranked<Document>) {
        self.load_document(document);
    }
}

impl NewClock {
    #[deprecated = "renamed to `from_line`"]
    pub fn jotted(line: &str, visibility: Option<Visibility>) -> Result<Self, Refusal> {
        Self::from_line(line, visibility)
    }
}
