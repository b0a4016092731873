import { isEqual, uniq, uniqBy } from 'es-toolkit'
import type { RawCall } from '@shared/ledger/input/validation'
import { total } from '@shared/ledger/model/sum'
import { counted } from '@shared/ledger/wording/words'
import { asks, waitingOn, type Ask } from '../../asks/asks'
import { campaignState } from '../../campaign/campaign-state'
import type { Character } from '../../characters/characters'
import { partyOf } from '../../characters/party'
import { gameNamed } from '../../game'
import { openNight } from '../../nights/nights'
import type { PlainRollRules } from '../../rolls/plain-roll-rules'
import type { RollTerms } from '../../rolls/roll-fields'
import { describeTraits, diceFor, reckon } from '../../rolls/roll-pool'
import { savedRollCall, type SavingSheet } from '../../rolls/saved-rolls'
import { traitsOf, type Trait } from '../../traits/traits'
import type { LooseWords } from '../loose-words'
import { Ambiguity, either, unreadable } from '../words'
import { wholeName } from './people'
import type { Acting, AtTable, Phrasing } from './phrasing'
import {
  damageKindFrom,
  defined,
  difficultyFrom,
  rollOptionsFrom,
  rollVerb,
  takeApart,
  traitsFrom,
} from './roll-words'

type Rolling = AtTable & { character?: Character }

/** Her own game's, or else those of the campaign's first game that has plain rolls. */
export function rollRulesFor({ games, world, character }: Rolling): PlainRollRules | undefined {
  return [character?.game, ...campaignState.get(world).games]
    .map((name) => (name ? gameNamed(games, name).plainRoll : undefined))
    .find(Boolean)
}

export function traitsFor({ games, world }: AtTable, character?: Character<object>): Trait[] {
  const rules = character && gameNamed(games, character.game).traitRules
  return rules ? traitsOf(rules, world, character.sheet as object) : []
}

function kindFrom(words: LooseWords): Pick<RollTerms, 'kind' | 'damageKind'> {
  if (takeApart(words, /damage|dmg/)) return defined({ kind: 'damage', damageKind: damageKindFrom(words) })
  return takeApart(words, /soaks?/) ? { kind: 'soak' } : {}
}

const isNumber = (word: string): boolean => /^\d+$/.test(word)

/** A lone number beside traits may be meant as a difficulty, so it is a face only where the pool is one die. */
function checkLoneFace(context: Acting, roll: RollTerms, wasPasted: boolean): void {
  const rules = rollRulesFor(context)
  const pool = rules && diceFor(rules, context.world, { ...roll, character: context.character.id })
  if (roll.dice?.length === 1 && !wasPasted && pool !== undefined && pool > 1)
    throw unreadable(
      `This takes ${counted(pool, 'die', 'dice')}. Give all the faces, or say “at ${roll.dice[0]}” for a difficulty.`,
    )
}

