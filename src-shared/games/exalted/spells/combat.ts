import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { on } from '@shared/ledger/deciding/reactions'
import { id } from '@shared/ledger/input/fields'
import { ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import { bareOutcome, say, shownSum, type Telling, type Told } from '@shared/ledger/wording/telling'
import { endsFor, roundEnded, sceneEnded } from '@shared/table/base/time/clock'
import { failedRoll } from '@shared/table/base/rolls/own-outcome'
import { diceRolled } from '@shared/table/base/rolls/rolls'
import { actionRegained, crashChanged, describeLostTurn, takeAction, turnLost } from './actions'
import { checkThrow } from '@shared/table/base/rolls/roll-fields'
import { rollFields, rollOccult, type RollFields } from '../dice/dice'
import { withPool } from '../lines'
import { moveSpell, recount, settle } from './shaping'
import { checkInitiated, knows, sorcerers } from '../sheet'
import { outcomeOfSpell } from './spell-lines'
import { beingShaped, motesDrained, motesFaded, shapingEnded, spellAfter, spells } from './spells'

export function drainOf(successes: number, known: boolean): Sum {
  return sum(
    term('Successes', successes),
    ifAny('Spell not known: halved', known ? 0 : -Math.ceil(successes / 2)),
  )
}

function tellCounter(
  { spell: id, by, ...roll }: RollFields & { spell: string; by: string },
  telling: Telling,
): Told {
  const spell = telling.after.find(spells, id)
  const counterer = sorcerers.find(telling.after, by)
  const rolled = telling.first(diceRolled)?.data.successes
  const lost = telling.first(turnLost)
  const failed = failedRoll(telling)
  const verb = lost ? 'shatters' : failed ? 'tries to counter' : 'counters'
  const sentence = say`${telling.name(by)} ${verb} ${telling.title(id)}.`
  if (!spell || !counterer || !rolled) return { sentence }
  const told = {
    sentence,
    detail: lost && `${telling.label(lost.character)} ${describeLostTurn(lost.data.rounds)}`,
    outcome: failed ?? outcomeOfSpell(spell, telling.after),
    sums: [shownSum('Motes drained', drainOf(total(rolled), knows(counterer, spell.name)))],
  }
  return withPool(told, telling, roll)
}

export const counterSpell = defineCommand({
  type: 'spell.counter',
  summary: 'Rolls countermagic against a spell that is being shaped within short range.',
  fields: { spell: id, by: id, ...rollFields },
  check: (roll) => checkThrow(roll),
  subject: (command) => command.spell,
  involves: (command) => [command.by],
  players: {
    hear: 'whole',
    // A shattered spell keeps its word, "Countered". Its bare outcome is "Failed", which would read as the counter's.
    outline(command, { whole }) {
      const { sentence, outcome } = tellCounter(command, whole)
      return { sentence, outcome: whole.first(turnLost) ? outcome : bareOutcome(outcome) }
    },
    maySend: (seat, { by }) => seat.own(by),
    actor: 'by',
  },
  decide(decision, command) {
    const spell = decision.world.need(spells, command.spell)
    const counterer = sorcerers.need(decision.world, command.by)
    moveSpell(decision, spell, { type: 'counter', drain: 0 })
    if (counterer.id === spell.character)
      decision.breach(
        'own-spell',
        'Countermagic is for another sorcerer’s spell. Abort this one instead.',
        'by',
      )
    checkInitiated(decision, counterer, spell.circle, 'by')
    takeAction(decision, counterer, 'opposed')
    const { successes } = rollOccult(decision, counterer, command, {
      purpose: 'Countermagic',
      source: spell.id,
    })
    const next = moveSpell(decision, spell, {
      type: 'counter',
      drain: total(drainOf(successes, knows(counterer, spell.name))),
    })
    decision.emit(motesDrained.of(spell.character, { spell: spell.id, by: next.context.motes - spell.motes }))
    settle(decision, spell.id, next)
    if (next.value !== 'countered') return
    const { acted } = sorcerers.need(decision.world, spell.character).play
    decision.emit(turnLost.of(spell.character, { rounds: acted === 'shaped' ? 2 : 1 }))
  },
  tell: tellCounter,
})

export const setCrash = defineCommand({
  type: 'crash.set',
  summary: 'Puts a sorcerer in Initiative Crash, or takes her out of it, which can complete a spell.',
  fields: { character: id, crashed: z.boolean().default(false) },
  subject: (command) => command.character,
  players: { hear: 'whole', outline: 'sentence', maySend: false },
  decide(decision, { character, crashed }) {
    decision.emit(crashChanged.of(sorcerers.need(decision.world, character).id, { crashed }))
    recount(decision, character)
  },
  tell({ character, crashed }, telling) {
    const cast = telling.first(shapingEnded)?.data.spell
    const who = telling.name(character)
    if (crashed)
      return {
        sentence: say`${who} is crashed.`,
        detail: 'Spells cost 3 more motes, and return no Willpower',
      }
    if (!cast) return { sentence: say`${who} recovers from Crash.` }
    return {
      sentence: say`${who} recovers from Crash and casts ${telling.title(cast)}.`,
      outcome: { text: 'Cast', result: 'succeeded' },
    }
  },
})

export const afterRound = on(roundEnded, (decision, ending) => {
  for (const spell of beingShaped(decision.world)) {
    const next = endsFor(ending, spell.character) && spellAfter(spell, decision.world, { type: 'endRound' })
    if (!next) continue
    decision.emit(motesFaded.of(spell.character, { spell: spell.id, by: next.context.motes - spell.motes }))
    settle(decision, spell.id, next)
  }
  for (const { id, play } of sorcerers.all(decision.world)) {
    if (endsFor(ending, id) && (play.acted || play.reeling > 0))
      decision.emit(actionRegained.of(id, { rounds: 1 }))
  }
})

/** A lost turn does not carry into the next scene. */
export const afterScene = on(sceneEnded, (decision, ending) => {
  for (const { id, play } of sorcerers.all(decision.world)) {
    if (endsFor(ending, id) && (play.acted || play.reeling > 0))
      decision.emit(actionRegained.of(id, { rounds: play.reeling }))
  }
})
