import { lowerFirst } from 'es-toolkit'
import { damageIn } from '../campaign/audit/audit'
import { startAudit, type AuditJob } from '../campaign/audit/audit-job'
import type { Recovery } from './recovery'
import { viewOf } from '../campaign/replies'
import { Damage } from '../store/file/faults'
import type { AppContext, Handlers } from './handlers'

/** A window's audits. Starting one cancels the one before. */
export class Audits {
  private job?: AuditJob

  constructor(
    private readonly context: AppContext,
    private readonly recovery: Recovery,
  ) {}

  cancel(): void {
    this.job?.cancel()
  }

  readonly handlers: Pick<Handlers, 'app.audit'> = {
    'app.audit': async (fields) => {
      this.cancel()
      // The store is taken first, since another campaign may be open by the time that the audit ends.
      const { store } = this.context.campaign()
      const changes = store.connection.watch?.changes
      this.job = startAudit({ path: store.path, ...fields }, (fraction) =>
        this.context.notify({ kind: 'progress', fraction }),
      )
      const report = viewOf(await this.job.reply)
      const broken = damageIn(report)
      if (broken)
        store.noteDamage(new Damage(store.path, lowerFirst(broken.message.replace(/\.$/, ''))), changes)
      this.recovery.look()
      if (report.rebuilt) this.context.notify({ kind: 'changed' })
      return report
    },
  }
}