/** What is rolled and how it fell. Undefined where nothing marks the words as a roll, unless `isRoll` says that they are. */
export function rollFrom(
  words: LooseWords,
  context: Rolling,
  isRoll: boolean,
  given: Pick<RollTerms, 'kind' | 'damageKind'> = kindFrom(words),
): RollTerms | undefined {
  const { world, character } = context
  const options = { ...given, ...rollOptionsFrom(words) }
  const counting = words.phrase(/(\d+)(?:d|d10| dice| die)|pool (?:of )?(\d+)|d10/)
  const [wasPasted, numbers] = [words.hasPastedFaces, words.left.filter(isNumber)]
  const lone = !counting && numbers.length === 1 ? Number(words.any(/^\d+$/)?.[0]) : undefined
  const faces = isRoll || options.kind || counting || words.left.some((word) => !isNumber(word))
  const thrown = faces ? words.faces() : undefined
  const spent = takeApart(words, /wp|willpower/)
  let traits = counting ? [] : traitsFrom(words, traitsFor(context, character))

  const isMarked = isRoll || options.kind !== undefined
  if (!isMarked && !counting && (traits.length === 0 || (traits.length === 1 && options.bonusDice)))
    return undefined
  if (!isRoll && traits.some(({ kind }) => kind === 'sphere') && numbers.length > 0) return undefined
  if (!isMarked && traits.every(({ kind }) => kind === 'sphere' || kind === 'willpower') && !counting)
    return undefined

  const hasPool = counting !== undefined || (lone !== undefined && traits.length === 0)
  const usual = options.kind === 'soak' ? 'Stamina' : spent && !options.kind && 'Willpower'
  const isUsual = !hasPool && traits.length === 0 && usual
  if (isUsual) traits = traitsFor(context, character).filter(({ usualName }) => usualName === usual)
  const willpower = (spent && !(isUsual && usual === 'Willpower')) || undefined

  if (character && traits.length > 0) {
    if (lone !== undefined && wasPasted) throw unreadable(`“${lone}” cannot be read here.`)
    const dice = thrown ?? (lone === undefined ? undefined : [lone || 10])
    const roll = defined({ ...options, traits: traits.map(({ name }) => name), willpower, dice })
    checkLoneFace({ ...context, character }, roll, wasPasted)
    return roll
  }
  const roll = defined({ ...options, willpower: spent || undefined, dice: thrown })
  if (hasPool) return { ...roll, pool: lone ?? Number(counting?.[1] ?? counting?.[2] ?? 1) }
  const rules = rollRulesFor(context)
  if (!thrown || !rules) {
    const [unread] = words.left
    if (unread !== undefined && character)
      throw unreadable(`${character.name} has no trait called “${unread}”.`)
    throw unreadable('Say how many dice, as in “roll 5”, or which traits, as in “dex+firearms”.')
  }
  // The faces are the whole pool, with whatever the other words add to it.
  const added = total(
    reckon({ breach: () => undefined }, rules, world, { ...roll, pool: thrown.length }).pool,
  )
  return { ...roll, pool: Math.max(1, 2 * thrown.length - added) }
}

function awaiting({ world, character }: Acting): Ask[] {
  return world.all(asks).filter((ask) => waitingOn(ask).includes(character.id))
}

/** The ask that this very roll was asked for by, if there is just one. */
function askFor(context: Acting, rules: PlainRollRules, roll: RollTerms): Ask | undefined {
  const spelt = (traits: string[] = []): string[] =>
    traits.map((trait) => describeTraits(rules, context.world, [trait], context.character)).toSorted()
  const [ask, another] = awaiting(context).filter(
    ({ traits, rollKind, difficulty }) =>
      isEqual(spelt(traits), spelt(roll.traits)) &&
      rollKind === (roll.kind ?? 'action') &&
      difficulty === (roll.difficulty ?? difficulty),
  )
  return another ? undefined : ask
}

/** `dex+firearms at 7`, `roll 6 difficulty 7`, `soak`, `damage 5`, `roll wp`. */
export const plainRoll: Phrasing<Rolling> = (words, context) => {
  const { character } = context
  const roll = rollFrom(words, context, words.any(rollVerb) !== undefined)
  if (!roll) return undefined
  const rules = rollRulesFor(context)
  if (!rules) throw unreadable('None of this campaign’s games has plain rolls.')
  const ask = character && askFor({ ...context, character }, rules, roll)
  return {
    type: 'dice.roll',
    game: rules.game,
    character: character?.id,
    label: words.quoted(),
    ...roll,
    ...(ask && { asked: ask.id, traits: ask.traits }),
  }
}

/** `roll 2d6`, `1d10+6`. Ten-sided dice with nothing added are a pool, in a campaign that has pools. */
export const freeDice: Phrasing<Rolling> = (words, context) => {
  words.any(rollVerb)
  const [, count, sides] = words.any(/^(\d*)d(\d+|%)$/) ?? []
  const added: number[] = []
  for (let more = words.any(/^[+-]\d+$/); more; more = words.any(/^[+-]\d+$/)) added.push(Number(more[0]))
  if (!sides || (sides === '10' && added.length === 0 && rollRulesFor(context))) return undefined
  const size = sides === '%' ? 100 : Number(sides)
  return {
    type: 'dice.total',
    character: context.character?.id,
    label: words.quoted(),
    count: Number(count || 1),
    sides: size,
    plus: added.reduce((all, one) => all + one, 0),
    dice: words.faces(size),
  }
}

