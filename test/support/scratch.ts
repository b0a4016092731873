import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A path in a folder that is removed when the test ends. */
export function scratchPath(name = 'table.campaign') {
  const folder = mkdtempSync(join(tmpdir(), 'spell-ledger-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return join(folder, name)
}
