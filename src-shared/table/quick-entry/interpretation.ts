import { z } from 'zod'
import { Refusal } from '@shared/ledger/model/refusal'
import { Telling, type Outcome, type Phrase, type ShownRoll } from '@shared/ledger/wording/telling'
import { Decision } from '@shared/ledger/deciding/decision'
import { asCall, type RawCall } from '@shared/ledger/input/validation'
import { completions, readQuickEntry } from './grammar'
import { defineRead, type Reader } from '../reads/reader'
import { diceRolled, showRoll } from '../rolls/rolls'

export interface QuickView {
  /** What Enter would send, and how it would read. */
  entry?: {
    call: RawCall
    sentence: Phrase[]
    detail?: string
    rolls: ShownRoll[]
    outcome?: Outcome
    appRolls: boolean
    breaches: string[]
  }
  /** What could not be read. */
  fault?: string
  completions: string[]
}

function foresee({ registry, world }: Reader, line: string): QuickView['entry'] {
  const { rulebook } = registry
  const call = asCall(JSON.parse(JSON.stringify(readQuickEntry(registry.games, world, line))))
  const type = rulebook.command(call.type)
  const command = { ...rulebook.parse(call), ...(type.creates && { id: '\u0001foreseen' }) }
  const decision = Decision.decide(rulebook, world, { command, rolled: [], revision: rulebook.revision })
  const telling = new Telling(world, decision.world, decision.events, (id) => {
    const subject = decision.world.any(id)
    return subject ? rulebook.kindOf(subject).label(subject) : 'someone'
  })
  const { sentence, detail, outcome } = type.tell(command, telling)
  const rolls = telling.every(diceRolled).map(({ data }) => showRoll(data))
  return {
    call,
    sentence,
    detail,
    rolls,
    outcome: decision.unrolled ? undefined : outcome,
    appRolls: decision.unrolled,
    breaches: decision.breaches.map(({ message }) => message),
  }
}

export const readQuick = defineRead({
  type: 'quick.read',
  summary: 'Reads a one-line entry, such as `ana wp -1`, into the call that it stands for.',
  fields: { line: z.string().max(1000) },
  answer(reader, { line }): QuickView {
    const offered = completions(reader.registry.games, reader.world, line)
    try {
      return { entry: foresee(reader, line), completions: offered }
    } catch (error) {
      if (error instanceof Refusal) return { fault: error.message, completions: offered }
      throw error
    }
  },
})
