import { z } from 'zod'
import { Refusal } from '@shared/ledger/model/refusal'
import { Telling, type Outcome, type Phrase, type ShownRoll } from '@shared/ledger/wording/telling'
import { dryRun } from '@shared/ledger/deciding/decide'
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
  const decided = dryRun(rulebook, world, rulebook.parse(call))
  const telling = new Telling(world, decided.world, decided.events, (id) => {
    const subject = decided.world.any(id)
    return subject ? rulebook.kindOf(subject).label(subject) : 'someone'
  })
  const { sentence, detail, outcome } = rulebook.command(call.type).tell(decided.command, telling)
  const rolls = telling.every(diceRolled).map(({ data }) => showRoll(data))
  return {
    call,
    sentence,
    detail,
    rolls,
    outcome: decided.unrolled ? undefined : outcome,
    appRolls: decided.unrolled,
    breaches: decided.breaches.map(({ message }) => message),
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
      if (error instanceof Refusal) return { fault: error.words, completions: offered }
      throw error
    }
  },
})
