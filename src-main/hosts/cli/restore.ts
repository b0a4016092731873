import { basename } from 'node:path'
import { Refusal } from '@shared/ledger/model/refusal'
import { counted } from '@shared/ledger/wording/words'
import { backupsOf } from '@main/store/file/backup-list'
import { Damage, Unusable } from '@main/store/file/faults'
import { restoreBackup } from '@main/store/recovery/restoring'
import { print } from './printing'

export async function restore(file: string, backup: string | undefined, { list = false }): Promise<void> {
  const backups = backupsOf(file)
  const chosen = backup === undefined ? backups[0]?.file : basename(backup)
  if (chosen === undefined) throw new Refusal('state', `“${basename(file)}” has no backups.`)
  if (list)
    return print(backups.map(({ file, entries }) => `${file}  ${counted(entries, 'entry', 'entries')}`))
  const path = await restoreBackup(file, chosen)
  print([`“${chosen}” is restored as a new file, “${path}”. “${basename(file)}” is as it was.`])
}

/** The commands that help with a file that cannot be used. */
export function adviceFor(error: unknown): string[] {
  if (!(error instanceof Unusable)) return []
  const salvage =
    '“spell-ledger export --format jsonl” saves its sound beginning, and “spell-ledger verify” names the first bad entry.'
  return [
    ...(backupsOf(error.path).length > 0 ? ['“spell-ledger restore” copies a backup to a new file.'] : []),
    ...(error instanceof Damage ? [salvage] : []),
  ]
}
