//! Names from earlier releases, kept so that programs written against them still build.

use obverse_rules::Change;

use crate::{
    campaign_file::{CampaignFile, Stamp},
    data_dir::DataDir,
    disk::StoreError,
    library::Library,
    tables::history::Direction,
};

#[deprecated = "renamed to `DataDir`"]
pub type Home = DataDir;

impl Library {
    #[deprecated = "renamed to `data_dir`"]
    pub fn home(&self) -> &DataDir {
        self.data_dir()
    }
}

impl CampaignFile {
    #[deprecated = "renamed to `undo_or_redo`"]
    pub fn travel(
        &mut self,
        direction: Direction,
        stamp: Stamp,
    ) -> Result<Vec<Change>, StoreError> {
        self.undo_or_redo(direction, stamp)
    }
}
