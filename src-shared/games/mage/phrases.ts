import type { RawCall } from '@shared/ledger/input/validation'
import type { Acting, Phrases, Phrasing } from '@shared/table/base/declaring/phrases'
import { amountFrom, countFrom } from '@shared/table/base/phrases/amounts'
import {
  addedWordsFrom,
  difficultyFrom,
  rollVerb,
  willpowerFrom,
} from '@shared/table/base/phrases/roll-words'
import { isNumber } from '@shared/table/base/phrases/tokens'
import { unreadable, type Words } from '@shared/table/base/phrases/words'
import { casts, nextMoves } from './casting/casts'
import { castersOf } from './concert/concert'
import type { Design, Rote } from './design/design'
import { designFrom, lastingFrom, mannerFrom, ratedSpheres } from './design/design-words'
import { inScene } from './design/in-scene'
import { surroundingsOf } from './design/surroundings'
import { joining } from './concert/joining'
import { resisting } from './resistance/resisting-words'
import { mages, type Mage } from './sheet'
import { describeSpheres, sphereLevels, sphereName, sphereNames } from './spheres'
import { instrumentsFrom, wonderFrom } from './items/cast-words'
import { wondersAtHand } from './items/wonders'
import { damageKindFrom } from '@shared/table/features/health/phrases'
import type { RollFields } from './design/intent'
import { purposeFrom } from './design/purpose-words'

const mageOf = ({ world, character }: Acting): Mage => mages.need(world, character.id)

function rollFrom(words: Words, context: Acting, type: string): Partial<RollFields> {
  const added = addedWordsFrom(words, context, 'mage', { type })
  if (words.phrase(/botch(?:e[ds])?|\d+(?:s| success(?:es)?)/))
    throw unreadable('A cast is read from its faces, as in “7 4 0”, and not from a total.')
  if (difficultyFrom(words) !== undefined)
    throw unreadable('A cast works out its own difficulty. To change it, add a modifier such as “-1”.')
  const quintessence = words.number(/q(\d+)/) ?? amountFrom(words, /^q(uint(essence)?)?$/) ?? 0
  const willpower = willpowerFrom(words) ?? false
  if (quintessence > 0) words.phrase(/spends?/)
  return { willpower, quintessence, ...added, dice: words.faces() }
}

/** Lays the rest of the line over what is `known` of a cast, and then the scene, as the form does. */
function castOf(
  words: Words,
  context: Acting,
  usualName: string,
  known: Partial<Design>,
  wonder?: string,
): RawCall {
  const purpose = purposeFrom(words, context, known)
  const modifiers = [...(known.modifiers ?? []), ...instrumentsFrom(words, context)]
  const design = designFrom(words, { ...purpose, modifiers })
  const effect = words.quoted() ?? usualName
  const roll = rollFrom(words, context, 'cast.begin')
  // A ritual's first roll is not due yet, so it is made only if dice are given.
  const isWaiting = design.intervalDays && !roll.dice
  return {
    type: 'cast.begin',
    character: context.character.id,
    effect,
    wonder,
    ...design,
    ...inScene(design, surroundingsOf(context.world)),
    roll: isWaiting ? undefined : roll,
  }
}

const castVerb = /^cast(s|ing)?$/
const openingRollVerb = new RegExp(`^${rollVerb.source}`)

/** `Forces 3/Prime 2 vulgar -1`, `data 2 2 targets damage`. */
const bySpheres: Phrasing<Acting> = {
  keyword: 'casts',
  read(words, context) {
    const { names } = mageOf(context).sheet
    const [isRolled, isCast] = [words.phrase(openingRollVerb), words.next(castVerb)]
    const wonder = wonderFrom(words, context)?.id
    const [manner, duration] = [mannerFrom(words), lastingFrom(words)]
    const spheres = ratedSpheres(words, (sphere) => [sphereName(sphere, names), sphereNames[sphere]])
    if (!spheres && isCast) throw unreadable('Name a rote, or the Spheres with their dots, as in “forces 3”.')
    // `roll forces 7 4 0` is a plain roll of that Sphere.
    if (!spheres || (isRolled && !manner && sphereLevels(spheres).length < 2)) return undefined
    return castOf(words, context, describeSpheres(spheres, names), { spheres, manner, duration }, wonder)
  },
  completions(context) {
    const { spheres, names } = mageOf(context).sheet
    return sphereLevels(spheres).map(([sphere]) => sphereName(sphere, names))
  },
}

