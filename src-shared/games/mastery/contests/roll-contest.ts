import { clamp } from 'es-toolkit'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { nobody } from '@shared/ledger/model/events'
import type { Decision } from '@shared/ledger/deciding/decision'
import { characters, checkActive } from '@shared/table/base/characters/characters'
import { changePool } from '@shared/table/base/pools/pools'
import { diceRolled } from '@shared/table/base/rolls/rolls'
import { bareOutcome } from '@shared/ledger/wording/telling'
import { markOf, tellContest } from './contest-lines'
import { contestSettled, damageOffered, sideRated } from './contests'
import { reckon, type Reckoning } from '../ratings/reckoning'
import { damageFor, readDie, resolve, type Throw } from './resolution'
import { campaignRules } from '../rules'
import { scaled, sidesOfDie } from '../ratings/scale'
import { heroes } from '../sheet'
import { abilityBought, itemUsedUp, virtueMoved } from '../sheet-changes'
import { contestFields } from './side'
import { abilityPriceAp } from '../vocabulary'

/** What a side pays and spends before it rolls. */
function commit(decision: Decision, { gathering, steps }: Reckoning): void {
  const { side, breaches, bought, played, usedUp } = gathering
  for (const { rule, message, field } of breaches) decision.breach(rule, message, field)
  decision.emit(sideRated.of(side.character ?? nobody, { steps }))
  if (side.character === undefined) return

  checkActive(decision, heroes.need(decision.world, side.character))
  if (bought) {
    changePool(decision, side.character, {
      pool: 'ap',
      by: -abilityPriceAp,
      reason: `Bought ${bought.ability}`,
    })
    decision.emit(abilityBought.of(side.character, bought))
  }
  if (played) decision.emit(virtueMoved.of(side.character, { virtue: played, onTable: true }))
  for (const item of usedUp) decision.emit(itemUsedUp.of(side.character, { item }))
}

function roll(decision: Decision, { gathering: { side }, rating }: Reckoning): Throw {
  const { face, source } = decision.die(side)
  const { target } = scaled(rating)
  decision.emit(
    diceRolled.of(side.character ?? nobody, {
      game: 'mastery',
      purpose: 'Contest',
      faces: [face],
      source,
      marks: [markOf(readDie(face, target))],
      // A 1 is always good, and a 20 never.
      goodFaces: clamp(target, 1, sidesOfDie - 1),
      sides: sidesOfDie,
    }),
  )
  return { rating, die: face }
}

export const rollContest = defineCommand({
  type: 'contest.roll',
  summary: 'Works out one side’s rating or two, and rolls a twenty-sided die for each.',
  fields: contestFields,
  creates: true,
  wholeLists: ['sides'],
  sides: () => sidesOfDie,
  subject: (command) => command.id,
  involves: (command) =>
    command.sides.flatMap((side) => [side.character, ...side.aid.map(({ character }) => character)]),
  respell: (command, spell, { owner, within: [, sphere] = [] }) => ({
    ...command,
    sides: command.sides.map((side) =>
      side.ability && sphere !== undefined && side.character === owner && side.trait === sphere
        ? { ...side, ability: spell(side.ability) }
        : side,
    ),
  }),
  players: {
    hear: 'whole',
    // Who won is no number. The degree would tell of the loser's rating.
    outline(command, { whole }) {
      const { sentence, outcome } = tellContest(command, whole)
      return { sentence, outcome: bareOutcome(outcome) }
    },
    maySend(seat, { sides }) {
      const heroes = sides.flatMap(({ character }) => character ?? [])
      const helpers = sides.flatMap(({ aid }) => aid.map(({ character }) => character))
      // A side without a hero is a resistance. If no side has one, `heroes[0]` is undefined, which `own` refuses.
      seat.own(heroes[0], ...heroes)
      for (const id of helpers) {
        const { name, npc, hideNumbers, sheet } = seat.see(characters, id)
        seat.only(
          seat.plays(id) || (!npc && !hideNumbers && sheet.player),
          `Only the Storyteller can have ${name} help.`,
        )
      }
    },
  },
  decide(decision, { id, label, sides }) {
    const reckonings = sides.map((side, index) => reckon(decision.world, side, index))
    for (const reckoning of reckonings) commit(decision, reckoning)
    const throws = reckonings.map((reckoning) => roll(decision, reckoning))
    const resolution = resolve(throws, campaignRules(decision.world))
    decision.emit(
      contestSettled.of(sides[0]?.character ?? nobody, { id, ...(label && { label }), ...resolution }),
    )

    const { winner, degree } = resolution
    if (winner === null || degree === null || degree === 'tie') return
    const loser = sides[1 - winner]?.character
    if (loser) decision.emit(damageOffered.of(loser, { contest: id, level: damageFor[degree] }))
  },
  tell: tellContest,
})
