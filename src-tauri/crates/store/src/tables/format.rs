//! Recognising a campaign file, connecting to it safely, and migrating it.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
    time::Duration,
};

use rusqlite::{Connection, OpenFlags, OptionalExtension};
use rusqlite_migration::{M, Migrations};

use serde::{Serialize, de::DeserializeOwned};

use crate::disk::{Fault, long_path};

/// "OBVS".
const APPLICATION_ID: u32 = 0x4F42_5653;

/// A file's format version is the number of these that it has been through. A released one is
/// never edited, and none calls the rules, which change after it is written.
pub(crate) const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("format_1.sql")),
    M::up(concat!(include_str!("format_2.sql"), include_str!("format_2_indexes.sql"))),
];

/// The key in `meta` that marks a backup. Its pictures are in a folder beside it.
pub(crate) const IS_BACKUP: &str = "backup";
/// The key in `meta` of what the GM has yet to read about this file.
pub(crate) const NOTICES: &str = "notices";

/// The format version that this Obverse writes.
pub const FORMAT: usize = MIGRATIONS.len();

/// How every connection is set up. WAL is avoided, because it keeps deleted text and a campaign
/// would no longer be one file to copy.
pub const PRAGMAS: &str = "
    PRAGMA journal_mode = DELETE;
    PRAGMA synchronous = EXTRA;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA trusted_schema = OFF;";

/// Checks that a file is a campaign by its first bytes, before SQLite has a chance to write to it.
pub(crate) fn recognise(path: &Path, migrations: &[M]) -> Result<(), Fault> {
    const MAGIC: &[u8] = b"SQLite format 3\0";
    let about = fs::metadata(path)?;
    if !about.is_file() {
        return Err(if about.is_dir() { Fault::Folder } else { Fault::Foreign });
    }
    let mut header = Vec::new();
    File::open(path)?.take(100).read_to_end(&mut header)?;
    if header.starts_with(b"{") {
        return Err(Fault::Json);
    }
    if !MAGIC.starts_with(&header[..header.len().min(MAGIC.len())]) {
        return Err(Fault::Foreign);
    }
    if header.len() < 100 {
        return Err(Fault::Damaged(format!("it holds only {} bytes", header.len())));
    }
    let number = |at: usize| header[at..at + 4].iter().fold(0, |n, b| n << 8 | u32::from(*b));
    match (number(68), number(60) as usize) {
        (APPLICATION_ID, version) if version > migrations.len() => Err(Fault::Newer),
        (APPLICATION_ID, 1..) => Ok(()),
        _ => Err(Fault::Foreign),
    }
}

/// Every connection is made here. It never creates a file.
pub(crate) fn open(path: &Path, flags: OpenFlags) -> Result<Connection, Fault> {
    let system = if cfg!(windows) { "win32-longpath" } else { "unix" };
    Ok(Connection::open_with_flags_and_vfs(long_path::of(path), flags, system)?)
}

pub(crate) fn open_to_read(path: &Path) -> Result<Connection, Fault> {
    open(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// Connects to a draft, which needs no protection from a crash.
pub(crate) fn connect_to_draft(path: &Path) -> Result<Connection, Fault> {
    let db = connect(path)?;
    db.execute_batch("PRAGMA journal_mode = MEMORY")?;
    Ok(db)
}

pub(crate) fn connect(path: &Path) -> Result<Connection, Fault> {
    let db = open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(Duration::from_secs(2))?;
    db.execute_batch(PRAGMAS)?;
    db.set_prepared_statement_cache_capacity(32);
    Ok(db)
}

/// Rolls back a write that a crash cut off, so that the file can be moved without its journal.
pub(crate) fn roll_back(path: &Path) {
    if recognise(path, MIGRATIONS).is_ok() {
        let _ = connect(path);
    }
}

pub(crate) fn check_whole(db: &Connection, path: &Path) -> Result<(), Fault> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(Fault::Damaged("it fails its integrity check".into()));
    }
    check_length(db, path)
}

/// SQLite reads the missing end of a last page as zeros, and may not mind.
pub(crate) fn check_length(db: &Connection, path: &Path) -> Result<(), Fault> {
    // No other program can shrink the file while this is open.
    let reading = db.unchecked_transaction()?;
    let length = length(&reading)?;
    if fs::metadata(path)?.len() < length {
        return Err(Fault::Damaged("it fails its integrity check".into()));
    }
    Ok(())
}

