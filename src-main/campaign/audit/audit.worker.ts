import { parentPort, workerData } from 'node:worker_threads'
import { Refusal } from '@shared/ledger/model/refusal'
import { audit } from './audit'
import type { AuditMessage, AuditOrder } from './audit-job'
import { replying } from '../replies'

const { path, seal, rebuild, cancelled } = workerData as AuditOrder
const send = (message: AuditMessage): void => parentPort?.postMessage(message)

function onProgress(done: number, of: number): void {
  if (Atomics.load(cancelled, 0)) throw new Refusal('state', 'The audit was cancelled.')
  send({ progress: done / of })
}

send({
  reply: await replying(async () => ({ ok: true, view: await audit(path, { seal, rebuild, onProgress }) })),
})
