//! Names from earlier releases, kept so that programs written against them still build.

use std::sync::Arc;

use crate::phones::Phones;

impl Phones {
    #[deprecated = "renamed to `run`"]
    pub async fn tend(self: Arc<Self>) {
        self.run().await;
    }
}
