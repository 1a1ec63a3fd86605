-- The GM names a line by its number, so a number is never reused.
CREATE TABLE journal_2 (
    line INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    step INTEGER,
    public INTEGER NOT NULL,
    about TEXT,
    -- The undo step that hid what this line is about, and so withdrew it from the table.
    veiled_by INTEGER,
    -- The undo step that took it out of the journal.
    struck_by INTEGER,
    -- Whether the GM has ever edited it, so that a backup may hold other words.
    reworded INTEGER NOT NULL DEFAULT 0,
    -- Lines are read in this order, then by number. It is `at`, except that it never goes back
    -- with the system clock.
    place INTEGER NOT NULL,
    fact TEXT,
    text TEXT NOT NULL
);
INSERT INTO journal_2 (line, at, step, public, about, veiled_by, struck_by, place, text)
    SELECT line, at, step, public, about, veiled_by, struck_by, max(at) OVER (ORDER BY line), text FROM journal;
DROP TABLE journal;
ALTER TABLE journal_2 RENAME TO journal;

-- Format 1 knew these two kinds of line only by their words.
UPDATE journal SET about = '"take_back"'
    WHERE about IS NULL AND step IS NULL AND text GLOB 'The GM took back *';
UPDATE journal SET about = (
    SELECT json_object('scene', id) FROM documents
    WHERE kind = 'scene' AND body ->> '$.scene.started'
        AND substr(journal.text, 17) IN (body ->> '$.scene.title', (body ->> '$.scene.title') || '.')
) WHERE about IS NULL AND text GLOB 'A scene begins: *';

-- What an undo step did to earlier journal lines.
ALTER TABLE steps ADD COLUMN revisions TEXT NOT NULL DEFAULT '[]';
-- The fact behind each of its lines.
ALTER TABLE steps ADD COLUMN facts TEXT NOT NULL DEFAULT '[]';
-- How it changed the bodies of notes, which `changes` then leaves empty.
ALTER TABLE steps ADD COLUMN splices TEXT NOT NULL DEFAULT '[]';
-- The pictures that it added to or removed from a document. Where null, any in `changes`.
ALTER TABLE steps ADD COLUMN pictures TEXT;
ALTER TABLE steps ADD COLUMN by_player INTEGER NOT NULL DEFAULT 0;
CREATE INDEX steps_by_actor ON steps (by_player, step);
CREATE INDEX steps_undone ON steps (step) WHERE undone;

-- The padding puts all of a picture on pages of its own, which are wiped when it is deleted.
CREATE TABLE pictures_2 (
    id TEXT PRIMARY KEY,
    padding BLOB NOT NULL DEFAULT (zeroblob(4096)),
    bytes BLOB NOT NULL
);
INSERT INTO pictures_2 (id, bytes) SELECT id, bytes FROM pictures;
DROP TABLE pictures;
ALTER TABLE pictures_2 RENAME TO pictures;

-- A reader that copies the journal bit by bit must know whether the earlier bits still hold.
INSERT INTO meta VALUES ('journal_edits', 0);
CREATE TRIGGER journal_updated AFTER UPDATE ON journal
    BEGIN UPDATE meta SET value = value + 1 WHERE key = 'journal_edits'; END;
CREATE TRIGGER journal_deleted AFTER DELETE ON journal
    BEGIN UPDATE meta SET value = value + 1 WHERE key = 'journal_edits'; END;
