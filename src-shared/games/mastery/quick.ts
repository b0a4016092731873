import type { World } from '@shared/ledger/model/world'
import { either, unreadable, type QuickRules, type Words } from '@shared/table/quick-entry/words'
import { readRating, sidesOfDie } from './ratings/scale'
import { heroes, named, type Hero } from './sheet'
import type { SideDraft } from './contests/side'
import { activeKinds } from './vocabulary'

type Base = [name: string, picks: SideDraft]

/** An ability names its sphere, and a sphere on its own is used with its first ability. */
function basesOf({ sheet }: Hero): Base[] {
  const rated = Object.keys(sheet.ratings).flatMap((trait): Base[] => {
    const sphere = named(sheet.spheres, trait)
    const abilities = sphere?.kind === 'ability' ? sphere.abilities : []
    return [
      [trait, { trait, ability: abilities[0] }],
      ...abilities.map((ability): Base => [ability, { trait, ability }]),
    ]
  })
  const active = Object.entries(sheet.items).filter(([, { kind }]) => activeKinds.includes(kind))
  return [...rated, ...active.map(([trait]): Base => [trait, { trait }])]
}

const baseNames = (hero: Hero): string[] => basesOf(hero).map(([name]) => name)

function sideOf(words: Words, hero: Hero): SideDraft | undefined {
  const base = words.name(basesOf(hero), ([name]) => name)
  return base && { character: hero.id, ...base[1] }
}

/** A rating, or a hero and something on that hero's sheet. */
function resistance(words: Words, world: World): SideDraft {
  const base = readRating(words.first)
  if (base !== undefined && words.next(/./)) return { base }
  const inPlay = heroes.all(world).filter(({ retired }) => !retired)
  const foe = words.name(inPlay, ({ name }) => name) ?? words.nameWord(inPlay, ({ name }) => name)
  if (!foe) throw unreadable('Say who or what resists, as in “vs 17”, “vs 5w” or a name.')
  const side = sideOf(words, foe)
  if (side) return side
  throw unreadable(`Say what ${foe.name} resists with: ${either(baseNames(foe)) || 'the sheet is empty'}.`)
}

export const quick: QuickRules = {
  read(words, hero: Hero, world) {
    const first = sideOf(words, hero)
    if (!first) return undefined
    const sides = words.next(/^(vs?\.?|against)$/) ? [first, resistance(words, world)] : [first]
    const faces = words.faces(sidesOfDie) ?? []
    if (faces.length > sides.length)
      throw unreadable('A contest takes one die a side. Put “vs” before the resistance.')
    return {
      type: 'contest.roll',
      label: words.quoted(),
      sides: sides.map((side, index) => ({ ...side, die: faces[index] })),
    }
  },
  vocabulary: baseNames,
}
