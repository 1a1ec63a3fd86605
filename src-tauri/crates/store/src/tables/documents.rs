//! Between a campaign and its rows.

use obverse_rules::{Campaign, Change, Ranked};
use rusqlite::{Connection, params};

use crate::disk::Fault;

pub(crate) fn read(db: &Connection) -> Result<Campaign, Fault> {
    let mut campaign = Campaign::default();
    let mut select = db.prepare("SELECT rank, body FROM documents ORDER BY rank")?;
    for row in select.query_map([], |row| row.try_into())? {
        let (rank, body): (i64, String) = row?;
        campaign.load_document(Ranked { rank, item: serde_json::from_str(&body)? });
    }
    if campaign.title().is_empty() {
        return Err(Fault::Damaged("it has no title".into()));
    }
    Ok(campaign)
}

pub(crate) fn write(db: &Connection, changes: &[Change]) -> Result<(), Fault> {
    for Change { kind, id, after, .. } in changes {
        let (kind, id) = (kind.as_str(), id.as_str());
        match after {
            Some(Ranked { rank, item }) => db
                .prepare_cached(
                    "INSERT INTO documents VALUES (?1, ?2, ?3, ?4)
                     ON CONFLICT DO UPDATE SET rank = ?3, body = ?4",
                )?
                .execute(params![kind, id, rank, serde_json::to_string(item)?])?,
            None => db
                .prepare_cached("DELETE FROM documents WHERE kind = ? AND id = ?")?
                .execute([kind, id])?,
        };
    }
    Ok(())
}
