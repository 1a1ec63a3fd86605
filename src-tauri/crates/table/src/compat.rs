//! Names from earlier releases, kept so that programs written against them still build.

use crate::{
    desk::{Desk, DeskHandle},
    files::ImportBatch,
    platform::{Monitor, Monitors, Settings},
    session::OpenCampaign,
};
use obverse_rules::{Campaign, Refusal, Transition};
use obverse_store::{DataDir, Preferences};

#[deprecated = "renamed to `FileDialog`"]
pub use crate::files::FileDialog as Choosing;
#[deprecated = "renamed to `FileRequest`"]
pub use crate::files::FileRequest as Errand;

#[deprecated = "renamed to `DeskHandle`"]
pub type Host = DeskHandle;

#[deprecated = "renamed to `ImportBatch`"]
pub type Shipment = ImportBatch;

#[deprecated = "renamed to `OpenCampaign`"]
pub type Table = OpenCampaign;

impl Desk {
    #[deprecated = "renamed to `run_file_request`"]
    pub fn run(&mut self, request: Errand) -> Result<(), Refusal> {
        self.run_file_request(request)
    }
}

impl DeskHandle {
    #[deprecated = "renamed to `run_file_request`"]
    pub async fn run_errand(&self, request: Errand) -> Result<u32, Refusal> {
        self.run_file_request(request).await
    }
}

impl ImportBatch {
    #[deprecated = "renamed to `add_to`"]
    pub fn land_in(&self, campaign: &Campaign) -> Result<Transition, Refusal> {
        self.add_to(campaign)
    }
}

impl Monitors {
    #[deprecated = "renamed to `for_gm_window`"]
    pub fn desk(&self, liked: &[Option<&str>], projector: Option<&str>) -> Option<&Monitor> {
        self.for_gm_window(liked, projector)
    }
}

impl Settings {
    #[deprecated = "renamed to `data_dir`"]
    pub fn home(&self) -> &DataDir {
        self.data_dir()
    }

    #[deprecated = "renamed to `current`"]
    pub fn now(&self) -> Preferences {
        self.current()
    }
}
