import { pick } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand, type Given } from '@shared/ledger/deciding/command-types'
import { aidId, id, name, whole } from '@shared/ledger/input/fields'
import type { Stage } from '@shared/ledger/deciding/machines'
import { Refusal } from '@shared/ledger/model/refusal'
import { say } from '@shared/ledger/wording/telling'
import { joined } from '@shared/ledger/wording/words'
import type { Decision } from '@shared/ledger/deciding/decision'
import { today } from '@shared/table/base/campaign/campaign-state'
import { checkActive } from '@shared/table/base/characters/characters'
import { passDays } from '@shared/table/base/time/clock'
import { changePool, poolValue } from '@shared/table/base/pools/pools'
import { takeAction } from './actions'
import { checkThrow } from '@shared/table/base/rolls/roll-fields'
import { firstRoll, rollFields, rollOccult, type RollFields } from '../dice/dice'
import { mostWillpower } from '../dice/tricks'
import { withPool } from '../lines'
import type { ShapingEvent, shapingMachine } from './shaping.machine'
import { checkInitiated, sorcerers, spellFacts, type Sorcerer } from '../sheet'
import { checkCanWorkSorcery } from '../able'
import { tellBegin, tellOnSpell } from './spell-lines'
import { isSummoning, spellKey } from './catalogue'
import { takeBanked } from './rituals'
import { campaignRules } from '../rules'
import { beingSummoned } from '../summoning/binding'
import { keepsKnownCost, lookUp, noteCost, statedFacts } from './spellbook'
import {
  beingShaped,
  effectEnded,
  motesDispersed,
  motesGathered,
  needCast,
  refundCapped,
  shapingEnded,
  spellAfter,
  spellBegun,
  spells,
  type Declared,
  type Spell,
} from './spells'
import type { Sender } from '@shared/ledger/deciding/command-sight'
import { items } from '@shared/table/features/items/items'
import { checkNotDown } from '@shared/table/features/health/hindrance'

type Shaped = Stage<typeof shapingMachine>

/**
 * Takes the machine's transition, or refuses in the spell's own words. It emits nothing, so a command can try a move of
 * no motes first, and be refused before any dice are thrown.
 */
export function moveSpell(decision: Decision, spell: Spell, event: ShapingEvent): Shaped {
  const next = spellAfter(spell, decision.world, event)
  if (next) return next
  const kind =
    spell.baseCost === null ? 'is a Ritual spell, and takes no motes' : 'is cast by gathering its motes'
  throw new Refusal(
    'state',
    `“${spell.name}” ${spell.status === 'shaping' ? kind : `is already ${spell.status}`}.`,
    'spell',
  )
}

/** A duration that the table has noted overrules the catalogue. */
function summons({ name, duration }: Spell): boolean {
  return duration ? duration === 'summoning' : isSummoning(name)
}

/** Records the end of a shaping, where the machine has reached one. */
export function settle(decision: Decision, id: string, { value: status, context }: Shaped): void {
  if (status === 'shaping') return
  const spell = decision.world.need(spells, id)
  const caster = sorcerers.need(decision.world, spell.character)
  const { crashed } = caster.play
  if (context.motes !== spell.motes)
    decision.emit(motesDispersed.of(caster.id, { spell: id, by: context.motes - spell.motes }))
  decision.emit(shapingEnded.of(caster.id, { spell: id, status, crashed }))
  if (status === 'cast' && summons(spell) && campaignRules(decision.world).summoningLeadsToBinding)
    decision.emit(beingSummoned.of(caster.id, { spell: id }))
  if (status !== 'cast' || crashed || spell.willpower === 0) return
  if (poolValue(caster, 'willpower') >= mostWillpower)
    decision.emit(refundCapped.of(caster.id, { spell: id }))
  else
    changePool(decision, caster.id, { pool: 'willpower', by: 1, reason: 'Returned by a casting', source: id })
}

