import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { defineEvent } from '@shared/ledger/model/events'
import { count, id, name } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { debt, say } from '@shared/ledger/wording/telling'
import type { Kind } from '@shared/ledger/model/world'
import { afflictionNames, type AfflictionKind } from './affliction-names'
import { mages } from '../sheet'

interface Result {
  result: AfflictionKind | 'nothing'
  level: number
  label?: string
}

/** What a backlash left. It stays on the sheet until it is lifted. */
export interface Affliction extends Result {
  kind: 'affliction'
  id: string
  character: string
  lifted: boolean
}

export function describeAffliction({ result, level, label }: Result): string {
  if (result === 'nothing') return 'No harm'
  const what =
    level === 0
      ? afflictionNames[result]
      : result === 'bashing'
        ? `${level} bashing damage`
        : `${afflictionNames[result]} ${level}`
  return label ? `${what}: ${label}` : what
}

export const afflictions: Kind<Affliction> = {
  name: 'affliction',
  label: describeAffliction,
  finished: ({ lifted }) => lifted,
  standing: ({ lifted }) => (lifted ? 'Lifted' : 'On the sheet'),
  view: ({ kind, ...affliction }) => affliction,
}

export const backlashRecorded = defineEvent<Result & { id: string }>(
  'backlash.recorded',
  (world, recorded, character) => {
    mages.updatePlay(world, character, () => ({ unrecorded: 0 }))
    world.put<Affliction>({
      kind: 'affliction',
      character,
      ...recorded,
      lifted: recorded.result === 'nothing',
    })
  },
)

export const afflictionLifted = defineEvent<{ id: string }>('affliction.lifted', (world, { id }) =>
  world.update(afflictions, id, () => ({ lifted: true })),
)

export const recordBacklash = defineCommand({
  type: 'backlash.record',
  summary: 'Puts a backlash’s result on the sheet, until it is lifted.',
  fields: {
    id: id.optional(),
    character: id,
    result: z.enum(['bashing', 'flaw', 'spirit', 'realm', 'quiet', 'nothing']),
    level: count.describe('Health levels after soak, or how severe it is.'),
    label: name.optional(),
  },
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [command.character],
  decide(decision, { id, character, result, level, label }) {
    mages.need(decision.world, character)
    decision.emit(backlashRecorded.of(character, { id, result, level, ...(label && { label }) }))
  },
  tell: (command, telling) => ({
    sentence:
      command.result === 'nothing'
        ? say`The backlash leaves ${telling.name(command.character)} unharmed.`
        : say`The backlash leaves ${telling.name(command.character)} with ${debt(describeAffliction(command))}.`,
  }),
})

export const liftAffliction = defineCommand({
  type: 'backlash.lift',
  summary: 'Takes a backlash’s result off the sheet.',
  fields: { affliction: id.describe('The id of its `backlash.record`.') },
  subject: (command) => command.affliction,
  decide(decision, command) {
    const affliction = decision.world.need(afflictions, command.affliction)
    if (affliction.lifted)
      throw new Refusal(
        'state',
        `“${describeAffliction(affliction)}” is no longer on the sheet.`,
        'affliction',
      )
    decision.emit(afflictionLifted.of(affliction.character, { id: affliction.id }))
  },
  tell(command, telling) {
    const affliction = telling.after.find(afflictions, command.affliction)
    if (!affliction) return { sentence: say`A backlash’s result is lifted.` }
    return {
      sentence: say`${telling.name(affliction.character)} is rid of ${describeAffliction(affliction)}.`,
    }
  },
})
