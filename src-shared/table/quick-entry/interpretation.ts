import { z } from 'zod'
import { id } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { Telling, type Outcome, type Phrase, type ShownRoll } from '@shared/ledger/wording/telling'
import { dryRun } from '@shared/ledger/deciding/decide'
import { asCall, type RawCall } from '@shared/ledger/input/validation'
import { characters } from '../characters/characters'
import { completions } from './completions'
import { readQuickEntry } from './read-line'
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
  /** With a fault: the call as far as the line gives it, where its form can supply the rest. */
  form?: RawCall
  completions: string[]
}

function foresee({ registry, world }: Reader, call: RawCall): QuickView['entry'] {
  const { rulebook } = registry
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

/** The refusals that a form can mend: a spell's cost, a trait that the sheet lacks, an initiative to be typed. */
const wantsForm = /^(motes|circle|traits|order\.\d+\.initiative|initiative)$/

export const readQuick = defineRead({
  type: 'quick.read',
  summary: 'Reads a one-line entry, such as `ana wp -1`, into the call that it stands for.',
  fields: {
    line: z.string().max(1000),
    character: id.optional().describe('Whose line it is, so that her name need not be typed.'),
  },
  answer(reader, { line, character }): QuickView {
    const table = { games: reader.registry.games, world: reader.world }
    const actor = character === undefined ? undefined : reader.world.need(characters, character)
    const offered = completions(table, line, actor)
    let call: RawCall | undefined
    try {
      call = asCall(JSON.parse(JSON.stringify(readQuickEntry(table, line, actor))))
      return { entry: foresee(reader, call), completions: offered }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const form = wantsForm.test(error.field ?? '') ? call : undefined
      return { fault: error.words, ...(form && { form }), completions: offered }
    }
  },
})
