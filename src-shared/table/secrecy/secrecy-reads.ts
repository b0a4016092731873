import { z } from 'zod'
import { asCall } from '@shared/ledger/input/validation'
import { defineRead } from '../reads/reader'
import { namesSecret, reasonToHide } from './secret-items'

export interface SecrecyPlan {
  /** It is secret whether it is marked so or not. */
  isSecret: boolean
  /** Why it should be marked secret. */
  advice?: string
}

export const planSecrecy = defineRead({
  type: 'secrecy.plan',
  summary: 'Whether a command, however unfinished, is secret anyway or ought to be marked so.',
  fields: { command: z.record(z.string(), z.unknown()) },
  answer({ registry, audience, world, playersWorld }, { command }): SecrecyPlan {
    const call = asCall(command)
    if (audience === 'players') return { isSecret: false }
    const tables = { storyteller: world, players: playersWorld }
    return { isSecret: namesSecret(registry, tables, call), advice: reasonToHide(registry, tables, call) }
  },
})
