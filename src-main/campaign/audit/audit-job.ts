import { Worker } from 'node:worker_threads'
import type { Reply } from '@shared/contract'
import type { AuditReport } from '@shared/table/history/audit-report'

export interface AuditOrder {
  path: string
  seal?: string
  rebuild?: boolean
  /** Shared with the worker, which stops of its own accord so that its files are closed and removed. */
  cancelled: Int32Array
}

export type AuditMessage = { progress: number } | { reply: Reply<AuditReport> }

export interface AuditJob {
  reply: Promise<Reply<AuditReport>>
  cancel(): void
}

/** Runs the audit off the main thread. */
export function startAudit(
  order: Omit<AuditOrder, 'cancelled'>,
  onProgress: (fraction: number) => void,
): AuditJob {
  const cancelled = new Int32Array(new SharedArrayBuffer(4))
  const worker = new Worker(new URL(/* @vite-ignore */ './audit-worker.js', import.meta.url), {
    workerData: { ...order, cancelled },
    // The audit holds little at a time, but V8 lets garbage pile up in proportion to these limits.
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 1000 },
  })
  const reply = new Promise<Reply<AuditReport>>((resolve, reject) => {
    worker.on('message', (message: AuditMessage) =>
      'reply' in message ? resolve(message.reply) : onProgress(message.progress),
    )
    worker.on('error', reject)
  })
  return { reply, cancel: () => void Atomics.store(cancelled, 0, 1) }
}
