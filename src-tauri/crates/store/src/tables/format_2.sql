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
    text TEXT NOT NULL
);
INSERT INTO journal_2 (line, at, step, public, about, veiled_by, struck_by, text)
    SELECT line, at, step, public, about, veiled_by, struck_by, text FROM journal;
DROP TABLE journal;
ALTER TABLE journal_2 RENAME TO journal;
CREATE INDEX journal_by_step ON journal (step);
CREATE INDEX journal_by_subject ON journal (about) WHERE about IS NOT NULL;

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
