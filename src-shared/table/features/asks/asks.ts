import { isEqual, omit, uniq } from 'es-toolkit'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { id, list, name } from '@shared/ledger/input/fields'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Kind, World } from '@shared/ledger/model/world'
import { say, title, type Phrase } from '@shared/ledger/wording/telling'
import { listed } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { partyOf } from '@shared/table/base/characters/party'
import type { Game } from '@shared/table/base/game'
import { checkRoll, type RollMade } from '@shared/table/base/rolls/plain/make-roll'
import { plainRolls } from '@shared/table/base/rolls/plain/plain-roll'
import { rollingGame, rollRulesOf } from '@shared/table/base/rolls/plain/rolling-games'
import { termFields, traitNames, type RollKind } from '@shared/table/base/rolls/roll-fields'
import { describeTraits, needRoller } from '@shared/table/base/rolls/plain/roll-pool'
import { against, checkIsAction, needAction, withoutSecretOpponent } from '../opposition/opposed'
import { respeltAsk, spellingsField, speltBy } from './spellings'

/** What an ask gives to each roll that answers it. */
interface Question {
  game: string
  /** None, where it asks for each one's own soak dice. */
  traits: string[]
  difficulty: number
  rollKind: RollKind
  label?: string
  /** The earlier roll that each answer opposes, and whoever made it. */
  against?: string
  opponent?: string
}

export type Answer = Pick<RollMade, 'successes' | 'botch' | 'succeeded'> & { roll: string }

export interface Ask extends Question {
  kind: 'ask'
  id: string
  /** The traits as the game spells them: "Perception + Alertness". */
  wording: string
  /** One has her own `traits` where her sheet has respelt any of them. */
  asked: { character: string; traits?: string[]; answer?: Answer }[]
  dropped: boolean
}

export function traitsAskedOf({ asked, traits }: Ask, character: string | undefined): string[] {
  return asked.find((one) => one.character === character)?.traits ?? traits
}

export function waitingOn({ asked, dropped }: Ask): string[] {
  return dropped ? [] : asked.flatMap(({ character, answer }) => (answer ? [] : character))
}

export const asks: Kind<Ask> = {
  name: 'ask',
  owners: ({ asked }) => [nobody, ...asked.map(({ character }) => character)],
  outline: {
    trimmed(ask, veiled) {
      const asked = ask.asked.filter(({ character }) => !veiled.has(character))
      return asked.length === 0 && ask.asked.length > 0 ? undefined : { ...ask, asked }
    },
  },
  label: (ask) => ask.label ?? ask.wording,
  finished: (ask) => waitingOn(ask).length === 0,
  describeStatus: ({ asked }) => `${asked.filter(({ answer }) => answer).length} of ${asked.length} rolled`,
  view: (ask) => ({
    id: ask.id,
    status: waitingOn(ask).length > 0 ? 'open' : 'closed',
    game: ask.game,
    traits: ask.traits,
    difficulty: ask.difficulty,
    kind: ask.rollKind,
    label: ask.label,
    against: ask.against,
    waiting: waitingOn(ask),
    answers: ask.asked.flatMap(({ character, answer }) => (answer ? { character, ...answer } : [])),
  }),
}

const askOpened = defineEvent<Question & { ask: string; wording: string }>(
  'ask.opened',
  {
    shown: (opened, _, { players }) =>
      players.find(plainRolls, opened.against ?? nobody) ? opened : omit(opened, ['against', 'opponent']),
    canLack: ['label'],
  },
  (world, { ask, ...question }) =>
    world.put<Ask>({ kind: 'ask', id: ask, ...question, asked: [], dropped: false }),
  { meaning: ({ wording, ...opened }) => opened },
)

/** One for each character, so that the players' table can leave out one whom they do not know. */
const characterAsked = defineEvent<{ ask: string; traits?: string[] }>(
  'ask.put',
  'whole',
  (world, { ask, ...own }, character) =>
    world.update(asks, ask, ({ asked }) => ({ asked: [...asked, { character, ...own }] })),
)

export const askAnswered = defineEvent<Answer & { ask: string }>(
  'ask.answered',
  'whole',
  (world, { ask, ...answer }, character) =>
    world.update(asks, ask, ({ asked }) => ({
      asked: asked.map((one) => (one.character === character ? { ...one, answer } : one)),
    })),
)

const askClosed = defineEvent<{ ask: string }>('ask.closed', 'whole', (world, { ask }) =>
  world.update(asks, ask, () => ({ dropped: true })),
)

export const askEvents = [askOpened, characterAsked, askAnswered, askClosed]

