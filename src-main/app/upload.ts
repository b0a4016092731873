import { mkdtempSync, rmSync } from 'node:fs'
import { appendFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Refusal } from '@shared/ledger/model/refusal'

/** A file that a page sends a piece at a time. A page therefore never names a path, and both hosts take files alike. */
export class Upload {
  private readonly folder = mkdtempSync(join(tmpdir(), 'spell-ledger-upload-'))
  readonly path = join(this.folder, 'upload')
  bytes = 0

  async add(offset: number, base64: string): Promise<void> {
    if (offset !== this.bytes) throw new Refusal('state', 'Another file was chosen meanwhile.')
    const piece = Buffer.from(base64, 'base64')
    this.bytes += piece.length
    await appendFile(this.path, piece)
  }

  discard(): void {
    rmSync(this.folder, { recursive: true, force: true })
  }
}
