import { existsSync, readdirSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { uniqBy } from 'es-toolkit'
import type { Backup } from '@shared/app-calls'
import type { Connection } from './connection'
import { asFault, fileRefusal } from './faults'

const backupName = /^(\d{4}-\d\d-\d\d) (\d\d)\.(\d\d)\.(\d\d) (night|daily|migration) (\d+)\.campaign$/

export const backupFolder = (path: string): string => `${path}.backups`

/** Sweden writes a date and time as ISO does, and this gives the local one. */
export const localStamp = (moment: Date): string => moment.toLocaleString('sv')

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : []
}

/** Newest first. Whatever else is in the folder is not ours, and is left alone. */
export function backupsOf(path: string): Backup[] {
  const backups = namesIn(backupFolder(path)).flatMap((file) => {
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

/** Of backups given newest first, keeps the newest 10, the last of each of 12 months, and the newest 3 made before a migration. */
export function expired(backups: readonly Backup[]): Backup[] {
  const kept = new Set([
    ...backups.slice(0, 10),
    ...uniqBy(backups, ({ at }) => at.slice(0, 7)).slice(0, 12),
    ...backups.filter(({ reason }) => reason === 'migration').slice(0, 3),
  ])
  return backups.filter((backup) => !kept.has(backup))
}

/** Copies a campaign under another name first, so that a file at `path` is always whole. It never overwrites. */
export async function saveCopy(connection: Connection, path: string): Promise<void> {
  if (existsSync(path)) throw fileRefusal(path, 'already exists')
  const partial = `${path}.${process.pid}.partial`
  try {
    await connection.copyTo(partial)
    await rename(partial, path)
  } catch (error) {
    await rm(partial, { force: true })
    throw asFault(path, error)
  }
}

export async function backUp(connection: Connection, reason: Backup['reason'], now: Date): Promise<void> {
  const path = connection.database.name
  const folder = backupFolder(path)
  const entries = await connection.read(
    () => connection.value<number>('SELECT max(number) FROM entries') ?? 0,
  )
  const stamp = localStamp(now)
  const file = join(folder, `${stamp.replaceAll(':', '.')} ${reason} ${entries}.campaign`)
  await mkdir(folder, { recursive: true })
  if (!existsSync(file)) await saveCopy(connection, file)
  // What a killed process left on an earlier day is certainly not being written now.
  const abandoned = namesIn(folder).filter(
    (name) => /^\d{4}-.*\.partial(-journal)?$/.test(name) && name < stamp.slice(0, 10),
  )
  for (const name of [...expired(backupsOf(path)).map((backup) => backup.file), ...abandoned])
    await rm(join(folder, name), { force: true })
}