/// SQLite shortens the file only after a commit. A kill in between leaves old pages at its end, which
/// it would never wipe.
pub(crate) fn trim(db: &Connection, path: &Path) -> Result<(), Fault> {
    let length = length(db)?;
    if fs::metadata(path)?.len() > length {
        File::options().write(true).open(path)?.set_len(length)?;
    }
    Ok(())
}

fn length(db: &Connection) -> Result<u64, Fault> {
    let select = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    Ok(db.query_row(select, [], |row| row.get::<_, i64>(0))?.unsigned_abs())
}

/// Makes the empty tables of this format version, in memory.
pub(crate) fn in_memory(version: usize) -> Result<Connection, Fault> {
    let mut db = Connection::open_in_memory()?;
    db.execute_batch("PRAGMA auto_vacuum = FULL; PRAGMA temp_store = MEMORY;")?;
    db.pragma_update(None, "application_id", APPLICATION_ID)?;
    migrate(&mut db, MIGRATIONS.get(..version).ok_or(Fault::Newer)?)?;
    Ok(db)
}

pub(crate) fn version(db: &Connection) -> Result<usize, Fault> {
    Ok(db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize)
}

/// Makes the file shrink by itself after deletions. In a file that began as format 1, that takes
/// one rebuild.
pub(crate) fn shrink_from_now_on(db: &Connection) -> Result<(), Fault> {
    if db.pragma_query_value(None, "auto_vacuum", |row| row.get::<_, u8>(0))? == 0 {
        db.execute_batch("PRAGMA auto_vacuum = FULL; VACUUM;")?;
    }
    Ok(())
}

pub(crate) fn add_indexes(db: &Connection) -> Result<(), Fault> {
    Ok(db.execute_batch(include_str!("format_2_indexes.sql"))?)
}

pub(crate) fn drop_indexes(db: &Connection) -> Result<(), Fault> {
    Ok(db.execute_batch(
        "DROP INDEX IF EXISTS journal_by_step; DROP INDEX IF EXISTS journal_by_subject;
         DROP INDEX IF EXISTS journal_by_place;",
    )?)
}

pub(crate) fn migrate(db: &mut Connection, migrations: &[M]) -> Result<(), Fault> {
    Migrations::from_slice(migrations).to_latest(db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => Fault::Other(other.to_string()),
    })
}

/// Fills an empty file with a consistent copy that holds nothing deleted.
pub(crate) fn copy_into(db: &Connection, empty: &Path) -> Result<(), Fault> {
    db.execute("VACUUM INTO ?", [empty.to_string_lossy()])?;
    Ok(())
}

pub(crate) fn meta(db: &Connection, key: &str) -> Result<Option<String>, Fault> {
    let sql = "SELECT value FROM meta WHERE key = ?";
    Ok(db.prepare_cached(sql)?.query_row([key], |row| row.get(0)).optional()?)
}

pub(crate) fn set_meta(db: &Connection, key: &str, value: &str) -> Result<(), Fault> {
    db.prepare_cached("REPLACE INTO meta VALUES (?, ?)")?.execute([key, value])?;
    Ok(())
}

pub(crate) fn clear_meta(db: &Connection, key: &str) -> Result<(), Fault> {
    db.execute("DELETE FROM meta WHERE key = ?", [key])?;
    Ok(())
}

/// A value that is kept as JSON, or its default if it is not there.
pub(crate) fn json_meta<T: DeserializeOwned + Default>(
    db: &Connection,
    key: &str,
) -> Result<T, Fault> {
    Ok(meta(db, key)?.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default())
}

pub(crate) fn set_json_meta(
    db: &Connection,
    key: &str,
    value: &impl Serialize,
) -> Result<(), Fault> {
    set_meta(db, key, &serde_json::to_string(value)?)
}

/// The id in a file that may be anything.
pub(crate) fn id_at(path: &Path) -> Option<String> {
    path.is_file().then(|| id(&open_to_read(path).ok()?).ok())?
}

/// The campaign's id, which ties it to its backups however its file is renamed.
pub(crate) fn id(db: &Connection) -> Result<String, Fault> {
    meta(db, "id")?.ok_or_else(|| Fault::Damaged("it has no id".into()))
}

pub(crate) fn give_new_id(db: &Connection) -> Result<(), Fault> {
    set_meta(db, "id", &format!("{:032x}", rand::random::<u128>()))
}
