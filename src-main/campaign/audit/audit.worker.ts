import { serveThread } from '../threads'
import { audit } from './audit'
import type { AuditOrder } from './audit-job'

await serveThread('The audit was cancelled.', ({ path, seal, rebuild }: AuditOrder, report) =>
  audit(path, { seal, rebuild, onProgress: (done, of) => report(done / of) }),
)
