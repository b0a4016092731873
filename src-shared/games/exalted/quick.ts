import type { World } from '@shared/ledger/model/world'
import type { RawCall } from '@shared/ledger/input/validation'
import { either, unreadable, type QuickRules, type Words } from '@shared/table/quick-entry/words'
import type { Sorcerer } from './sheet'
import { allSpells, type KnownSpell } from './spells/spellbook'
import { beingShaped } from './spells/spells'
import { nextMoves, workings, type Working } from './workings/workings'

/** `6s` is a total of six successes, `2b` two bonus dice and `-2b` a penalty. Bare numbers are faces. */
function rollFrom(words: Words): object {
  const total = words.any(/^(\d+)s$/)?.[1]
  return {
    willpower: words.willpower(),
    botch: words.any(/^botch(ed)?$/) !== undefined,
    bonusDice: Number(words.any(/^([+-]?\d+)b$/)?.[1] ?? 0),
    successes: total === undefined ? undefined : Number(total),
    dice: words.faces(),
  }
}

/** A line has no room for a cost, so only spells whose cost is remembered. */
function costed(world: World, sorcerer: Sorcerer): KnownSpell[] {
  return allSpells(world, sorcerer).filter(({ motes, ritual }) => motes !== undefined || ritual)
}

function underWay(world: World, sorcerer: Sorcerer): Working[] {
  return world
    .all(workings)
    .filter((working) => working.character === sorcerer.id && nextMoves(working).includes('roll'))
}

/** Spells and workings are weighed together, so that a word that begins one of each is refused. */
function deedsOf(world: World, sorcerer: Sorcerer): { name: string; call(words: Words): RawCall }[] {
  return [
    ...costed(world, sorcerer).map(({ name, ritual }) => ({
      name,
      call: (words: Words) => ({
        type: 'spell.begin',
        character: sorcerer.id,
        name,
        roll: ritual ? undefined : rollFrom(words),
      }),
    })),
    ...underWay(world, sorcerer).map(({ id, intention }) => ({
      name: intention,
      call: (words: Words) => ({ type: 'working.roll', working: id, ...rollFrom(words) }),
    })),
  ]
}

/** The spell needs naming only when others are shaping more than one. */
function countermagic(words: Words, sorcerer: Sorcerer, world: World): RawCall {
  const targets = beingShaped(world).filter(({ character }) => character !== sorcerer.id)
  if (targets.length === 0) throw unreadable('Nobody else is shaping a spell.')
  const spell = words.name(targets, ({ name }) => name) ?? (targets.length === 1 ? targets[0] : undefined)
  if (!spell) throw unreadable(`Say which spell: ${either(targets.map(({ name }) => name))}.`)
  return { type: 'spell.counter', spell: spell.id, by: sorcerer.id, ...rollFrom(words) }
}

export const quick: QuickRules = {
  read(words, sorcerer: Sorcerer, world) {
    if (words.next(/^(again|shapes?)$/) || /^(\d+s?|[+-]?\d+b)$/.test(words.first)) {
      const spell = beingShaped(world).find(({ character }) => character === sorcerer.id)
      if (!spell) throw unreadable(`${sorcerer.name} is not shaping a spell.`)
      return { type: 'spell.shape', spell: spell.id, ...rollFrom(words) }
    }
    if (words.next(/^counters?$/)) return countermagic(words, sorcerer, world)
    const deed = words.name(deedsOf(world, sorcerer), ({ name }) => name)
    return deed?.call(words)
  },
  vocabulary: (sorcerer: Sorcerer, world) => [
    ...deedsOf(world, sorcerer).map(({ name }) => name),
    'again',
    'counter',
  ],
}