/** The ask, if it still waits for this character's roll. */
export function needAwaiting(world: World, id: string, character: string): Ask {
  const ask = world.need(asks, id)
  const { name } = world.need(characters, character)
  if (waitingOn(ask).includes(character)) return ask
  const turn = ask.asked.find((one) => one.character === character)
  const what = asks.label(ask)
  if (!turn) throw new Refusal('state', `${name} was not asked for ${what}.`, 'character')
  const why = turn.answer ? `${name} has already rolled ${what}.` : `The call for ${what} is closed.`
  throw new Refusal('state', why, 'asked')
}

function isEveryone(world: World, game: string, ids: string[]): boolean {
  const party = partyOf(world).filter((member) => member.game === game)
  return ids.length > 1 && ids.length === party.length && party.every(({ id }) => ids.includes(id))
}

export function askForRoll(games: readonly Game[]) {
  return defineCommand({
    type: 'roll.ask',
    summary:
      'Asks some characters for the same roll. Each answers with a `dice.roll` that names it as `asked`.',
    fields: {
      id: id.optional(),
      game: rollingGame(games),
      characters: list(id).min(1, 'must name someone'),
      traits: traitNames
        .optional()
        .describe('For `soak`, leave it out, and each rolls her usual soak dice against bashing.'),
      difficulty: termFields.difficulty,
      kind: termFields.kind,
      label: name.optional().describe('What it is for: "Notice the ambush".'),
      against,
      spellings: spellingsField,
    },
    check(ask) {
      if (!ask.traits && ask.kind !== 'soak') throw new Refusal('input', '“traits” is missing.', 'traits')
      checkRoll(rollRulesOf(games, ask.game), ask)
      checkIsAction(ask)
    },
    creates: true,
    subject: (command) => command.id,
    involves: (command) => command.characters,
    respell: respeltAsk,
    players: {
      hear(ask, tables) {
        const spellings = ask.spellings?.filter(({ character }) => tables.players.any(character))
        return withoutSecretOpponent(spellings ? { ...ask, spellings } : ask, tables)
      },
      outline: 'others',
      maySend(seat, { against }) {
        const isHers = against && seat.plays(seat.see(plainRolls, against).character)
        seat.only(isHers, 'A player can ask only for a roll against one of her own.', 'against')
      },
    },
    decide(decision, { id: ask, game, traits = [], kind = 'action', label, against, ...command }) {
      const rules = rollRulesOf(games, game)
      const asked = uniq(command.characters).map((id) => needRoller(rules, decision.world, id))
      const opposed = against === undefined ? undefined : needAction(decision.world, against, game, 'against')
      decision.emit(
        askOpened.of(nobody, {
          ask,
          game,
          traits,
          wording: describeTraits(rules, decision.world, traits) || 'Soak',
          difficulty: command.difficulty ?? rules.usualDifficulty,
          rollKind: kind,
          ...(label && { label }),
          ...(opposed && { against, opponent: opposed.character ?? nobody }),
        }),
      )
      for (const { id } of asked) {
        const own = speltBy(id, traits, command.spellings)
        decision.emit(characterAsked.of(id, { ask, ...(!isEqual(own, traits) && { traits: own }) }))
      }
    },
    tell({ game, traits, difficulty, kind, label, ...command }, telling) {
      const rules = rollRulesOf(games, game)
      const ids =
        telling.events.length > 0
          ? telling.every(characterAsked).map(({ character }) => character)
          : uniq(command.characters)
      const who = isEveryone(telling.before, game, ids) ? 'everyone' : listed(ids.map(telling.label))
      const what: Phrase[] = [traits ? describeTraits(rules, telling.before, traits) : 'soak']
      if (label) what.unshift(title(label), ': ')
      const at = difficulty ?? rules.usualDifficulty
      const opponent = telling.first(askOpened)?.data.opponent
      return {
        sentence: opponent
          ? say`${telling.name(opponent)}’s roll calls on ${who} for ${what} at ${at}.`
          : say`The Storyteller asks ${who} for ${what} at ${at}.`,
        detail: traits && kind && kind !== 'action' ? `For ${kind}` : undefined,
      }
    },
  })
}

export const closeAsk = defineCommand({
  type: 'roll.close',
  summary: 'Stops waiting for the rest of an asked roll.',
  fields: { ask: id },
  subject: (command) => command.ask,
  players: { hear: 'whole', outline: 'nothing', maySend: false },
  decide(decision, command) {
    const ask = decision.world.need(asks, command.ask)
    if (waitingOn(ask).length === 0)
      throw new Refusal('state', `The call for ${asks.label(ask)} is closed already.`, 'ask')
    decision.emit(askClosed.of(nobody, { ask: ask.id }))
  },
  tell({ ask }, telling) {
    const was = telling.before.find(asks, ask)
    return {
      sentence: say`The Storyteller stops waiting for ${was ? asks.label(was) : 'a roll'}.`,
      detail: was && `${listed(waitingOn(was).map(telling.label))} did not roll`,
    }
  },
})
