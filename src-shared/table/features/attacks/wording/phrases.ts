import { uniqBy } from 'es-toolkit'
import type { RawCall } from '@shared/ledger/input/validation'
import type { Acting, Named, Phrases, Phrasing } from '@shared/table/base/declaring/phrases'
import { gameNamed } from '@shared/table/base/game'
import { characterFrom } from '@shared/table/base/phrases/people'
import { throwFrom } from '@shared/table/base/phrases/plain-roll-words'
import { defined, rollVerb } from '@shared/table/base/phrases/roll-words'
import { asTyped } from '@shared/table/base/phrases/tokens'
import { unreadable, type Words } from '@shared/table/base/phrases/words'
import type { Item } from '../../items/items'
import { itemFrom } from '../../items/phrases'
import { nameIn, viewAttack } from '../attack-view'
import { attacks, rollerOf, type Attack, type Step } from '../attacks'

function weaponsOf({ games, world, character }: Acting): Item[] {
  return gameNamed(games, character.game).attacks?.weapons.of(world, character.id) ?? []
}

function targetFrom(words: Words, { people, hidden, character }: Acting): Named | undefined {
  words.next(/^the$/)
  const isOther = ({ id, game }: Named): boolean => game === character.game && id !== character.id
  return characterFrom(words, [...people, ...hidden].filter(isOther))
}

const verbs = {
  any: /^(?:attacks?|hits?|strikes?)$/,
  ranged: /^(?:shoots?|shot|fires?)$/,
  close: /^(?:stabs?|slash(?:es)?|cuts?|swings?|clubs?)$/,
  bare: /^(?:punch(?:es)?|kicks?)$/,
}
type Manner = keyof typeof verbs

/** The weapon that a verb implies. With several, the line has a reading for each, but an extra takes its first. */
function impliedWeapon(words: Words, context: Acting, manner: Manner): Item | undefined {
  const { games, character } = context
  const rules = gameNamed(games, character.game).attacks
  const fitting = weaponsOf(context).filter(
    (weapon) => manner === 'any' || (manner !== 'bare' && rules?.isRanged(weapon) === (manner === 'ranged')),
  )
  if (fitting.length === 0 && (manner === 'ranged' || manner === 'close'))
    throw unreadable(`${character.name} has no weapon for that. Add one to the sheet, or say “punches”.`)
  if (character.group || fitting.length < 2) return fitting[0]
  const weapon = words.choose(fitting)
  if (weapon) words.insert(`with ${asTyped(weapon.fields.name)}`, words.left[0]?.start)
  return weapon
}

function beginCall(words: Words, context: Acting, defender: string, weapon?: Item): RawCall {
  const { character } = context
  const isHisFirst = character.group && weapon?.id === weaponsOf(context)[0]?.id
  const call = {
    type: 'attack.begin',
    character: character.id,
    defender,
    weapon: isHisFirst ? undefined : weapon?.id,
    unarmed: character.group && !weapon && !isHisFirst ? true : undefined,
  }
  return defined({ ...call, ...throwFrom(words, context, call) })
}

/** `shoots guard 2`, `attacks tobias with the knife at 7`, `punches crane`. */
const attackByVerb: Phrasing<Acting> = {
  read(words, context) {
    if (!gameNamed(context.games, context.character.game).attacks) return undefined
    const manner = (Object.keys(verbs) as Manner[]).find((one) => words.next(verbs[one]))
    return manner && attackCallFrom(words, context, manner)
  },
  completions: ({ games, character }) => (gameNamed(games, character.game).attacks ? ['attacks'] : []),
}

