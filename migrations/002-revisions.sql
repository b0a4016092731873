-- Format 2 holds entries of rules revision 2, which the release that reads only format 1 would decide wrongly.
-- Opening looks here for an entry that a newer release decided, so that it need not read the whole log.
CREATE INDEX entries_past_revision_2 ON entries (revision) WHERE revision > 2;
