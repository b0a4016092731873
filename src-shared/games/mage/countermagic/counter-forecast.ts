import { z } from 'zod'
import { faces, flag, id } from '@shared/ledger/input/fields'
import { total, type Sum } from '@shared/ledger/model/sum'
import type { Action } from '@shared/table/base/declaring/pending'
import { defineRead } from '@shared/table/base/declaring/reader'
import { soFar, type DiceSoFar } from '@shared/table/base/rolls/dice-so-far'
import { casts } from '../casting/casts'
import { modifiers } from '../design/design'
import { readDice } from '../dice/dice'
import { magicRoll } from '../dice/pools'
import { facesWanted, willpowerDice } from '../dice/throwing'
import { campaignRules } from '../rules'
import { mages } from '../sheet'
import { counterDifficulty, counterRolls } from './counter-roll'
import { added } from '../dice/roll-input'

export interface CounterForecast extends DiceSoFar {
  pool: number
  difficulty: Sum
  /** What it asks and costs, in words. */
  terms: string
  /** For countermagic: the roll to notice the casting. */
  notice?: Action
}

const awareness =
  'The mage must have noticed the casting: Perception + Awareness, or a Prime 1 effect. Aborting to it is free.'

function noticing(character: string): Action {
  const call = { type: 'dice.roll', game: 'mage', character, traits: ['Perception', 'Awareness'] }
  return { label: 'Roll to notice it', call, form: true }
}

export const planCounter = defineRead({
  type: 'counter.plan',
  summary: 'The sums for a roll of countermagic, anti-magick or unweaving.',
  fields: {
    call: z.enum(['cast.counter', 'antimagick.roll', 'effect.unweave']),
    character: id,
    cast: id.optional(),
    shielding: flag,
    reflecting: flag,
    modifiers,
    willpower: flag,
    dice: faces,
    ...added.fields,
  },
  players: 'seen',
  answer({ world }, { call, character, dice = [], ...fields }): CounterForecast {
    const mage = mages.need(world, character)
    const cast = fields.cast === undefined ? undefined : world.find(casts, fields.cast)
    const toMatch =
      cast && !cast.matched && cast.quintessence > 0
        ? ` Matching it costs ${cast.quintessence} Quintessence.`
        : ''
    const cost =
      fields.shielding || fields.reflecting
        ? 'It takes Prime 1 and 1 Quintessence.'
        : 'It protects the defender alone.'
    const terms = {
      'cast.counter': `${cost} ${awareness}`,
      'antimagick.roll':
        'Prime dice. Each success paid for with 1 Quintessence adds 1 to the foe’s next casting roll.',
      'effect.unweave': `${cast ? `${Math.max(0, cast.successes - cast.unravelled)} more to unweave it. ` : ''}It takes Prime 1 and a dot in each of its Spheres.${toMatch}`,
    }[call]
    const roll = counterRolls[call]
    const rules = campaignRules(world)
    const planned = magicRoll('countermagic', mage, fields)
    const difficulty = counterDifficulty(world, planned, roll.base(fields), fields.modifiers)
    const read = readDice(dice, { difficulty: total(difficulty), willpower: fields.willpower }, rules)
    const bought = willpowerDice(fields.willpower, rules)
    return {
      pool: facesWanted(total(added.pool(world, planned, [...roll.dice(mage), ...bought])), dice, rules),
      difficulty,
      ...soFar(read, { dice }),
      terms,
      notice: call === 'cast.counter' ? noticing(character) : undefined,
    }
  },
})
