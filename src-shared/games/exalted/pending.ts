import type { RawCall } from '@shared/ledger/input/validation'
import { total } from '@shared/ledger/model/sum'
import { counted } from '@shared/ledger/wording/words'
import type { World } from '@shared/ledger/model/world'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { likeliestOpponent } from '@shared/table/base/characters/characters'
import { callOf, type Action, type Appointment, type PendingItem } from '@shared/table/base/declaring/pending'
import { poolValue } from '@shared/table/base/pools/pools'
import { distortionTerminus } from './distortions/distortion.machine'
import {
  distortionAfter,
  distortionDifficulty,
  distortions,
  type Distortion,
} from './distortions/distortions'
import { describeWait } from './lines'
import type { ShapingEvent } from './spells/shaping.machine'
import { charmsInUse } from './charms/in-use'
import { isInitiated, sorcerers } from './sheet'
import { beingShaped, costOf, isInEffect, spellAfter, spells, type Spell } from './spells/spells'
import { goalOf, isLastChance, priceOf } from './workings/terms'
import { nextMoves, workings } from './workings/workings'
import { abortSpell, completeRitual, endSpell, gatherMotes, shapeSpell } from './spells/shaping'
import { banksOf, usefulDraw } from './spells/rituals'
import { bindingItems } from './summoning/binding-items'
import { counterSpell } from './spells/combat'
import { beginWorking, missInterval, rollWorking } from './workings/working-intervals'
import { abandonDistortion, beginDistortion, rollDistortion } from './distortions/distorting'
import { complicateWorking, finalizeWorking } from './workings/working-endings'
import { endStory } from '@shared/table/base/time/clock'
import { consequenceOf, dueDay, refundOwed, unwritten, type Working } from './workings/working'

const nameOf = (world: World, id: string): string => sorcerers.find(world, id)?.name ?? 'Someone'

/** What ending the round would do to a spell. */
function roundForecast(spell: Spell, world: World): string {
  const next = spellAfter(spell, world, { type: 'endRound' })
  if (!next) return 'no motes yet'
  if (next.value === 'lost') return 'lost if the round ends now'
  const loss = spell.motes - next.context.motes
  return loss > 0 ? `loses ${loss} motes if the round ends now` : 'keeps its motes when the round ends'
}

/** Who opposes the spell, where there is anyone to. `spent` have had their attempt. */
function opponent(world: World, spell: Spell, spent: readonly string[] = []): string | undefined {
  return likeliestOpponent(
    world,
    sorcerers,
    [spell.character],
    (other) => isInitiated(other, spell.circle) && !spent.includes(other.id),
  )
}

/** The call behind Add motes. It draws on the first of her rituals that has motes banked, if one has. */
function gathering(spell: Spell, world: World): RawCall {
  const bank = banksOf(world, spell.character).find(({ holds }) => holds > 0)
  return callOf(gatherMotes, {
    spell: spell.id,
    from: bank?.id,
    motes: bank && usefulDraw(world, spell, bank),
  })
}

function spellActions(spell: Spell, world: World): Action[] {
  const offers: [ShapingEvent, Action][] = [
    [
      { type: 'gather', motes: 0 },
      { label: 'Shape', call: callOf(shapeSpell, { spell: spell.id }), form: true },
    ],
    [
      { type: 'complete' },
      { label: 'Complete', call: callOf(completeRitual, { spell: spell.id }), form: true },
    ],
    [
      { type: 'counter', drain: 0 },
      {
        label: 'Counter',
        purpose: 'counter',
        call: callOf(counterSpell, { spell: spell.id, by: opponent(world, spell) }),
        form: true,
      },
    ],
    [
      { type: 'gather', motes: 0 },
      { label: 'Add motes', call: gathering(spell, world), form: true },
    ],
    [{ type: 'abort' }, { label: 'Abort', call: callOf(abortSpell, { spell: spell.id }) }],
  ]
  return offers.filter(([event]) => spellAfter(spell, world, event)).map(([, action]) => action)
}

function spellItem(world: World, spell: Spell): PendingItem {
  const { id, character, name, circle } = spell
  const item = { key: `spell:${id}`, list: 'open', character, title: name } as const
  if (isInEffect(spell)) {
    const undoing = callOf(beginWorking, {
      intention: `Undo ${name}`,
      circle,
      ambition: 3,
      undoes: id,
      character: opponent(world, spell),
    })
    const distorting = callOf(beginDistortion, {
      spell: id,
      character: opponent(world, spell, spell.challengers),
    })
    return {
      ...item,
      detail: `${nameOf(world, character)} · in effect${spell.distorted ? ', distorted' : ''}`,
      actions: [
        { label: 'End', purpose: 'release', call: callOf(endSpell, { spell: id }) },
        { label: 'Distort', call: distorting, form: true },
        { label: 'Undo by a working', call: undoing, form: true },
      ],
    }
  }
  const cost = costOf(spell, world)
  const ahead =
    cost === null
      ? `Ritual, ready ${describeWait(spell.begunOn + spell.days - today(world))}`
      : roundForecast(spell, world)
  return {
    ...item,
    subject: id,
    detail: `${nameOf(world, character)} · ${ahead}`,
    tally: cost === null ? undefined : { made: spell.motes, of: cost },
    eachTurn: cost !== null,
    actions: spellActions(spell, world),
  }
}

