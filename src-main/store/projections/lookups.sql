-- Worded from the timeline as it is now corrected, and dropped and filled again whenever other code worded them.

-- The entries up to the anchor `starts_after` have no rows yet. It counts down to 0 as the tables fill.
CREATE TABLE lookups (version INTEGER NOT NULL, starts_after INTEGER NOT NULL) STRICT;

-- What History filters on, as corrected. An entry that reads differently to the players has a row for each audience.
CREATE TABLE lines (
  id       INTEGER PRIMARY KEY, -- twice the entry's number, plus 1 for the players' own row
  place    TEXT NOT NULL,
  audience TEXT NOT NULL,       -- 'both', 'storyteller' or 'players'
  type     TEXT NOT NULL,
  result   TEXT,
  standing TEXT NOT NULL,
  flagged  INTEGER NOT NULL,
  amended  INTEGER NOT NULL,
  day      INTEGER NOT NULL,
  scene    INTEGER NOT NULL,
  night    TEXT,
  heading  TEXT,                -- for a divider that is in force
  words    TEXT NOT NULL,
  traces   TEXT NOT NULL,       -- JSON: this line's rows in `traces`
  rolled   INTEGER NOT NULL,    -- whether this audience is shown any of the entry's rolls
  played   TEXT,                -- the date of its game night
  quiet    INTEGER NOT NULL,    -- whether it takes no row on the Table
  last_night TEXT,              -- between game nights, the one before
  reads    TEXT                 -- JSON: what wording it read, besides the singletons and what its entry changes
) STRICT;
CREATE INDEX lines_by_place ON lines (place);

-- Each character that a line is about (with an empty pool), and each pool that it changes.
CREATE TABLE traces (
  character TEXT NOT NULL,
  pool      TEXT NOT NULL,
  place     TEXT NOT NULL,
  line      INTEGER NOT NULL,
  change    INTEGER NOT NULL,
  PRIMARY KEY (character, pool, place, line)
) STRICT, WITHOUT ROWID;

CREATE VIRTUAL TABLE search USING fts5 (
  words, content = 'lines', content_rowid = 'id', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
);

-- What pages, characters and the like are found by, as corrected: a row for each audience whose listing an entry changes.
CREATE TABLE listings (
  id           INTEGER PRIMARY KEY, -- see `rowsInEntry`
  audience     TEXT NOT NULL,
  subject      TEXT NOT NULL,
  place        TEXT NOT NULL,
  kind         TEXT NOT NULL,
  title        TEXT,                -- null where it leaves the catalogue
  aliases      TEXT NOT NULL,       -- JSON
  former       TEXT NOT NULL,       -- JSON: the names that the entry gave before it was amended
  facts        TEXT NOT NULL,       -- JSON
  text         TEXT NOT NULL,       -- the long columns come last, so that a list need not read them
  private_text TEXT NOT NULL
) STRICT;
CREATE INDEX listings_by_subject ON listings (audience, subject, place);

-- Each listing's title and aliases, as links compare them.
CREATE TABLE listed_names (name TEXT NOT NULL, listing INTEGER NOT NULL, PRIMARY KEY (name, listing)) STRICT, WITHOUT ROWID;

CREATE VIRTUAL TABLE listing_search USING fts5 (
  title, aliases, text, private_text,
  content = 'listings', content_rowid = 'id', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
);