/** What a line adds to a roll whose pool is settled. */
function throwFrom(words: LooseWords, context: Acting, settled: RollTerms): RollTerms {
  const { bonusDice, ...options } = rollOptionsFrom(words)
  const wasPasted = words.hasPastedFaces
  const more = defined({
    ...options,
    bonusDice: bonusDice && bonusDice + (settled.bonusDice ?? 0),
    willpower: words.willpower() || undefined,
    damageKind: settled.kind === 'damage' ? damageKindFrom(words) : undefined,
    dice: words.faces(),
  })
  checkLoneFace(context, { ...settled, ...more }, wasPasted)
  return more
}

/** `pistol`, `roll sneak at 7 +1`. With `whole`, only by its whole name. */
export function savedRoll({ whole }: { whole: boolean }): Phrasing<Acting> {
  return (words, context) => {
    const character: Character<SavingSheet> = context.character
    const named = () => words.name(character.sheet.rolls ?? [], ({ name }) => name, { whole })
    const saved = named() ?? (words.next(rollVerb) && named())
    if (!saved) return undefined
    const label = words.quoted()
    return {
      ...savedRollCall(character, saved),
      ...(label && { label }),
      ...throwFrom(words, context, saved),
    }
  }
}

/** `answer`, or only the faces, for the one roll that she has been asked for. */
export const answer: Phrasing<Acting> = (words, context) => {
  const isSaid = words.next(/^answers?$/) !== undefined
  const [ask, ...others] = awaiting(context)
  const { character } = context
  if (!ask && isSaid) throw unreadable(`${character.name} has not been asked for a roll.`)
  const isBare = /^(\d+s?|)$/.test(words.first) && words.left.length > 0
  if (!ask || !(isSaid || isBare)) return undefined
  if (others.length > 0)
    throw new Ambiguity(`Say which roll: ${either([ask, ...others].map(({ wording }) => wording))}.`)
  // Bare faces go first to a cast or a spell that waits for them.
  words.isCut = !isSaid
  const more = throwFrom(words, context, { traits: ask.traits, kind: ask.rollKind })
  return { type: 'dice.roll', asked: ask.id, character: character.id, ...more }
}

function askOf(words: LooseWords, context: AtTable, everyone: Character[]): RawCall {
  const rolling = uniq(everyone.map(({ game }) => game)).filter(
    (name) => gameNamed(context.games, name).plainRoll,
  )
  const said = rolling.filter((name) => words.any(new RegExp(`^${name}s?$`)))
  const [game, another] = said.length > 0 ? said : rolling
  if (!game) throw unreadable('Nobody here has traits to roll.')
  if (another) throw unreadable(`Say whose roll it is: add ${either(rolling.map((name) => `“${name}”`))}.`)
  const asked = everyone.filter((character) => character.game === game)
  words.any(rollVerb)
  const [{ kind }, difficulty] = [kindFrom(words), difficultyFrom(words)]
  const known = uniqBy(
    asked.flatMap((character) => traitsFor(context, character)),
    ({ usualName }) => usualName.toLowerCase(),
  )
  const traits = traitsFrom(words, known).map(({ usualName }) => usualName)
  if (traits.length === 0 && kind === 'soak') traits.push('Stamina')
  if (traits.length === 0) throw unreadable('Say which traits, as in “all per+alert”.')
  const characters = asked.map(({ id }) => id)
  return { type: 'roll.ask', game, characters, traits, difficulty, kind, label: words.quoted() }
}

const everyone = /^(all|everyone|everybody|party)$/

/** `all per+alert at 7`, `ask for wits+awareness`. */
export const askAll: Phrasing<AtTable> = (words, context) => {
  const isAsked = words.next(/^ask$/) !== undefined
  if (isAsked) words.skipFillers()
  const first = isAsked && wholeName(words, context.world)
  if (first) return askOf(words, context, [first, ...moreNames(words, context)])
  if (!words.any(everyone) && !isAsked) return undefined
  const night = openNight(context.world)
  const present = partyOf(context.world).filter(({ id }) => night?.present.includes(id) ?? true)
  return askOf(words, context, present)
}

function moreNames(words: LooseWords, context: AtTable): Character[] {
  words.skipFillers()
  const next = wholeName(words, context.world)
  return next ? [next, ...moreNames(words, context)] : []
}

/** `ana and ben per+alert`. */
export const askSome: Phrasing<Acting> = (words, context) => {
  const others = moreNames(words, context)
  return others.length > 0 ? askOf(words, context, [context.character, ...others]) : undefined
}
