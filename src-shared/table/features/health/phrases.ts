import { either } from '@shared/ledger/wording/words'
import type { Acting, AtTable, Phrases, Phrasing } from '@shared/table/base/declaring/phrases'
import { gameNamed } from '@shared/table/base/game'
import { countFrom, reasonFrom } from '@shared/table/base/phrases/amounts'
import { plainRollCall, plainRollFrom, rollingFrom } from '@shared/table/base/phrases/plain-roll-words'
import { rollVerb, takeApart } from '@shared/table/base/phrases/roll-words'
import { unreadable, type Words } from '@shared/table/base/phrases/words'
import { hasCounter } from '@shared/table/base/pools/phrases'
import { damageKinds, type DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { soakTerms } from './soak/soak-terms'
import { isUsual } from './soak/usual-soak'
import { inPlay } from '@shared/table/base/characters/party'
import { characterFrom } from '@shared/table/base/phrases/people'
import { healingCall, owedRemedies } from './healing/healing-items'

const damageWords = { bashing: /bash(?:ing)?/, lethal: /leth(?:al)?/, aggravated: /agg(?:ro|ravated)?/ }

export function damageKindFrom(words: Words): DamageKind | undefined {
  return damageKinds.find((kind) => words.phrase(damageWords[kind]))
}

const soakWord = /soak(?:s|ed|ing)?/

export function rollKindFrom(words: Words): 'damage' | 'soak' | undefined {
  return takeApart(words, /damage|dmg/) ? 'damage' : takeApart(words, soakWord) ? 'soak' : undefined
}

/** `damage 5`, `damage str+2 bashing`, `soak 4`, and `soaks lethal` with the dice that her game's rule gives her. */
const damageOrSoak: Phrasing<AtTable> = {
  read(words, table) {
    words.phrase(rollVerb)
    const kind = rollKindFrom(words)
    const context = kind && rollingFrom(words, table)
    if (!context) return undefined
    if (kind === 'damage') return plainRollCall(words, context, plainRollFrom(words, context, { kind }).roll)
    const { character, games, world } = context
    const against = damageKindFrom(words) ?? 'bashing'
    const usual = character && soakTerms(gameNamed(games, character.game), world, character, against)
    const { roll } = plainRollFrom(words, context, { kind }, usual !== undefined)
    // A saved roll named Soak answers to the same word, and the rule has counted it already.
    if (usual) words.rank++
    if (!character || !usual || !isUsual(roll)) return plainRollCall(words, context, roll)
    // Traits and bonus dice cannot name her items, so a roll that has any leaves its dice to the rule.
    const { id, game } = character
    const soak = gameNamed(games, game).soakOf?.(world, character, { kind: against }, undefined, roll.using)
    if (soak?.dice.some(([, , source]) => source))
      return { type: 'dice.roll', game, character: id, label: words.quoted(), ...roll, damageKind: against }
    const bonusDice = (usual.bonusDice ?? 0) + (roll.bonusDice ?? 0) || undefined
    if (!usual.traits && !usual.pool && !bonusDice)
      throw unreadable(`${character.name} has no dice to soak ${against} damage with.`)
    return plainRollCall(words, context, { ...usual, ...roll, bonusDice })
  },
}

/** `takes 3 lethal`, `takes 2b soak 7 4`, `heals 2 bashing`. */
const wounding: Phrasing<Acting> = {
  read(words, context) {
    if (!gameNamed(context.games, context.character.game).track) return undefined
    // As in "3 lethal to Ana", once her name is taken out.
    const harms = (words.next(/^(takes?|took|suffers?)$/) ?? words.phrase(/to$/)) !== undefined
    if (!harms && !words.next(/^heal(s|ed)?$/)) {
      const [levels, kind] = [countFrom(words), damageKindFrom(words)]
      if (!levels || !kind || words.unread.length > 0) return undefined
      throw unreadable(`Say “takes ${levels} ${kind}”, or “heals ${levels} ${kind}”.`)
    }
    const note = words.left.some(({ key }) => soakWord.test(key)) ? words.quoted() : reasonFrom(words)
    const [, digits, letter] = words.phrase(/^(\d+)(?: (?!a))?([bla])/) ?? []
    const kind = letter ? damageKinds.find((one) => one.startsWith(letter)) : damageKindFrom(words)
    if (kind && hasCounter(context, kind)) return undefined
    const levels = digits ? Number(digits) : countFrom(words)
    const isDamage = words.phrase(/^(?:(?:levels? )?(?:of )?(?:damage|dmg)|levels?)/) !== undefined
    if (!kind && !isDamage && words.left.length > 0) return undefined
    if (!kind || levels === undefined)
      throw unreadable(`Say how many levels, and whether ${either(damageKinds)}.`)
    const wound = { character: context.character.id, kind, levels, note }
    if (!harms) return { type: 'health.heal', ...wound }
    words.skipFillers()
    const rolling = words.phrase(new RegExp(`^${soakWord.source}`)) && rollingFrom(words, context)
    return {
      type: 'health.harm',
      ...wound,
      soak: rolling && plainRollFrom(words, rolling, { kind: 'soak' }, true).roll,
    }
  },
  completions: ({ games, character }) => {
    const { track, soakOf } = gameNamed(games, character.game)
    return [...(track ? ['damage', 'takes', 'heals'] : []), ...(soakOf ? ['soak'] : [])]
  },
}

/** `heals ana` by the healer, or `takes the healing` by the patient, once a cast's healing is waiting. */
const treating: Phrasing<Acting> = {
  read(words, { games, world, character }) {
    const isPatient = words.phrase(/^(?:(?:takes?|accepts?) (?:the )?healing|is healed)/) !== undefined
    const patient = isPatient ? character : words.next(/^heals?$/) && characterFrom(words, inPlay(world))
    if (!patient) return undefined
    const kind = damageKindFrom(words)
    if (words.left.length > 0 && !isPatient) return undefined
    const waiting = owedRemedies(games, world).filter((owed) => isPatient || owed.character === character.id)
    const remedy = words.which(waiting, ({ title }) => title)
    if (!remedy) throw unreadable('No healing is waiting. Cast it first, as in “life 3 heals ana”.')
    return { ...healingCall(world, remedy.from, patient.id), ...(kind && { kind }) }
  },
}

export const phrases: Phrases = {
  forTable: [damageOrSoak],
  forCharacter: [damageOrSoak, wounding, treating],
  rollWords: [
    (words, _, { kind }) => (kind === 'damage' ? { damageKind: damageKindFrom(words) } : undefined),
  ],
}
