CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE documents (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    rank INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (kind, id)
);

-- Journal lines refer to steps long after they are dropped, so a number is never reused.
CREATE TABLE steps (
    step INTEGER PRIMARY KEY AUTOINCREMENT,
    undone INTEGER NOT NULL DEFAULT 0,
    at INTEGER NOT NULL,
    record TEXT NOT NULL,
    changes TEXT NOT NULL
);

CREATE TABLE journal (
    line INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    step INTEGER,
    public INTEGER NOT NULL,
    about TEXT,
    -- The step that hid what this line is about, and so withdrew it from the table.
    veiled_by INTEGER,
    -- The step that took it out of the journal.
    struck_by INTEGER,
    text TEXT NOT NULL
);
CREATE INDEX journal_by_step ON journal (step);
CREATE INDEX journal_by_subject ON journal (about) WHERE about IS NOT NULL;

CREATE TABLE pictures (
    id TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
);

CREATE TABLE requests (
    number INTEGER PRIMARY KEY,
    request TEXT NOT NULL UNIQUE
);
