import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { poolOfFaces, type RollDefaults } from '@shared/table/base/rolls/plain/roll-defaults'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import { defineDraft } from '@renderer/drafts/definition'
import type { Changes, Draft } from '@renderer/drafts/draft'
import { partyIn, presentIn } from '../nights/party'
import { opponentsOf } from './opposition/opposing'

export type RollDraft = Draft<'dice.roll'>

/** The pool that a form starts at, until traits or faces say otherwise. */
export const usualPool = 5

/** For a sheet whose default pool stands for any trait. It is rolled as a trait, because a bare pool takes no wound penalty. */
const onePool = 'Default pool'

export function isOnePool(traits: readonly string[]): boolean {
  return traits.join() === onePool
}

/** Undefined for a game that has no plain rolls. */
export function defaultsOf(table: TableView | undefined, game?: string): RollDefaults | undefined {
  return table?.rollDefaults.find((defaults) => defaults.game === game)
}

/** The first of these games that has plain rolls, else the campaign's first, else any. */
function rollingGame(table: TableView, ...games: (string | undefined)[]): RollDefaults | undefined {
  const named = [...games, ...table.campaign.games].flatMap((game) => defaultsOf(table, game) ?? [])
  return named[0] ?? table.rollDefaults[0]
}

export function traitSheetOf(character?: CharacterView): Partial<TraitSheet> {
  return character?.sheet ?? {}
}

function startingDice(character?: CharacterView): Pick<RollDraft, 'traits' | 'pool'> {
  return traitSheetOf(character).defaultPool === undefined
    ? { traits: undefined, pool: usualPool }
    : { traits: [onePool], pool: undefined }
}

/** Dice that were chosen stay with the roll, and those that it only started with become the new roller's. */
function handedDice(
  { traits, pool }: RollDraft,
  character?: CharacterView,
): Pick<RollDraft, 'traits' | 'pool'> {
  const isUnsaid = traits ? isOnePool(traits) : pool === usualPool
  return isUnsaid || (traits && !character) ? startingDice(character) : { traits, pool }
}

/** What makes a half-built roll one of another game. */
export function inGame(
  table: TableView | undefined,
  { kind }: RollDraft,
  game?: string,
): Changes<'dice.roll'> {
  const defaults = defaultsOf(table, game)
  const options = table?.rollDefaults.flatMap(({ options }) => options) ?? []
  return {
    ...Object.fromEntries(options.map((option) => [option, undefined])),
    game: defaults?.game,
    difficulty: defaults?.difficulty,
    against: undefined,
    versus: undefined,
    kind: kind === 'soak' && !defaults?.soak ? undefined : kind,
  }
}

/**
 * The pool of a roll whose dice nobody has counted: its typed faces, less the `added` dice that come from elsewhere.
 * A roll that was asked for, or that names traits, has the sheet's pool, so this gives it none.
 */
export function countedPool(table: TableView | undefined, roll: RollDraft, added = 0): number | undefined {
  if (roll.asked || roll.traits) return undefined
  if (!roll.dice) return usualPool
  return Math.max(1, poolOfFaces(roll.dice, defaultsOf(table, roll.game)) - added)
}

export const rollDraft = defineDraft({
  type: 'dice.roll',
  label: 'Plain roll',
  submit: 'Roll',
  who: 'character',
  nobody: 'The Storyteller',
  offered(table, actor) {
    const names = actor ? [actor.game] : table.campaign.games
    return names.length === 0 || names.some((name) => defaultsOf(table, name))
  },
  blank({ table, character, call }): Changes<'dice.roll'> {
    if (call.asked) return {}
    const { game, difficulty, notice = [] } = rollingGame(table, call.game, character?.game) ?? {}
    const isUnsaid = !call.traits && call.pool === undefined
    // An opposing roll with a bare pool is by someone without a sheet, not by the character who made the first roll.
    if (call.against && call.pool !== undefined) return { game, difficulty, character: undefined }
    // What opposes a roll is most often an attempt to notice something.
    const canNotice = notice.some((trait) => trait in (traitSheetOf(character).traits ?? {}))
    if (isUnsaid && call.against && canNotice) return { game, traits: [...notice], difficulty }
    return { game, ...(isUnsaid && startingDice(character)), difficulty }
  },
  handOver({ table, character, draft }) {
    if (draft.asked) return {}
    const { game, difficulty } = draft
    const defaults = rollingGame(table, character ? character.game : game)
    return {
      ...(defaults?.game === game ? { game, difficulty } : inGame(table, draft, defaults?.game)),
      ...handedDice(draft, character),
    }
  },
})

export const freeDiceDraft = defineDraft({
  type: 'dice.total',
  label: 'Free dice',
  submit: 'Roll',
  who: 'character',
  nobody: 'The Storyteller',
  blank: () => ({ count: 1, sides: 10, plus: 0 }),
})

/** The roll that is asked for most: everyone here, to notice something. */
export function blankAsk(table: TableView, game?: string): Changes<'roll.ask'> {
  const defaults = rollingGame(table, game, ...partyIn(table).map((member) => member.game))
  const here = presentIn(table)
  return {
    game: defaults?.game,
    characters: table.characters
      .filter((one) => one.game === defaults?.game && here.includes(one.id))
      .map(({ id }) => id),
    traits: [...(defaults?.notice ?? [])],
    difficulty: defaults?.difficulty,
  }
}

export const askDraft = defineDraft({
  type: 'roll.ask',
  label: 'Ask for a roll',
  submit: 'Ask',
  offered: (table) => table.campaign.games.some((game) => defaultsOf(table, game)),
  blank({ table, call, character }): Changes<'roll.ask'> {
    const blank = blankAsk(table, call.game)
    if (!call.against) return blank
    const roller = table.recentActions?.find(({ id }) => id === call.against)?.character ?? character?.id
    const likeliest = opponentsOf(table, blank.game, roller).slice(0, 1)
    return { ...blank, characters: likeliest.map(({ id }) => id) }
  },
})
