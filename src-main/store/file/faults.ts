import { basename } from 'node:path'
import { Refusal } from '@shared/ledger/model/refusal'

const causes: [code: RegExp, cause: string][] = [
  [/^SQLITE_NOTADB/, 'is not a Spell Ledger campaign'],
  [/^SQLITE_READONLY_DBMOVED/, 'was moved or replaced while it was open. Open it again'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EROFS)/, 'is read-only, or in a read-only folder'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'cannot be written: the disk is full'],
  [/^SQLITE_BUSY/, 'is held by another program. Try again'],
  [/^(EACCES|EPERM)/, 'cannot be reached: permission is denied'],
  [/^EEXIST/, 'already exists'],
  [/^EISDIR/, 'is a folder, not a file'],
  [/^(ENOENT|ENOTDIR)/, 'is in a folder that does not exist'],
  [/^ENAMETOOLONG/, 'is too long a name for a file'],
  [/^SQLITE_CANTOPEN/, 'cannot be opened. Check that it and its folder are still there, and not read-only'],
  [/^SQLITE_IOERR/, 'cannot be read or written: the disk reported an error'],
]

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

export function fileRefusal(path: string, cause: string): Refusal {
  return new Refusal('storage', `“${basename(path)}” ${cause}.`)
}

/** A file that is not as it was written. Nothing more is written to one. */
export class Damage extends Refusal {
  constructor(path: string, how: string) {
    const help =
      '“spell-ledger export --format jsonl” saves its sound beginning, and “spell-ledger verify” names the first bad entry'
    super('storage', `“${basename(path)}” is damaged, so nothing will be written to it: ${how}. ${help}.`)
  }
}

/** A failure of the program's own, on a file whose entries are sound. */
export class ProgramFault extends Error {
  constructor(doing: string, cause: unknown) {
    const reason = cause instanceof Error ? cause.message : String(cause)
    super(`Spell Ledger met a fault of its own while ${doing}, and no damage to the log: ${reason}`, {
      cause,
    })
  }
}

export function isReadOnlyFault(error: unknown): boolean {
  return /^SQLITE_(READONLY(_DIRECTORY)?$|PERM|CANTOPEN)/.test(errorCode(error))
}

/** Puts a SQLite or file-system error into words. Any other error is returned as it is. */
export function asFault(path: string, error: unknown): unknown {
  if (error instanceof Refusal) return error
  const code = errorCode(error)
  if (code.startsWith('SQLITE_CORRUPT'))
    return new Damage(path, 'it is cut short, or a page of it is unreadable')
  const cause = causes.find(([pattern]) => pattern.test(code))?.[1]
  if (cause) return fileRefusal(path, cause)
  return code.startsWith('SQLITE_') ? fileRefusal(path, `cannot be used: ${(error as Error).message}`) : error
}