/** Casts whatever she is shaping, if its cost is met as things now stand. */
export function recount(decision: Decision, character: string): void {
  for (const spell of beingShaped(decision.world, character)) {
    const next = spellAfter(spell, decision.world, { type: 'recount' })
    if (next) settle(decision, spell.id, next)
  }
}

function gather(decision: Decision, spell: Spell, motes: number): void {
  const next = moveSpell(decision, spell, { type: 'gather', motes })
  decision.emit(motesGathered.of(spell.character, { spell: spell.id, by: motes }))
  settle(decision, spell.id, next)
}

function shape(decision: Decision, id: string, roll: RollFields): void {
  const spell = decision.world.need(spells, id)
  const caster = sorcerers.need(decision.world, spell.character)
  moveSpell(decision, spell, { type: 'gather', motes: 0 })
  takeAction(decision, caster, 'shaped')
  gather(decision, spell, rollOccult(decision, caster, roll, { purpose: 'Shaping', source: id }).successes)
}

const factNames = Object.keys(spellFacts) as (keyof typeof spellFacts)[]

const beginFields = {
  id: id.optional(),
  character: id,
  name,
  ...spellFacts,
  lookedUp: z
    .strictObject(spellFacts)
    .optional()
    .describe('What the campaign knew of the spell. The app records it, so that the casting keeps its cost.'),
  roll: firstRoll,
}
type SpellBeginning = Given<typeof beginFields>

/** What is typed beats what is remembered, and is remembered in its turn. */
function declare(decision: Decision, caster: Sorcerer, command: SpellBeginning): Declared {
  const { name } = command
  const typed = statedFacts(pick(command, factNames))
  const known = decision.meant(command, 'lookedUp', () =>
    pick(lookUp(decision.world, name, caster), factNames),
  )
  const { circle, motes, ritual, willpower = 0, days = 0, duration } = { ...known, ...typed }
  const baseCost = ritual ? null : motes
  if (!circle) throw new Refusal('input', `“${name}” is not in the catalogue. Give its circle.`, 'circle')
  if (baseCost === undefined)
    throw new Refusal(
      'input',
      `The cost of “${name}” is not known yet. Give its motes${decision.isFromSeat ? '' : ' once, and the campaign remembers'}.`,
      'motes',
    )
  if (Object.keys(typed).length > 0) noteCost(decision, caster.id, { name, ...typed })
  return { name, circle, baseCost, willpower, days: ritual ? days : 0, ...(duration && { duration }) }
}

function ownsSpell(seat: Sender, { spell }: { spell: string }): void {
  seat.own(seat.see(spells, spell).character)
}

export const beginSpell = defineCommand({
  type: 'spell.begin',
  summary:
    'Begins shaping a spell, with or without its first roll. A cost that is left out is the one last typed.',
  fields: beginFields,
  check({ ritual, motes, roll }) {
    if (ritual && (motes || roll))
      throw new Refusal('input', 'A Ritual spell takes no motes and no roll.', motes ? 'motes' : 'roll')
    checkThrow(roll, 'roll.')
  },
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [command.character],
  meant: { lookedUp: ({ character, name }) => [character, spellKey(name)] },
  players: {
    hear: 'whole',
    outline: 'sentence',
    maySend(seat, command) {
      seat.own(command.character)
      keepsKnownCost(seat, command.character, pick(command, ['name', ...factNames]))
    },
  },
  decide(decision, command) {
    const caster = sorcerers.need(decision.world, command.character)
    const declared = declare(decision, caster, command)
    checkActive(decision, caster)
    checkNotDown(decision, caster)
    checkInitiated(decision, caster, declared.circle, 'circle')
    for (const other of beingShaped(decision.world, caster.id))
      settle(decision, other.id, moveSpell(decision, other, { type: 'abort' }))
    decision.emit(spellBegun.of(caster.id, { spell: command.id, ...declared }))
    changePool(decision, caster.id, {
      pool: 'willpower',
      by: -declared.willpower,
      reason: 'Began a spell',
      source: command.id,
    })
    if (command.roll) shape(decision, command.id, command.roll)
    else recount(decision, caster.id)
  },
  tell: tellBegin,
})

