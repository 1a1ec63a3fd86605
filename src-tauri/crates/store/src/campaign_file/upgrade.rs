//! Bringing a file of an earlier format up to date.

use std::fs;

use rusqlite::Connection;
use rusqlite_migration::M;

use crate::{
    data_dir::DataDir,
    disk::{Draft, Fault},
    tables::format,
};

/// Backs up a file of an earlier format, then migrates it.
pub(super) fn upgrade(
    db: &mut Connection,
    migrations: &[M],
    data_dir: &DataDir,
) -> Result<(), Fault> {
    let version = format::version(db)?;
    if version >= migrations.len() {
        return Ok(());
    }
    let folder = data_dir.backups(&format::id(db)?);
    fs::create_dir_all(&folder)?;
    let draft = Draft::new_in(&folder)?;
    format::copy_into(db, draft.path())?;
    let backup = folder.join(format!("format-{version}.obverse"));
    draft.replace(&backup)?;
    format::migrate(db, migrations)
}

#[cfg(test)]
mod tests {
    use obverse_rules::Campaign;

    use super::*;
    use crate::{campaign_file::CampaignFile, tables::format::MIGRATIONS};

    #[test]
    fn an_earlier_format_is_backed_up_and_then_migrated() {
        let folder = tempfile::tempdir().unwrap();
        let (data_dir, path) = (DataDir::at(folder.path()), folder.path().join("a.obverse"));
        CampaignFile::create(&path, &Campaign::new("Harbour").unwrap()).unwrap();
        let later = [MIGRATIONS, &[M::up("CREATE TABLE added (x);")]].concat();

        let mut db = format::connect(&path).unwrap();
        upgrade(&mut db, &later, &data_dir).unwrap();

        db.execute("INSERT INTO added VALUES (1)", []).unwrap();
        assert!(matches!(format::recognise(&path, MIGRATIONS), Err(Fault::Newer)));
        let name = format!("format-{}.obverse", MIGRATIONS.len());
        let backup = data_dir.backups(&format::id(&db).unwrap()).join(name);
        let (_, campaign) = CampaignFile::open(&backup, &data_dir).unwrap();
        assert_eq!(campaign.title(), "Harbour");
    }
}