/** All that follows an attack's verb. */
export function attackCallFrom(words: Words, context: Acting, manner: Manner = 'any'): RawCall {
  words.next(/^(?:at|on)$/)
  const target = targetFrom(words, context)
  if (!target) throw unreadable(`Say whom ${context.character.name} attacks.`)
  const isBare = words.phrase(/unarmed/) !== undefined
  const named = words.anywhere((at) => {
    const lead = words.left[at]
    const weapon = lead?.key === 'with' ? itemFrom(words, weaponsOf(context), at + 1) : undefined
    if (lead && weapon) words.take(lead)
    return weapon
  })
  const weapon = named ?? impliedWeapon(words, context, isBare ? 'bare' : manner)
  return beginCall(words, context, target.id, weapon)
}

/** `pistol at guard 2`. */
const attackByWeapon: Phrasing<Acting> = {
  read(words, context) {
    words.next(/^(?:fires?|swings?|throws?|hurls?|uses?)$/)
    const weapon = itemFrom(words, weaponsOf(context))
    const target = weapon && words.next(/^(?:at|on|against|vs)$/) && targetFrom(words, context)
    return target && beginCall(words, context, target.id, weapon)
  },
}

function waitingOn({ world, character }: Acting, step: Step): Attack[] {
  return world
    .all(attacks)
    .filter((attack) => rollerOf(attack, step) === character.id)
    .filter(({ status, answer }) =>
      step === 'soak' ? status === 'soaking' : status === 'hit' && !(step === 'defend' && answer),
    )
}

/** Which attack a step belongs to: `dodges ana`, `damage on guard 2`. Of several between the same two, the oldest. */
function attackFrom(words: Words, context: Acting, among: Attack[]): Attack | undefined {
  const otherIn = ({ character, defender }: Attack): string =>
    character === context.character.id ? defender : character
  words.next(/^(?:against|from|on|to)$/)
  return words.which(uniqBy(among, otherIn), (attack) => nameIn(context.world, otherIn(attack)))
}

interface StepWords {
  step: Step
  verb: RegExp
  /** What is offered while the step is hers to take. */
  completion: string
  /** Given in place of a roll. */
  fields?: object
}

function stepPhrasing({ step, verb, completion, fields }: StepWords): Phrasing<Acting> {
  return {
    read(words, context) {
      words.phrase(new RegExp(`^${rollVerb.source}`))
      if (!words.phrase(verb)) return undefined
      const attack = attackFrom(words, context, waitingOn(context, step))
      if (!attack && step === 'defend')
        throw unreadable(`No attack waits for ${context.character.name} to answer it.`)
      if (!attack) return undefined
      // While an attack waits, these words mean its step, and not a plain or saved roll of the same name.
      words.rank += 2
      const call = { type: `attack.${step}`, attack: attack.id }
      const { damageDice, soakDice } = viewAttack(context.games, context.world, attack)
      const pool = step === 'defend' ? undefined : (damageDice ?? soakDice)
      return { ...call, ...(fields ?? throwFrom(words, context, { ...call, pool })) }
    },
    completions: (context) => (waitingOn(context, step).length > 0 ? [completion] : []),
  }
}

/** `drops the attack`. */
const dropping: Phrasing<Acting> = {
  read(words, context) {
    const hers = context.world.all(attacks).filter(({ character }) => character === context.character.id)
    const attack =
      words.phrase(/^drops? (?:(?:the|her|his|their) )?attack/) && attackFrom(words, context, hers)
    return attack && { type: 'attack.drop', attack: attack.id }
  },
}

export const phrases: Phrases = {
  forCharacter: [
    attackByVerb,
    attackByWeapon,
    stepPhrasing({
      step: 'defend',
      verb: /^(?:dodges?|defends?|parr(?:y|ies)|blocks?)/,
      completion: 'dodges',
    }),
    stepPhrasing({
      step: 'defend',
      verb: /^(?:takes? (?:it|the (?:hit|blow))|declines?)/,
      completion: 'takes it',
      fields: { decline: true },
    }),
    stepPhrasing({ step: 'damage', verb: /^(?:damages?|dmg)/, completion: 'damage' }),
    stepPhrasing({ step: 'soak', verb: /^soaks?/, completion: 'soaks' }),
    dropping,
  ],
}
