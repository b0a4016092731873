import { isEqual, uniqBy } from 'es-toolkit'
import type { RawCall } from '@shared/ledger/input/validation'
import type { World } from '@shared/ledger/model/world'
import type { Character } from '@shared/table/base/characters/characters'
import { partyOf } from '@shared/table/base/characters/party'
import type { Acting, AtTable, Phrases, Phrasing } from '@shared/table/base/declaring/phrases'
import { gameNamed } from '@shared/table/base/game'
import { charactersFrom, everyone, gameFrom } from '@shared/table/base/phrases/people'
import { throwFrom } from '@shared/table/base/phrases/plain-roll-words'
import {
  difficultyFrom,
  traitCompletions,
  traitsFor,
  traitsFrom,
} from '@shared/table/base/phrases/roll-words'
import { unreadable, type Words } from '@shared/table/base/phrases/words'
import { describeTraits } from '@shared/table/base/rolls/plain/roll-pool'
import type { PlainRoll } from '@shared/table/base/rolls/plain/dice-roll-rule'
import { rollKindFrom } from '../health/phrases'
import { soakTerms } from '../health/soak/soak-terms'
import { presentTonight } from '../nights/nights'
import { termsFor } from './answers'
import { asks, traitsAskedOf, waitingOn, type Ask } from './asks'

function askOf(words: Words, context: AtTable, named: Character[]): RawCall {
  const rollers = named.filter(({ game }) => gameNamed(context.games, game).plainRoll)
  const game = gameFrom(
    words,
    rollers.map(({ game }) => game),
  )
  if (!game) throw unreadable('Nobody here has traits to roll.')
  const asked = rollers.filter((character) => character.game === game)
  words.phrase(/(?:to )?rolls?|to(?= soak)/)
  const [kind, difficulty] = [rollKindFrom(words), difficultyFrom(words)]
  const known = uniqBy(
    asked.flatMap((character) => traitsFor(context, character)),
    ({ usualName }) => usualName.toLowerCase(),
  )
  const traits = traitsFrom(words, known).map(({ usualName }) => usualName)
  if (traits.length === 0 && kind !== 'soak') throw unreadable('Say which traits, as in “all per+alert”.')
  return {
    type: 'roll.ask',
    game,
    characters: asked.map(({ id }) => id),
    traits: traits.length > 0 ? traits : undefined,
    difficulty,
    kind,
    label: words.quoted(),
  }
}

/** `all per+alert at 7`, `ask for wits+awareness`, `ask ben for soak`. */
const askAll: Phrasing<AtTable> = {
  read(words, context) {
    const isAsked = words.next(/^ask$/) !== undefined
    if (words.phrase(new RegExp(`(?:for )?(?:${everyone.source})`)))
      return askOf(words, context, presentTonight(context.world))
    if (!isAsked) return undefined
    const named = charactersFrom(words, context.people)
    return askOf(words, context, named.length > 0 ? named : presentTonight(context.world))
  },
  completions: (context, begun) =>
    /^all /i.test(begun) ? traitCompletions(context, partyOf(context.world), begun) : [],
}

/** `ana and ben per+alert`. */
const askSome: Phrasing<Acting> = {
  read(words, context) {
    if (words.first !== 'and') words.rank--
    const others = charactersFrom(words, context.people)
    return others.length > 0 ? askOf(words, context, [context.character, ...others]) : undefined
  },
}

function awaiting(world: World, character: Character): Ask[] {
  return world.all(asks).filter((ask) => waitingOn(ask).includes(character.id))
}

/** `answers`, or only how the dice fell, for a roll that she has been asked for. */
const answer: Phrasing<Acting> = {
  keyword: 'answers',
  read(words, context) {
    const { character, world } = context
    const isSaid = words.next(/^answers?$/) !== undefined
    const ask = words.which(awaiting(world, character), (ask) => asks.label(ask))
    if (!ask && isSaid) throw unreadable(`${character.name} has not been asked for a roll.`)
    if (!ask) return undefined
    const call = { type: 'dice.roll', asked: ask.id, character: character.id }
    const said = throwFrom(words, context, {
      ...call,
      ...termsFor(context.games, world, ask, character.id).usual,
    })
    // Without the verb, a line that names the ask's traits is a plain roll, which `answering` matches to it.
    const isThrown = (said.dice ?? said.successes ?? said.botch) !== undefined
    if (!isSaid && words.names.some(({ start }) => start >= words.subjectEnd)) words.rank--
    return isSaid || isThrown ? { ...call, ...said } : undefined
  },
}

/** A roll of the traits, kind and difficulty that she has been asked for answers that ask. */
function answering(call: RawCall, words: Words, { games, world, character }: AtTable): RawCall {
  if (call.type !== 'dice.roll' || call.asked || !character) return call
  const roll = call as Partial<PlainRoll>
  const game = gameNamed(games, character.game)
  const spelt = (traits: string[] = []): string[] =>
    traits.map((trait) => describeTraits(game.plainRoll, world, [trait], character)).toSorted()
  const hers = awaiting(world, character).map((ask) => ({ ...ask, traits: traitsAskedOf(ask, character.id) }))
  const fitting = hers.filter(
    ({ traits, rollKind, difficulty, against }) =>
      against === (roll.against ?? against) &&
      (traits.length === 0 || isEqual(spelt(traits), spelt(roll.traits))) &&
      rollKind === (roll.kind ?? 'action') &&
      difficulty === (roll.difficulty ?? difficulty),
  )
  const named = fitting.filter(({ label }) => label !== undefined && label === roll.label)
  // Of two asks that are alike, the older is answered first.
  const ask = words.choose(
    uniqBy(named.length > 0 ? named : fitting, ({ difficulty, label }) => `${difficulty} ${label}`),
  )
  if (!ask) return call
  if (fitting.length > 1)
    words.insert(`at ${ask.difficulty}${ask.label && !roll.label ? ` "${ask.label}"` : ''}`)
  // The call leaves out what the ask gives, so that it follows if the ask is amended.
  const answer = {
    ...call,
    asked: ask.id,
    game: undefined,
    kind: undefined,
    difficulty: undefined,
    against: undefined,
  }
  if (ask.traits.length > 0) return { ...answer, traits: undefined }
  const usual = soakTerms(game, world, character, 'bashing')
  if (!usual || !isEqual([roll.traits, roll.pool], [usual.traits, usual.pool])) return answer
  const bonusDice = (roll.bonusDice ?? 0) - (usual.bonusDice ?? 0) || undefined
  return { ...answer, traits: undefined, pool: undefined, bonusDice }
}

export const phrases: Phrases = { forTable: [askAll], forCharacter: [askSome, answer], complete: answering }
