import { z } from 'zod'
import { compact } from 'es-toolkit'
import { id, text } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { defineRead } from '@shared/table/base/declaring/reader'
import { soFar, type DiceSoFar } from '@shared/table/base/rolls/dice-so-far'
import type { World } from '@shared/ledger/model/world'
import { describeLostTurn } from '../spells/actions'
import { withCharmTricks } from '../charms/listed'
import { drainOf } from '../spells/combat'
import { poolOf, rollFields, usableFor, type RollFields, type Use } from '../dice/dice'
import { readRoll } from '../dice/throwing'
import { distortionDifficulty, forDistortion, distortions } from '../distortions/distortions'
import { shapingOdds } from './odds'
import { rollChances } from './roll-odds'
import { controls, knows, sorcerers, spellFacts, type Sorcerer } from '../sheet'
import { lookUp, type KnownSpell } from '../spells/spellbook'
import { beingShaped, isCrashed, moteCost, spells, type Spell } from '../spells/spells'
import type { Usable } from '@shared/table/base/rolls/roll-rules'

export interface SorceryDice extends DiceSoFar {
  pool: Sum
  usable: Usable[]
}

/** What a form shows before a roll to shape, counter or distort. */
export interface SorceryForecast extends SorceryDice {
  figures: { label: string; terms: Sum }[]
  /** The chance of casting by the end of each round, from this one on. */
  castBy?: number[]
  cautions: string[]
}

const roundsAhead = 4

function cautionsFor({ name, play }: Sorcerer, shaping: boolean): string[] {
  if (shaping && play.reeling > 0) return [`${name} ${describeLostTurn(play.reeling)}.`]
  const again = play.acted ? `, and ${name} has already taken a sorcery action this round` : ''
  return [`This combat action cannot be flurried${again}.`]
}

/** The part of a forecast that every sorcery roll has. `roll` has its Charms' tricks already. */
export function forecastDice(world: World, sorcerer: Sorcerer, roll: RollFields, use?: Use): SorceryDice {
  return {
    pool: poolOf(world, sorcerer, roll, use),
    usable: usableFor(world, sorcerer, roll, use),
    ...soFar(readRoll(roll), roll),
  }
}

function shapingForecast(
  world: World,
  sorcerer: Sorcerer,
  spell: Pick<Spell, 'motes' | 'fed' | 'baseCost'>,
  typed: RollFields,
): SorceryForecast {
  const roll = withCharmTricks(world, typed, sorcerer.id)
  const forecast = { ...forecastDice(world, sorcerer, roll), figures: [], cautions: [] }
  if (spell.baseCost === null) return forecast
  const { crashed, reeling } = sorcerer.play
  const cost = moteCost(spell.baseCost, crashed)
  const rolls = Array.from({ length: roundsAhead }, (_, round) =>
    round < reeling
      ? undefined
      : rollChances(total(forecast.pool), { ...roll, willpower: roll.willpower && round === reeling }),
  )
  return {
    ...forecast,
    figures: [{ label: 'Motes needed', terms: sum(...cost, ifAny('Gathered so far', -spell.motes)) }],
    castBy: shapingOdds({ ...spell, cost: total(cost) }, rolls),
    cautions: cautionsFor(sorcerer, true),
  }
}

/** Against a spell whose numbers are hidden there is no `held`, but her own dice are hers to know. */
function counterForecast(
  world: World,
  sorcerer: Sorcerer,
  spell: string,
  typed: RollFields,
  held?: number,
): SorceryForecast {
  const roll = withCharmTricks(world, typed, sorcerer.id)

  const known = knows(sorcerer, spell)
  const rate = known
    ? 'knows the spell: each success drains a mote'
    : 'does not know the spell: two successes drain a mote'
  return {
    ...forecastDice(world, sorcerer, roll),
    figures: [
      ...(held === undefined ? [] : [{ label: 'Motes held', terms: sum(term('Gathered so far', held)) }]),
      { label: 'Motes drained', terms: drainOf(total(readRoll(roll).successes), known) },
    ],
    cautions: [`${sorcerer.name} must be within short range, and ${rate}.`, ...cautionsFor(sorcerer, false)],
  }
}

