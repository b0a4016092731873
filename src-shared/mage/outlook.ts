import { z } from 'zod'
import { id } from '../ledger/fields'
import { total, type Sum } from '../ledger/sum'
import type { DieMark } from '../ledger/telling'
import type { World } from '../ledger/world'
import { campaign } from '../table/campaign'
import { poolValue } from '../table/pools'
import { defineRead } from '../table/reading'
import { nextDifficulty } from './casting'
import { casts, type Cast } from './casts'
import { readDice } from './dice'
import { intentFields, intentOf, rollFields, type RollFields } from './intent'
import { castParadox } from './paradox'
import { readRules } from './rules'
import { mages } from './sheet'

/** What the composer shows before a roll. */
export interface Outlook {
  effect: string
  character: string
  pool: number
  difficulty: Sum
  needed: Sum
  banked: number
  paradox: { held: number; plain: Sum; botch: Sum }
  /** How the faces typed so far read. */
  marks: DieMark[]
}

type Planned = Pick<
  Cast,
  'character' | 'effect' | 'spheres' | 'manner' | 'modifiers' | 'needed' | 'rules' | 'rolls' | 'successes'
>

function outlookOf(world: World, cast: Planned, { dice = [], quintessence, willpower }: RollFields): Outlook {
  const mage = mages.need(world, cast.character)
  const { terms, cancel } = nextDifficulty(cast, quintessence)
  const paradox = (botched: boolean): Sum => {
    const anyBotch = botched || cast.rolls.some((roll) => roll.botch)
    return castParadox({ ...cast, rolls: cast.rolls.length + 1, anyBotch, botched }, readRules(cast.rules))
  }
  return {
    effect: cast.effect,
    character: mage.id,
    pool: mage.sheet.arete,
    difficulty: terms,
    needed: cast.needed,
    banked: cast.successes,
    paradox: { held: poolValue(mage, 'paradox'), plain: paradox(false), botch: paradox(true) },
    marks: readDice(dice, { difficulty: total(terms), cancel, willpower }).marks,
  }
}

export const planCast = defineRead({
  type: 'cast.plan',
  summary: 'The sums for the first roll of a cast that has not begun.',
  fields: { ...intentFields, effect: z.string().default(''), roll: z.strictObject(rollFields).prefault({}) },
  answer({ world }, fields): Outlook {
    const planned = {
      ...intentOf(fields),
      character: fields.character,
      rules: campaign.get(world).rules,
      rolls: [],
      successes: 0,
    }
    return outlookOf(world, planned, fields.roll)
  },
})

export const planRoll = defineRead({
  type: 'cast.next',
  summary: 'The sums for a cast’s next roll.',
  fields: { cast: id, ...rollFields },
  answer: ({ world }, fields): Outlook => outlookOf(world, world.need(casts, fields.cast), fields),
})
