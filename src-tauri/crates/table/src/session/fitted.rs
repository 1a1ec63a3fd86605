//! The copies of pictures that screens and phones get. They are kept only in memory, so that a purge
//! has none to find.

use std::sync::Arc;

use obverse_exchange::picture;
use obverse_rules::Viewer;
use obverse_store::PictureSource;
use quick_cache::{Weighter, sync::Cache};

use super::OpenCampaign;

const BYTES_KEPT: u64 = 96 * 1024 * 1024;

/// A picture's media type and bytes, which all who fetch it share.
pub type SharedPicture = (&'static str, Arc<[u8]>);

#[derive(Clone)]
struct BySize;

impl Weighter<String, Option<SharedPicture>> for BySize {
    fn weight(&self, _: &String, picture: &Option<SharedPicture>) -> u64 {
        picture.as_ref().map_or(1, |(_, bytes)| bytes.len() as u64)
    }
}

/// A picture that cannot be decoded is remembered too, as `None`.
#[derive(Clone)]
pub(crate) struct FittedPictures(Arc<Cache<String, Option<SharedPicture>, BySize>>);

impl Default for FittedPictures {
    fn default() -> Self {
        // So few items are expected that the cache is one piece, which has room for the largest.
        Self(Arc::new(Cache::with_weighter(32, BYTES_KEPT, BySize)))
    }
}

/// A picture that its asker may see, and that may have yet to be read and fitted.
pub(crate) struct PictureOrder {
    id: String,
    cache: FittedPictures,
    source: PictureSource,
}

impl PictureOrder {
    /// The picture, if it takes no work.
    pub fn ready(&self) -> Option<Option<SharedPicture>> {
        self.cache.0.get(&self.id)
    }

    /// Others who order the same picture meanwhile wait for this one.
    pub fn fill(self) -> Option<SharedPicture> {
        let fit = || {
            let fitted = picture::fitted(&self.source.read(&self.id).ok().flatten().ok_or(())?);
            Ok::<_, ()>(fitted.and_then(|bytes| Some((picture::media_type(&bytes)?, bytes.into()))))
        };
        self.cache.0.get_or_insert_with(&self.id, fit).ok()?
    }
}

impl OpenCampaign {
    /// Whether a picture is in use, and this viewer may see it.
    fn shows_picture(&self, viewer: &Viewer, id: &str) -> bool {
        let campaign = self.campaign();
        match viewer {
            Viewer::Gm => campaign.pictures().any(|named| named == id),
            Viewer::Table => campaign.shares_picture(id),
            Viewer::Player(player) => {
                campaign.shares_picture(id) || campaign.has_sent_picture(player, id)
            }
        }
    }

    pub(crate) fn order_picture(&self, viewer: &Viewer, id: &str) -> Option<PictureOrder> {
        self.shows_picture(viewer, id).then(|| PictureOrder {
            id: id.into(),
            cache: self.fitted.clone(),
            source: self.file().picture_source(),
        })
    }
}
