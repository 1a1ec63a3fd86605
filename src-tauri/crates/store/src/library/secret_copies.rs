//! Finding the other campaigns that hold a game's secrets, which destroying them here cannot reach.

use std::path::Path;

use obverse_rules::Id;
use same_file::is_same_file;

use super::{Entry, Library};
use crate::{campaign_file::Reader, disk::Fault, tables::format};

impl Library {
    /// The title of each listed or deleted campaign, other than `own`, that still holds this game's
    /// secrets. One that cannot be read is left out.
    pub fn holding_secrets_of(&self, game: &Id, own: &Path) -> Vec<String> {
        let holds = |entry: &&Entry| {
            let path = Path::new(&entry.path);
            let read = || Reader::of(path, &self.data_dir).and_then(Reader::contents);
            !is_same_file(path, own).unwrap_or(true)
                && has_game(path, game).unwrap_or(false)
                && read().is_ok_and(|copy| copy.campaign.holds_secrets_of(game))
        };
        let listing = self.list();
        let listed = listing.campaigns.iter().filter(holds).map(|entry| entry.title.clone());
        let deleted = listing.deleted.iter().filter(holds);
        listed.chain(deleted.map(|entry| format!("{} (deleted)", entry.title))).collect()
    }
}

/// A quick look, so that unrelated campaigns are not read whole.
fn has_game(path: &Path, game: &Id) -> Result<bool, Fault> {
    let sql = "SELECT EXISTS (SELECT 1 FROM documents WHERE kind = 'game' AND id = ?)";
    Ok(format::open_to_read(path)?.query_row(sql, [game.to_string()], |row| row.get(0))?)
}
