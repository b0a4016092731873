import { readdirSync } from 'node:fs'
import { attempt } from 'es-toolkit'
import type { Backup } from '@shared/app-calls'

const backupName = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d) (night|daily|migration) (\d+)\.campaign$/

export const backupFolder = (path: string): string => `${path}.backups`

/** Newest first. Whatever else is in the folder is not ours, and a folder that cannot be read holds none. */
export function backupsOf(path: string): Backup[] {
  const [, names] = attempt(() => readdirSync(backupFolder(path)))
  const backups = (names ?? []).flatMap((file) => {
    const [, day, hour, minute, second, reason, entries] = backupName.exec(file) ?? []
    return day
      ? {
          file,
          at: `${day}T${hour}:${minute}:${second}`,
          reason: reason as Backup['reason'],
          entries: Number(entries),
        }
      : []
  })
  return backups.sort((one, other) => other.at.localeCompare(one.at) || other.entries - one.entries)
}
