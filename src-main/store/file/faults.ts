import { basename } from 'node:path'
import { Refusal } from '@shared/ledger/model/refusal'
import { counted } from '@shared/ledger/wording/words'
import { backupFolder, backupsOf } from './backup-list'

/** Tells the user of something that refuses nothing. */
export type Warn = (message: string) => void

const causes: [code: RegExp, cause: string][] = [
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

function backupsText(path: string): string {
  const backups = backupsOf(path)
  const [newest] = backups
  if (!newest) return ''
  const where = `${counted(backups.length, 'backup')} in “${basename(backupFolder(path))}”`
  return ` It has ${where}; the newest is “${newest.file}”, with ${counted(newest.entries, 'entry', 'entries')}.`
}

/** A file that a backup may have to stand in for. The message names them. */
export class Unusable extends Refusal {
  /** What is wrong, without the backups. */
  readonly summary: string

  constructor(
    readonly path: string,
    cause: string,
  ) {
    const { message } = fileRefusal(path, cause)
    super('storage', message + backupsText(path))
    this.summary = message
  }
}

/** A file that is not as it was written. Nothing more is written to one. */
export class Damage extends Unusable {
  constructor(path: string, how: string) {
    super(path, `is damaged, so nothing will be written to it: ${how}`)
  }
}

const changes = {
  moved: 'another file has its name, or none has',
  overwritten: 'another copy has been written over it',
}

/** The file is not the one that was opened, as when a sync client has been at it. */
export class FileChanged extends Refusal {
  constructor(path: string, how: keyof typeof changes) {
    const cause = `was moved or replaced while it was open: ${changes[how]}. Nothing more is written until it is opened again`
    super('storage', fileRefusal(path, cause).message)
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
  if (code.startsWith('SQLITE_NOTADB')) return new Unusable(path, 'is not a Spell Ledger campaign')
  if (code === 'SQLITE_READONLY_DBMOVED') return new FileChanged(path, 'moved')
  const cause = causes.find(([pattern]) => pattern.test(code))?.[1]
  if (cause) return fileRefusal(path, cause)
  return code.startsWith('SQLITE_') ? fileRefusal(path, `cannot be used: ${(error as Error).message}`) : error
}