export const shapeSpell = defineCommand({
  type: 'spell.shape',
  summary: 'Rolls Intelligence + Occult for a spell’s motes.',
  fields: { spell: id, ...rollFields },
  check: (roll) => checkThrow(roll),
  subject: (command) => command.spell,
  players: { hear: 'whole', outline: 'sentence', maySend: ownsSpell },
  decide: (decision, command) => shape(decision, command.spell, command),
  tell: (command, telling) => withPool(tellOnSpell(command.spell, telling, 'shapes'), telling, command),
})

export const gatherMotes = defineCommand({
  type: 'spell.gather',
  summary: 'Adds motes from a shaping ritual. They count as gained this round.',
  fields: {
    spell: id,
    motes: whole(1, 1000),
    from: aidId.optional().describe('A `ritual` item, out of whose store they come.'),
    label: name.optional().describe('The shaping ritual, where it is no item.'),
  },
  subject: (command) => command.spell,
  involves: (command) => [command.from],
  players: {
    hear: 'whole',
    outline: 'sentence',
    maySend(seat, command) {
      const { character } = seat.see(spells, command.spell)
      seat.own(character)
      const isHers = command.from !== undefined && seat.see(items, command.from).character === character
      seat.only(isHers, 'A player gathers motes only from her own shaping ritual.', 'from')
    },
  },
  decide(decision, command) {
    const spell = decision.world.need(spells, command.spell)
    checkCanWorkSorcery(decision, decision.world, spell.character)
    moveSpell(decision, spell, { type: 'gather', motes: 0 })
    if (command.from) takeBanked(decision, spell.character, command.from, command.motes)
    gather(decision, spell, command.motes)
  },
  tell({ spell, from, label }, telling) {
    const told = tellOnSpell(spell, telling, 'draws motes into')
    const bank = from ? telling.asLeft(items, from) : undefined
    const source = bank && `From ${bank.fields.name}, which has ${bank.holds} left`
    return { ...told, detail: joined(source ?? label ?? 'By a shaping ritual', told.detail) }
  },
})

export const completeRitual = defineCommand({
  type: 'spell.complete',
  summary: 'Casts a Ritual spell, moving the game date on if its days have not yet passed.',
  fields: { spell: id },
  subject: (command) => command.spell,
  players: { hear: 'whole', outline: 'sentence', maySend: false },
  decide(decision, command) {
    const spell = decision.world.need(spells, command.spell)
    const next = moveSpell(decision, spell, { type: 'complete' })
    passDays(decision, spell.begunOn + spell.days - today(decision.world))
    checkCanWorkSorcery(decision, decision.world, spell.character)
    settle(decision, spell.id, next)
  },
  tell: ({ spell }, telling) => tellOnSpell(spell, telling, 'completes'),
})

export const abortSpell = defineCommand({
  type: 'spell.abort',
  summary: 'Stops shaping a spell. Its motes and Willpower are lost.',
  fields: { spell: id },
  subject: (command) => command.spell,
  players: { hear: 'whole', outline: 'sentence', maySend: ownsSpell },
  decide: (decision, { spell }) =>
    settle(decision, spell, moveSpell(decision, decision.world.need(spells, spell), { type: 'abort' })),
  tell: ({ spell }, telling) => tellOnSpell(spell, telling, 'aborts'),
})

export const endSpell = defineCommand({
  type: 'spell.end',
  summary: 'Marks a cast spell as no longer in effect, or lets a summoned being go unbound.',
  fields: { spell: id },
  subject: (command) => command.spell,
  players: { hear: 'whole', outline: 'sentence', maySend: false },
  decide: (decision, { spell }) =>
    decision.emit(
      effectEnded.of(needCast(decision.world, spell, 'spell').character, { spell, ended: 'ended' }),
    ),
  tell: ({ spell }, telling) => ({ sentence: say`${telling.title(spell)} ends.` }),
})