export const planSpell = defineRead({
  type: 'spell.plan',
  summary:
    'What is remembered of a spell that has not begun, and the exact chance of casting it by each round.',
  fields: {
    character: id,
    name: text.default(''),
    motes: spellFacts.motes,
    roll: z.strictObject(rollFields).prefault({}),
  },
  players: 'seen',
  answer({ world }, { character, name, motes, roll }): SorceryForecast & { known: KnownSpell } {
    const sorcerer = sorcerers.need(world, character)
    const known = lookUp(world, name, sorcerer)
    const forecast = shapingForecast(
      world,
      sorcerer,
      { motes: 0, fed: false, baseCost: motes ?? (known.ritual ? null : (known.motes ?? null)) },
      roll,
    )
    const aborts = beingShaped(world, character).map((spell) => `Beginning this aborts ${spell.name}.`)
    const perks = controls(sorcerer, name)
      ? ['A control spell: apply the perks of its text and of any shaping ritual.']
      : []
    return { ...forecast, known, cautions: [...aborts, ...perks, ...forecast.cautions] }
  },
})

export const nextShaping = defineRead({
  type: 'spell.next',
  summary:
    'The sums for the next roll on a spell: its caster’s, with the exact chance of casting by each round, or with `by` a counterer’s.',
  fields: { spell: id, by: id.optional(), ...rollFields },
  players: 'seen',
  answer({ world }, fields): SorceryForecast {
    const hidden = world.outlineLabel?.(spells, fields.spell)
    if (fields.by && hidden) return counterForecast(world, sorcerers.need(world, fields.by), hidden, fields)
    const spell = world.need(spells, fields.spell)
    const sorcerer = sorcerers.need(world, fields.by ?? spell.character)
    if (fields.by) return counterForecast(world, sorcerer, spell.name, fields, spell.motes)
    const forecast = shapingForecast(world, sorcerer, spell, fields)
    const days = spell.begunOn + spell.days - today(world)
    const moves = `Completing it now moves the date on to ${dateOn(world, today(world) + days).text}.`
    const refund =
      isCrashed(spell, world) && spell.willpower > 0 ? ['No Willpower returns while crashed.'] : []
    return { ...forecast, cautions: [...(days > 0 ? [moves] : []), ...forecast.cautions, ...refund] }
  },
})

export const nextDistortion = defineRead({
  type: 'distortion.next',
  summary:
    'The sums for a distortion’s next roll; or, given `character` and `spell`, for the first roll of one.',
  fields: { distortion: id.optional(), character: id.optional(), spell: id.optional(), ...rollFields },
  check({ distortion, character, spell }) {
    if (!distortion && !(character && spell))
      throw new Refusal('input', 'Give a “distortion”, or a “character” and a “spell”.', 'distortion')
  },
  players: 'seen',
  answer({ world }, fields): SorceryForecast & { goal?: number } {
    const begun = fields.distortion === undefined ? undefined : world.need(distortions, fields.distortion)
    const sorcerer = sorcerers.need(world, begun?.character ?? fields.character ?? '')
    const hidden = world.outlineLabel?.(spells, fields.spell ?? '')
    const { name, circle } = begun ?? (hidden ? { name: hidden } : world.need(spells, fields.spell ?? ''))
    const needed = begun && sum(term('Goal', begun.goal), ifAny('Made so far', -begun.progress))
    const roll = withCharmTricks(world, fields, sorcerer.id)
    return {
      ...forecastDice(world, sorcerer, roll, forDistortion(sorcerer, name)),
      figures: compact([
        circle && { label: 'Difficulty', terms: distortionDifficulty(circle) },
        needed && { label: 'More needed', terms: needed },
      ]),
      cautions: [
        `${sorcerer.name} must be within short range of the spell’s target or effect.`,
        ...cautionsFor(sorcerer, false),
      ],
      goal: lookUp(world, name, sorcerer).distortionGoal,
    }
  },
})
