import type { World } from '../ledger/world'
import { unreadable, type QuickRules, type Words } from '../table/quick-words'
import type { Sorcerer } from './sheet'
import { allSpells, type KnownSpell } from './spellbook'
import { beingShaped } from './spells'

/** `6s` is a total of six successes, and `2b` two bonus dice. Bare numbers are faces. */
function rollFrom(words: Words): object {
  const total = words.any(/^(\d+)s$/)?.[1]
  return {
    willpower: words.willpower(),
    botch: words.any(/^botch(ed)?$/) !== undefined,
    bonusDice: Number(words.any(/^(\d+)b$/)?.[1] ?? 0),
    successes: total === undefined ? undefined : Number(total),
    dice: words.faces(),
  }
}

/** A line has no room for a cost, so only spells whose cost is remembered. */
function costed(world: World, sorcerer: Sorcerer): KnownSpell[] {
  return allSpells(world, sorcerer).filter(({ motes, ritual }) => motes !== undefined || ritual)
}

export const quick: QuickRules = {
  read(words, sorcerer: Sorcerer, world) {
    if (words.next(/^(again|shapes?)$/) || /^\d+[sb]?$/.test(words.first)) {
      const spell = beingShaped(world).find(({ character }) => character === sorcerer.id)
      if (!spell) throw unreadable(`${sorcerer.name} is not shaping a spell.`)
      return { type: 'spell.shape', spell: spell.id, ...rollFrom(words) }
    }
    const spell = words.name(costed(world, sorcerer), ({ name }) => name)
    return (
      spell && {
        type: 'spell.begin',
        character: sorcerer.id,
        name: spell.name,
        roll: spell.ritual ? undefined : rollFrom(words),
      }
    )
  },
  vocabulary: (sorcerer: Sorcerer, world) => [...costed(world, sorcerer).map(({ name }) => name), 'again'],
}
