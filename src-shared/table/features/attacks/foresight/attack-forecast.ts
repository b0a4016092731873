import { omit, pick } from 'es-toolkit'
import { z } from 'zod'
import { dryRun } from '@shared/ledger/deciding/decide'
import { id } from '@shared/ledger/input/fields'
import type { Command } from '@shared/ledger/model/commands'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { counted, percent } from '@shared/ledger/wording/words'
import { underRules } from '@shared/table/base/campaign/kept-rules'
import { characters } from '@shared/table/base/characters/characters'
import { defineRead, type Reader } from '@shared/table/base/declaring/reader'
import type { Game } from '@shared/table/base/game'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { checkRoll, withUsual } from '@shared/table/base/rolls/plain/make-roll'
import { forecastOf, type RollForecast } from '@shared/table/base/rolls/plain/roll-forecast'
import { lenient } from '@shared/table/base/rolls/plain/roll-pool'
import { items } from '../../items/items'
import { openingFields, stepRollFields, type OpeningCall } from '../attack-fields'
import { combatIn } from '../attack-rules'
import { viewAttack, type AttackView } from '../attack-view'
import { aimed, attacks, rollerOf, steps, type Attack, type Step } from '../attacks'
import { checkOpening, firstWeaponOf, openingOf } from '../opening'
import { checkNotSounding, occasionOf, soakAgainst, type StepCall } from '../step-rolls'
import { attackOdds, type AttackOdds } from './attack-odds'

export interface AttackForecast extends RollForecast {
  weaponName?: string
  damageKind: DamageKind
  /** Once it has begun. */
  attack?: AttackView
  /** Absent for the players where the other side's numbers are hidden. */
  outlook?: AttackOdds
  /** Before a defence, in a game that rolls soak: the dice that she would have if the blow lands. */
  soak?: Sum
  /** For a typed line: the game's own words for what the step meets, in place of a difficulty. */
  against?: string
}

function unbegun(games: readonly Game[], world: World, planned: Partial<OpeningCall>): Attack {
  const { character, defender } = planned
  if (character === undefined || defender === undefined)
    throw new Refusal('input', 'Say who attacks whom.', character === undefined ? 'character' : 'defender')
  const call = { ...planned, character, defender }
  checkOpening(call)
  const firstWeapon = call.firstWeapon ?? firstWeaponOf(games, world, call)
  return aimed(world, '', character, openingOf(games, lenient, world, { ...call, firstWeapon }))
}

type Planned = StepCall & Partial<OpeningCall> & { attack?: string }

function forecastStep(reader: Reader, step: Step, planned: Planned): AttackForecast {
  const { registry, audience, world: seen, playersWorld } = reader
  const { games, rulebook } = registry
  // The dice that a player is given depend on hidden numbers, so those are taken out of the answer instead.
  const world = audience === 'players' ? playersWorld : seen
  for (const weapon of [planned.weapon, planned.firstWeapon])
    if (weapon !== undefined) seen.need(items, weapon)
  if (planned.character !== undefined) seen.need(characters, planned.character)
  const attack = step === 'begin' ? unbegun(games, world, planned) : world.need(attacks, planned.attack ?? '')
  seen.need(characters, rollerOf(attack, step))
  const hidden = { attacker: !seen.any(attack.character), defender: !seen.any(attack.defender) }
  const isVeiled = hidden.attacker || hidden.defender
  if (hidden.defender && step === 'damage') checkNotSounding(games, world, attack, planned)
  const combat = combatIn(games, attack.game)
  const occasion = occasionOf(combat, world, attack, step, planned)

  const unthrown = { ...omit(planned, ['dice', 'successes', 'botch']), type: `attack.${step}` }
  const givenPool = ({ using }: Record<string, unknown>): Sum => {
    const { poolTerms = [], extra } = occasionOf(combat, world, attack, step, {
      ...planned,
      using,
    } as StepCall)
    return [...poolTerms, ...(extra?.dice ?? []), ...(extra?.difficulty ?? [])]
  }
  const forecast = forecastOf(
    underRules(world, attack.rules),
    combat.plainRoll,
    withUsual(planned, occasion),
    () => dryRun(rulebook, world, unthrown as Command),
    givenPool,
  )
  return {
    ...forecast,
    ...(isVeiled && step === 'begin' && { odds: undefined }),
    ...(isVeiled && occasion.toBeat && { difficulty: [] }),
    ...combat.attacks.foresee?.(world, attack, step, planned, hidden),
    ...(isVeiled && step === 'damage' && { pool: sum(term('Given by the hit', total(forecast.pool))) }),
    ...pick(attack, ['weaponName', 'damageKind']),
    attack: step === 'begin' ? undefined : viewAttack(games, seen, seen.need(attacks, attack.id)),
    ...(step === 'defend' && combat.soakOf && { soak: soakAgainst(combat, world, attack).dice }),
    outlook: forecast.odds && !isVeiled ? attackOdds(combat, world, attack, step, planned) : undefined,
  }
}

/** "5 dice at 6, 89% to hit", for a typed line. */
export function describeStakes(reader: Reader, command: Command): string | undefined {
  const step = steps.find((one) => command.type === `attack.${one}`)
  if (!step) return undefined
  const {
    pool,
    difficulty,
    outlook: { hit, avoid, levels, unit, crash } = {},
    against = `at ${total(difficulty)}`,
    damageKind,
  } = forecastStep(reader, step, command as Planned)
  const parts = [
    [pool.length > 0 && counted(total(pool), 'die', 'dice'), against].filter(Boolean).join(' '),
    hit !== undefined && `${percent(hit)} to hit`,
    avoid !== undefined && `${percent(avoid)} to avoid it`,
    levels !== undefined &&
      `about ${levels.toFixed(1)} ${unit ?? damageKind}${step === 'begin' || step === 'defend' ? ' if it lands' : ''}`,
    crash && `${percent(crash)} to Crash`,
  ]
  return parts.filter(Boolean).join(', ')
}

export function planAttack(games: readonly Game[]) {
  return defineRead({
    type: 'attack.plan',
    summary:
      'One step of an attack as `roll.plan` gives it, with the exact odds of hitting and the wound to expect.',
    fields: {
      step: z.enum(steps).default('begin'),
      attack: id.optional().describe('For any step but `begin`, which takes the fields of `attack.begin`.'),
      ...openingFields(games),
      character: id.optional(),
      defender: id.optional(),
      ...stepRollFields(games),
    },
    check: (planned) => checkRoll(undefined, planned),
    players: 'seen',
    answer: (reader, { step, ...planned }) => forecastStep(reader, step, planned),
  })
}
