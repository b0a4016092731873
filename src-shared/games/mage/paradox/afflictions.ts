import { dropRight, pick, sum as addUp, takeRight } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { defineEvent } from '@shared/ledger/model/events'
import { count, flag, id, name, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { debt, say } from '@shared/ledger/wording/telling'
import type { Kind } from '@shared/ledger/model/world'
import { afflictionNames, type AfflictionKind } from './affliction-names'
import { mages } from '../sheet'
import { sum, term } from '@shared/ledger/model/sum'
import { joined } from '@shared/ledger/wording/words'
import { aboutWounds, describeHarm } from '@shared/table/features/health/health-lines'
import { soakField } from '@shared/table/features/health/soak/soak'
import { harmed, inflict } from '@shared/table/features/health/wounds'
import { rollSoak } from '../soak'
import { added } from '../dice/roll-input'
import { damageKinds, type DamageKind } from '@shared/table/base/rolls/damage-kinds'

interface Result {
  result: AfflictionKind | 'nothing'
  level: number
  label?: string
  /** For damage that is not bashing. */
  damageKind?: DamageKind
}

/** What a backlash left. It stays on the sheet until it is lifted. */
export interface Affliction extends Result {
  kind: 'affliction'
  id: string
  character: string
  lifted: boolean
}

export function describeAffliction({ result, level, label, damageKind = 'bashing' }: Result): string {
  if (result === 'nothing') return 'No harm'
  const what =
    level === 0 && damageKind === 'bashing'
      ? afflictionNames[result]
      : result === 'bashing'
        ? `${level} ${damageKind} damage`
        : `${afflictionNames[result]} ${level}`
  return label ? `${what}: ${label}` : what
}

export const afflictions: Kind<Affliction> = {
  name: 'affliction',
  owners: ({ character }) => [character],
  outline: { view: (affliction) => pick(affliction, ['id', 'character', 'label']) },
  label: describeAffliction,
  finished: ({ lifted }) => lifted,
  describeStatus: ({ lifted }) => (lifted ? 'Lifted' : 'On the sheet'),
  view: ({ kind, ...affliction }) => affliction,
}

/** `rolls` is how many of her newest backlashes it answers, where that is not all that were waiting. */
export const backlashRecorded = defineEvent<Result & { id: string; onTrack?: true; rolls?: number }>(
  'backlash.recorded',
  'whole',
  (world, { onTrack, rolls = Infinity, ...recorded }, character) => {
    mages.updatePlay(world, character, ({ unrecorded }) => ({ unrecorded: dropRight(unrecorded, rolls) }))
    world.put<Affliction>({
      kind: 'affliction',
      character,
      ...recorded,
      lifted: onTrack ?? recorded.result === 'nothing',
    })
  },
)

export const afflictionLifted = defineEvent<{ id: string }>('affliction.lifted', 'whole', (world, { id }) =>
  world.update(afflictions, id, () => ({ lifted: true })),
)

export const recordBacklash = defineCommand({
  type: 'backlash.record',
  summary: 'Puts a backlash’s result on the sheet until it is lifted, or its damage on the health track.',
  fields: {
    id: id.optional(),
    character: id,
    result: z
      .enum(['bashing', 'flaw', 'spirit', 'realm', 'quiet', 'nothing'])
      .describe('`bashing` is damage, of any `damageKind`.'),
    damageKind: z.enum(damageKinds).optional().describe('Bashing, unless given.'),
    level: count.describe('Health levels, before any `soak`, or how severe it is.'),
    label: name.optional(),
    wounds: flag.describe('Damage goes on the health track, and not on the sheet’s list.'),
    asRolled: flag.describe(
      'With `wounds`: the damage is the backlash’s successes, and follows a correction of them.',
    ),
    soak: soakField(added.fields),
    rolls: whole(0)
      .optional()
      .describe('The app keeps here how many of her newest backlash rolls this answers.'),
  },
  meant: { rolls: (command) => command.character },
  check({ result, wounds, soak }) {
    if (soak && !(wounds && result === 'bashing'))
      throw new Refusal('input', 'Only damage that goes on the health track can be soaked.', 'soak')
  },
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [command.character],
  players: { hear: 'whole', outline: 'nothing', maySend: false },
  decide(decision, command) {
    const {
      id,
      character,
      result,
      level,
      label,
      wounds,
      asRolled,
      soak,
      damageKind: kind = 'bashing',
    } = command
    const mage = mages.need(decision.world, character)
    const { unrecorded } = mage.play
    const rolls = decision.meant(command, 'rolls', () => unrecorded.length)
    const recorded = {
      id,
      result,
      level,
      ...(label && { label }),
      ...(result === 'bashing' && kind !== 'bashing' && { damageKind: kind }),
      ...(rolls < unrecorded.length && { rolls }),
    }
    if (!wounds || result !== 'bashing') return decision.emit(backlashRecorded.of(character, recorded))
    const levels = asRolled ? addUp(takeRight(unrecorded, rolls)) : level
    const threat = { kind, isMagic: true }
    const soaked = soak && rollSoak(decision, { character: mage, threat, soak, within: '' })
    decision.emit(backlashRecorded.of(character, { ...recorded, level: levels, onTrack: true }))
    inflict(decision, character, { kind, damage: sum(term('Backlash', levels)), soaked })
  },
  tell(command, telling) {
    const who = telling.name(command.character)
    if (command.result === 'nothing') return { sentence: say`The backlash leaves ${who} unharmed.` }
    if (!command.wounds || command.result !== 'bashing')
      return { sentence: say`The backlash leaves ${who} with ${debt(describeAffliction(command))}.` }
    const wound = telling.first(harmed)?.data
    const { detail, ...about } = aboutWounds(telling)
    return {
      sentence: say`${who} ${wound ? describeHarm(wound) : 'is hit'}, from the backlash.`,
      detail: joined(command.label, detail),
      ...about,
    }
  },
})

export const liftAffliction = defineCommand({
  type: 'backlash.lift',
  summary: 'Takes a backlash’s result off the sheet.',
  fields: { affliction: id.describe('The id of its `backlash.record`.') },
  subject: (command) => command.affliction,
  players: { hear: 'whole', outline: 'nothing', maySend: false },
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
