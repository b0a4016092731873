import { existsSync, readdirSync } from 'node:fs'
import { appendFile, mkdir, mkdtemp, rm, rmdir } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { attempt, omitBy } from 'es-toolkit'
import filenamify from 'filenamify'
import { stringify } from 'yaml'
import { asFault, fileRefusal } from '@main/store/file/faults'
import { rename } from '@main/store/file/renaming'

/** Adds to a file, by its path within the folder. */
export type Put = (path: string, content: string | Uint8Array) => Promise<void>

/** Four bytes to a character at most, which keeps within any file system's 255. */
const mostNameCharacters = 60

/**
 * Gives each title a name that is safe as a file's and in a link. None is given twice, even in another folder or another
 * case, since editors find a link's file by its name alone.
 */
export function newNamer(): (title: string) => string {
  const taken = new Set<string>()
  return (title) => {
    const plain = title
      .normalize()
      .replace(/[#^[\]|:/\\\s]+/g, ' ')
      .replace(/^[. ]+/, '')
    const short = [...plain]
      .slice(0, mostNameCharacters)
      .join('')
      .replace(/[. ]+$/, '')
    const stem = filenamify(short || 'Untitled', { replacement: '_', maxLength: 255 })
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? stem : `${stem} ${copy}`
      if (taken.has(name.toUpperCase())) continue
      taken.add(name.toUpperCase())
      return name
    }
  }
}

export function frontMatter(fields: Record<string, string | string[] | undefined>): string {
  const given = omitBy(fields, (value) => !value?.length)
  return `---\n${stringify(given, { lineWidth: 0 })}---\n\n`
}

/** Fills a hidden folder beside `path`, which gets its name once it is whole. It never writes among other files. */
export async function writeFolder(path: string, fill: (put: Put) => Promise<void>): Promise<void> {
  const folder = resolve(path)
  if (existsSync(folder) && attempt(() => readdirSync(folder))[1]?.length !== 0)
    throw fileRefusal(folder, 'already exists. Give a new folder, or an empty one')
  let partial: string | undefined
  try {
    const within = (partial = await mkdtemp(join(dirname(folder), '.exporting-')))
    await fill(async (file, content) => {
      await mkdir(dirname(join(within, file)), { recursive: true })
      await appendFile(join(within, file), content)
    })
    if (existsSync(folder)) await rmdir(folder)
    await rename(partial, folder)
  } catch (error) {
    if (partial) await rm(partial, { recursive: true, force: true })
    throw asFault(folder, error)
  }
}