/** Her own, and those of the Wonders that she can cast with. */
function rotesAtHand(context: Acting): (Rote & { wonder?: string })[] {
  const inWonders = wondersAtHand(context.world, context.character).flatMap(({ id, figures }) =>
    figures.rotes.map((rote) => ({ ...rote, wonder: id })),
  )
  return [...mageOf(context).sheet.rotes, ...inWonders]
}

/** `ward`, `casts ward for a day`. */
const byRote: Phrasing<Acting> = {
  keyword: 'casts',
  read(words, context) {
    // "Roll" belongs first to her traits and saved rolls.
    if (words.phrase(openingRollVerb)) words.rank--
    if (castVerb.test(words.first) && words.choose([true, false])) words.next(castVerb)
    const named = wonderFrom(words, context)?.id
    const rotes = rotesAtHand(context).filter(({ wonder = named }) => wonder === named || !named)
    const rote = words.nameAnywhere(rotes, ({ name }) => name)
    if (!rote) return undefined
    const { name, wonder = named, ...saved } = rote
    const [manner = saved.manner, duration = saved.duration] = [mannerFrom(words), lastingFrom(words)]
    return castOf(words, context, name, { ...saved, manner, duration }, wonder)
  },
  completions: (context) => rotesAtHand(context).map(({ name }) => name),
}

/** `7 4 0`, `again`, `again ward wp`. With its name and no "again", the line could as well begin another cast. */
const nextRoll: Phrasing<Acting> = {
  keyword: 'again',
  read(words, context) {
    const { id, name } = context.character
    const isSaid = words.phrase(/^(?:rolls? )?again/) !== undefined
    const open = context.world
      .all(casts)
      .filter((cast) => nextMoves(cast.status).includes('roll') && castersOf(cast).includes(id))
    const effectOf = ({ effect }: { effect: string }): string => effect
    const named = words.name(open, effectOf)
    if (!isSaid && !named) {
      if (!words.hasPastedFaces && !isNumber(words.first)) return undefined
      // Other words before pasted faces more likely belong to another kind of roll.
      if (/^\p{L}/u.test(words.first)) words.rank--
    }
    const cast = named ?? words.which(open, effectOf)
    if (!cast) throw unreadable(`${name} has no cast waiting for a roll.`)
    const character = cast.character === id ? undefined : id
    return { type: 'cast.roll', cast: cast.id, character, ...rollFrom(words, context, 'cast.roll') }
  },
  completions: () => ['again'],
}

/** `backlash 3 aggravated`. */
const backlashWound: Phrasing<Acting> = {
  read(words, { character }) {
    const kind = words.phrase(/(?:takes? )?(?:from )?(?:a |the )?backlash/) && damageKindFrom(words)
    if (!kind) return undefined
    words.next(/^takes?$/)
    const level = countFrom(words)
    const wound = { result: 'bashing', damageKind: kind, wounds: true, level, asRolled: level === undefined }
    return { type: 'backlash.record', character: character.id, ...wound, label: words.quoted() }
  },
}

export const phrases: Phrases = {
  forCharacter: [byRote, bySpheres, nextRoll, joining, resisting, backlashWound],
  examples: [
    'ana dex+firearms at 7',
    'all per+alert',
    'ana takes 3 lethal',
    'ana forces 3 vulgar 7 4 0',
    'ana ward',
  ],
}
