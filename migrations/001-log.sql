-- The log: all that a campaign is. Every other table is a projection of these three, and can be rebuilt.

CREATE TABLE campaign (
  id     TEXT NOT NULL,
  format INTEGER NOT NULL -- the format that the hash chain began under
) STRICT;

CREATE TABLE entries (
  number   INTEGER PRIMARY KEY,
  at       TEXT NOT NULL,    -- wall time, ISO 8601
  revision INTEGER NOT NULL, -- of the rules code
  command  TEXT NOT NULL,    -- JSON, with its author, defaults, dice and id filled in
  facts    TEXT NOT NULL,    -- JSON: which dice the app rolled, which breaches were waived, which window made it
  hash     BLOB NOT NULL
) STRICT;

CREATE TABLE events (
  entry     INTEGER NOT NULL, -- the entry that wrote the row, whose hash covers it
  for_entry INTEGER NOT NULL, -- the entry that it is for: the same, or one that a correction re-decided
  sequence  INTEGER NOT NULL,
  type      TEXT NOT NULL,
  version   INTEGER NOT NULL,
  character TEXT NOT NULL,    -- empty where it is nobody's
  data      TEXT NOT NULL,    -- JSON
  PRIMARY KEY (entry, for_entry, sequence)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER campaign_is_single BEFORE INSERT ON campaign WHEN EXISTS (SELECT 1 FROM campaign)
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;
CREATE TRIGGER campaign_no_update BEFORE UPDATE ON campaign
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;
CREATE TRIGGER campaign_no_delete BEFORE DELETE ON campaign
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;

-- The insert triggers also stop INSERT OR REPLACE from a tool that has recursive triggers off.
CREATE TRIGGER entries_in_order BEFORE INSERT ON entries
WHEN NEW.number IS NOT (SELECT coalesce(max(number), 0) + 1 FROM entries)
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;
CREATE TRIGGER entries_no_update BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;
CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;

-- An entry's events are written first; its own row closes it.
CREATE TRIGGER events_before_their_entry BEFORE INSERT ON events
WHEN NEW.entry IS NOT (SELECT coalesce(max(number), 0) + 1 FROM entries)
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;
CREATE TRIGGER events_no_update BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;
CREATE TRIGGER events_no_delete BEFORE DELETE ON events
BEGIN SELECT RAISE(ABORT, 'The log is append-only'); END;
