import { isMarkdownName, isOfUse, isPassedOver } from '@shared/table/readers/import/planned-pages'

/** Markdown files and the pictures beside them, by their paths. */
export interface ChosenFiles {
  name: string
  files: Map<string, File>
}

type Found = [path: string, file: File]

/** One folder's own name is no part of its files' paths. */
function gathered(found: Found[], tops: string[]): ChosenFiles {
  const [top = ''] = tops
  const isOneFolder = tops.length === 1 && found.every(([path]) => path.startsWith(`${top}/`))
  const files = found
    .map(([path, file]): Found => [isOneFolder ? path.slice(top.length + 1) : path, file])
    .filter(([path]) => isOfUse(path) && !path.split('/').some(isPassedOver))
  return { name: tops.length === 1 ? top : `${top} and ${tops.length - 1} more`, files: new Map(files) }
}

async function filesUnder(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    if (!isOfUse(entry.name)) return []
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))
    return [[entry.fullPath.slice(1), file]]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const found: Found[] = []
  // A folder is listed a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle))
    if (some.length === 0) return found
    for (const inner of some) if (!isPassedOver(inner.name)) found.push(...(await filesUnder(inner)))
  }
}

/** From a file dialog. Undefined unless it is a folder, or has a Markdown file. */
export function chosenPages(list: Iterable<File>): ChosenFiles | undefined {
  const found = [...list].map((file): Found => [file.webkitRelativePath || file.name, file])
  const tops = new Set(found.map(([path]) => path.split('/')[0] ?? ''))
  return found.some(([path]) => isMarkdownName(path) || path.includes('/'))
    ? gathered(found, [...tops])
    : undefined
}

/** Call it during the drop: its items are gone afterwards. */
export async function droppedPages({ items, files }: DataTransfer): Promise<ChosenFiles | undefined> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? [])
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenPages(files)
  const found = await Promise.all(entries.map(filesUnder))
  return gathered(
    found.flat(),
    entries.map(({ name }) => name),
  )
}
