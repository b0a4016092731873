/** A migration for tests alone, long enough to be killed in. */
export const slowMigration = `
  ALTER TABLE campaign ADD COLUMN later TEXT;
  CREATE TABLE padding AS
  WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < 60000)
  SELECT randomblob(200) FROM counted`
