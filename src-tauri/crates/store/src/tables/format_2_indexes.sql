-- A backup goes without these until it is opened.
CREATE INDEX IF NOT EXISTS journal_by_step ON journal (step);
CREATE INDEX IF NOT EXISTS journal_by_subject ON journal (about) WHERE about IS NOT NULL;
CREATE INDEX IF NOT EXISTS journal_by_place ON journal (place);
