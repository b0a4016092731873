import { z } from 'zod'
import { defineCommand } from '@shared/ledger/model/commands'
import { on } from '@shared/ledger/model/events'
import { id } from '@shared/ledger/input/fields'
import { ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import { say, shownSum } from '@shared/ledger/wording/telling'
import { endsFor, roundEnded, sceneEnded } from '@shared/table/time/clock'
import { diceRolled } from '@shared/table/rolls/rolls'
import { actionRegained, crashChanged, describeLostTurn, takeAction, turnLost } from './actions'
import { checkRollFields, rollFields, rollOccult } from '../dice/dice'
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

export const counterSpell = defineCommand({
  type: 'spell.counter',
  summary: 'Rolls countermagic against a spell that is being shaped within short range.',
  fields: { spell: id, by: id, ...rollFields },
  check: (roll) => checkRollFields(roll),
  subject: (command) => command.spell,
  involves: (command) => [command.by],
  decide(turn, command) {
    const spell = turn.world.need(spells, command.spell)
    const counterer = sorcerers.need(turn.world, command.by)
    moveSpell(turn, spell, { type: 'counter', drain: 0 })
    if (counterer.id === spell.character)
      turn.breach('own-spell', 'Countermagic is for another sorcerer’s spell. Abort this one instead.', 'by')
    checkInitiated(turn, counterer, spell.circle, 'by')
    takeAction(turn, counterer, 'opposed')
    const { successes } = rollOccult(turn, counterer, command, { purpose: 'Countermagic', source: spell.id })
    const next = moveSpell(turn, spell, {
      type: 'counter',
      drain: total(drainOf(successes, knows(counterer, spell.name))),
    })
    turn.emit(motesDrained.of(spell.character, { spell: spell.id, by: next.context.motes - spell.motes }))
    settle(turn, spell.id, next)
    if (next.value !== 'countered') return
    const { acted } = sorcerers.need(turn.world, spell.character).play
    turn.emit(turnLost.of(spell.character, { rounds: acted === 'shaped' ? 2 : 1 }))
  },
  tell({ spell: id, by, ...roll }, telling) {
    const spell = telling.after.find(spells, id)
    const counterer = sorcerers.find(telling.after, by)
    const rolled = telling.first(diceRolled)?.data.successes
    const lost = telling.first(turnLost)
    const sentence = say`${telling.name(by)} ${lost ? 'shatters' : 'counters'} ${telling.title(id)}.`
    if (!spell || !counterer || !rolled) return { sentence }
    const told = {
      sentence,
      detail: lost && `${telling.label(lost.character)} ${describeLostTurn(lost.data.rounds)}`,
      outcome: outcomeOfSpell(spell, telling.after),
      sums: [shownSum('Motes drained', drainOf(total(rolled), knows(counterer, spell.name)))],
    }
    return withPool(told, telling, roll)
  },
})

export const setCrash = defineCommand({
  type: 'crash.set',
  summary: 'Puts a sorcerer in Initiative Crash, or takes her out of it, which can complete a spell.',
  fields: { character: id, crashed: z.boolean().default(false) },
  subject: (command) => command.character,
  decide(turn, { character, crashed }) {
    turn.emit(crashChanged.of(sorcerers.need(turn.world, character).id, { crashed }))
    recount(turn, character)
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

export const afterRound = on(roundEnded, (turn, ending) => {
  for (const spell of beingShaped(turn.world)) {
    const next = endsFor(ending, spell.character) && spellAfter(spell, turn.world, { type: 'endRound' })
    if (!next) continue
    turn.emit(motesFaded.of(spell.character, { spell: spell.id, by: next.context.motes - spell.motes }))
    settle(turn, spell.id, next)
  }
  for (const { id, play } of sorcerers.all(turn.world)) {
    if (endsFor(ending, id) && (play.acted || play.reeling > 0))
      turn.emit(actionRegained.of(id, { rounds: 1 }))
  }
})

/** A lost turn belongs to its fight. */
export const afterScene = on(sceneEnded, (turn, ending) => {
  for (const { id, play } of sorcerers.all(turn.world)) {
    if (endsFor(ending, id) && (play.acted || play.reeling > 0))
      turn.emit(actionRegained.of(id, { rounds: play.reeling }))
  }
})
