import type { World } from '@shared/ledger/model/world'
import { either, unreadable, type QuickRules, type Words } from '@shared/table/quick-entry/words'
import { casts, nextMoves } from './casting/casts'
import { castersOf } from './casting/concert'
import type { Rote } from './design/design'
import { inScene } from './design/in-scene'
import type { Mage } from './sheet'
import {
  allSpheres,
  describeSpheres,
  sphereLevels,
  sphereNames,
  type Manner,
  type Sphere,
  type Spheres,
} from './spheres'
import { surroundingsOf } from './design/surroundings'

const manners: [RegExp, Manner][] = [
  [/^co(in|incidental)?$/, 'coincidental'],
  [/^vul(g|gar)?$/, 'vulgar'],
  [/^wit(ness|nessed)?$/, 'witnessed'],
]

const labelOf = (item: Rote | Sphere): string => (typeof item === 'string' ? sphereNames[item] : item.name)

function rollFrom(words: Words): object {
  return {
    willpower: words.willpower(),
    quintessence: Number(words.any(/^q(\d+)$/)?.[1] ?? 0),
    dice: words.faces(),
  }
}

/** `forces 3 prime 2`, once the first Sphere's name is read. */
function spheresFrom(words: Words, first: Sphere): Spheres {
  const spheres: Spheres = {}
  for (let sphere: Sphere | undefined = first; sphere; sphere = words.name(allSpheres, labelOf)) {
    const level = words.next(/^\d+$/)
    if (!level) throw unreadable(`Say how many dots of ${sphereNames[sphere]}, as in “${sphere} 2”.`)
    spheres[sphere] = Number(level[0])
  }
  return spheres
}

function nextRoll(words: Words, mage: Mage, world: World): ReturnType<QuickRules['read']> {
  const open = world
    .all(casts)
    .filter((cast) => nextMoves(cast.status).includes('roll') && castersOf(cast).includes(mage.id))
  const named = words.name(open, ({ effect }) => effect)
  const [cast, another] = named ? [named] : open
  if (!cast) throw unreadable(`${mage.name} has no cast waiting for a roll.`)
  if (another) throw unreadable(`Say which cast, after “again”: ${either(open.map(({ effect }) => effect))}.`)
  return {
    type: 'cast.roll',
    cast: cast.id,
    character: cast.character === mage.id ? undefined : mage.id,
    ...rollFrom(words),
  }
}

export const quick: QuickRules = {
  read(words, mage: Mage, world) {
    if (words.next(/^again$/) || /^\d+$/.test(words.first)) return nextRoll(words, mage, world)
    const manner = manners.find(([pattern]) => words.left.length > 1 && words.any(pattern))?.[1]
    const opening = words.name([...mage.sheet.rotes, ...allSpheres], labelOf)
    if (!opening) return undefined
    const { name, ...saved }: Partial<Rote> =
      typeof opening === 'string' ? { spheres: spheresFrom(words, opening) } : opening
    return {
      type: 'cast.begin',
      character: mage.id,
      effect: words.quoted() ?? name ?? describeSpheres(saved.spheres ?? {}),
      ...saved,
      ...inScene({ ...saved, manner: manner ?? saved.manner }, surroundingsOf(world)),
      needed: words.valueAfter(/^needs?$/) ?? saved.needed,
      roll: rollFrom(words),
    }
  },
  vocabulary: ({ sheet }: Mage) => [
    ...sheet.rotes.map(labelOf),
    ...sphereLevels(sheet.spheres).map(([sphere]) => labelOf(sphere)),
    'again',
  ],
}
