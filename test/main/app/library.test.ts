import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Library } from '@main/app/library'
import { scratchPath } from '../../support/scratch'

test.skipIf(process.platform === 'win32')('a link that leads nowhere hides no other campaign', () => {
  const home = scratchPath('home')
  const library = new Library(join(home, 'library'), home)
  mkdirSync(library.folder, { recursive: true })
  writeFileSync(join(library.folder, 'Harbour.campaign'), '')
  symlinkSync(join(home, 'unplugged', 'Ferry.campaign'), join(library.folder, 'Ferry.campaign'))
  const names = library.everything().map(({ name }) => name)
  expect(names).toContain('Harbour')
  expect(names).not.toContain('Ferry')
})
