import { spawnSync } from 'node:child_process'
import Sqlite from 'better-sqlite3'

/** Kills a real process in the middle of a write that has reached the file, so that its journal is left. */
export function killMidWrite(path: string) {
  const writer = `
    const database = new (require('better-sqlite3'))(process.argv[1])
    database.exec('PRAGMA cache_size = 1; BEGIN IMMEDIATE; DELETE FROM traces; DELETE FROM slots')
    const next = database.prepare('SELECT max(number) + 1 FROM entries').pluck().get()
    const insert = database.prepare("INSERT INTO events VALUES (?, ?, ?, 'note.added', 1, '', ?)")
    for (let row = 0; row < 200; row++) insert.run(next, next, row, 'x'.repeat(900))
    process.kill(process.pid, 'SIGKILL')`
  spawnSync(process.execPath, ['-e', writer, path])
}

/** Changes one entry behind the app's back. */
export function spoil(path: string, entry: number) {
  new Sqlite(path)
    .exec(`DROP TRIGGER entries_no_update; UPDATE entries SET at = 'never' WHERE number = ${entry}`)
    .close()
}