function distortionItem(world: World, begun: Distortion): PendingItem {
  const { id: distortion, character, circle, progress, goal, rollsMade } = begun
  const roll = distortionAfter(begun, { type: 'roll', progress: 0, botch: false })
  return {
    key: `distortion:${distortion}`,
    list: 'open',
    character,
    subject: distortion,
    title: distortions.label(begun),
    detail: `${nameOf(world, character)} · ${counted(distortionTerminus - rollsMade, 'roll')} left, at ${total(distortionDifficulty(circle))}`,
    tally: { made: progress, of: goal },
    eachTurn: true,
    actions: [
      ...(roll ? [{ label: 'Roll', call: callOf(rollDistortion, { distortion }), form: true }] : []),
      ...(distortionAfter(begun, { type: 'abandon' })
        ? [{ label: 'Give up', call: callOf(abandonDistortion, { distortion }) }]
        : []),
    ],
  }
}

/** Both open a form, which says how far the date will move. */
function intervalActions(working: string): Action[] {
  return [
    { label: 'Roll', call: callOf(rollWorking, { working }), form: true },
    { label: 'Miss it', call: callOf(missInterval, { working }), form: true },
  ]
}

function describeRoll(working: Working): string {
  return isLastChance(working, working.rollsMade)
    ? 'last chance'
    : `roll ${working.rollsMade + 1} of ${working.terminus}`
}

function workingItems(world: World, working: Working): PendingItem[] {
  const { id, character, intention } = working
  const sorcerer = sorcerers.find(world, character)
  const who = nameOf(world, character)
  const moves = nextMoves(working)
  const items: PendingItem[] = []
  const owe = (key: string, title: string, detail: string, actions: Action[], urgent = false): void =>
    void items.push({ key: `${key}:${id}`, list: 'owed', character, title, detail, actions, urgent })

  if (moves.includes('roll')) {
    const wait = dueDay(working) - today(world)
    const due = `${describeRoll(working)}, due ${describeWait(wait)}`
    const tally = { made: working.progress, of: goalOf(working) }
    items.push({
      key: `working:${id}`,
      list: 'open',
      character,
      subject: id,
      title: intention,
      detail: `${who} · ${due}`,
      tally,
      actions: intervalActions(id),
    })
    if (wait <= 0)
      owe(
        'interval',
        'An interval is due',
        `${intention}: ${due}, on ${dateOn(world, dueDay(working)).text}.`,
        intervalActions(id),
      )
  }
  if (moves.includes('finalize')) {
    const xp = total(priceOf(working))
    const detail = `${intention} has reached its goal. ${who} has ${sorcerer ? poolValue(sorcerer, 'xp') : 0} XP.`
    owe('price', `${xp} XP for a working`, detail, [
      { label: `Pay ${xp} XP`, call: callOf(finalizeWorking, { working: id }) },
      ...(sorcerer && poolValue(sorcerer, 'exaltXp') >= xp
        ? [{ label: 'Pay with Exalt XP', call: callOf(finalizeWorking, { working: id, pool: 'exaltXp' }) }]
        : []),
    ])
  }
  const owed = unwritten(working)
  if (owed > 0) {
    const what = consequenceOf(working)
    const write = { label: 'Write it', call: callOf(complicateWorking, { working: id }), form: true }
    owe(
      'botch',
      owed === 1 ? `A ${what}` : counted(owed, what),
      `${intention} took ${counted(working.botches, 'botch', 'botches')}.`,
      [write],
      true,
    )
  }
  if (refundOwed(working) > 0)
    owe(
      'refund',
      `${working.paid} XP back to ${who}`,
      `${intention} was neutralized. The XP returns when the story ends.`,
      [{ label: 'End the story', call: callOf(endStory, {}), form: true }],
    )
  return items
}

export function pending(world: World): PendingItem[] {
  return [
    ...world.all(spells).flatMap((spell) => (spell.binding ? [] : spellItem(world, spell))),
    ...bindingItems(world),
    ...world.all(distortions).map((distortion) => distortionItem(world, distortion)),
    ...world.all(workings).flatMap((working) => workingItems(world, working)),
    ...charmsInUse(world),
  ]
}

export function agenda(world: World): Appointment[] {
  const rituals = beingShaped(world).filter((spell) => spell.days > 0)
  return [
    ...world
      .all(workings)
      .filter((working) => nextMoves(working).includes('roll'))
      .map((working) => ({
        key: `interval:${working.id}`,
        day: dueDay(working),
        title: working.intention,
        detail: `${nameOf(world, working.character)} · ${describeRoll(working)}`,
        actions: intervalActions(working.id),
      })),
    ...rituals.map((spell) => ({
      key: `ritual:${spell.id}`,
      day: spell.begunOn + spell.days,
      title: spell.name,
      detail: `${nameOf(world, spell.character)} · the Ritual is ready`,
      actions: spellActions(spell, world).filter(({ call }) => call.type !== 'spell.counter'),
    })),
  ]
}
