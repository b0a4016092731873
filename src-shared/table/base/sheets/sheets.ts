import { pick } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { changesBetween } from '@shared/ledger/model/patch'
import { flag, id, list, name } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { asName, say } from '@shared/ledger/wording/telling'
import type { Decision } from '@shared/ledger/deciding/decision'
import { validate } from '@shared/ledger/input/validation'
import { isEmptied, keepingSecretItems, seenArrival, seenEdit, withKeptItems } from './seen-sheets'
import { characters } from '../characters/characters'
import { checkKeeper } from '../characters/companions'
import { describeSheetEdit } from './edits'
import { gameNamed, type Game } from '../game'
import { poolOpened, poolRules } from '../pools/pools'
import { fitPoolsToSheet } from '../pools/sheet-pools'
import { storedShape } from '@shared/ledger/versions/stored-shapes'
import { checkNames, patchedSheet, settledSheet } from '../traits/trait-edits'
import { characterCreated, characterEdited, type SheetEdit } from './sheet-events'
import { lastingSchema, sheetFields, sheetSchema } from './sheet-schemas'
import { respeltPatch } from './respelt-sheets'
import { checkSeatEdit } from './seat-edits'

/** Whose a new character is, and how much of her is on show. */
export const castingFlags = {
  npc: flag.describe('One of the Storyteller’s own, kept out of the party and its XP.'),
  hideNumbers: flag.describe('The players see what she does, and none of her numbers.'),
  offStage: flag.describe('Kept off the Table screen until she is wanted.'),
}

export function createCharacter(games: readonly Game[]) {
  const created = characterCreated(games)
  const schemaOf = ({ game }: { game: string }): z.ZodObject => sheetSchema(gameNamed(games, game))
  const settled = ({ game, sheet }: { game: string; sheet: Record<string, unknown> }): object =>
    settledSheet(gameNamed(games, game).traitRules, sheet)
  return defineCommand({
    type: 'character.create',
    summary: 'Adds a character, and turns its game on.',
    fields: {
      id: id.optional(),
      name,
      game: z.enum(games.map((game) => game.name)),
      sheet: sheetFields.default({}),
      ...castingFlags,
    },
    check(fields, stored) {
      const was = stored?.game === fields.game ? stored.sheet : undefined
      checkNames(
        gameNamed(games, fields.game).traitRules,
        validate(schemaOf(fields), settled(fields), ['sheet'], was),
      )
    },
    complete: (fields) => ({
      ...fields,
      sheet: validate(storedShape(schemaOf(fields)), settled(fields), ['sheet']),
    }),
    creates: true,
    subject: (command) => command.id,
    players: { hear: seenArrival, outline: 'sentence', maySend: false },
    decide(decision, { id, name, npc, hideNumbers, offStage, sheet, ...command }) {
      const game = gameNamed(games, command.game)
      const traits = pick(sheet, Object.keys(lastingSchema(game).shape))
      checkKeeper(decision.world, id, sheet.companionOf)
      decision.emit(created.of(id, { name, game: game.name, npc, hideNumbers, offStage, sheet: traits }))
      for (const rule of poolRules(game)) {
        const start = rule.start(sheet)
        if (start === undefined) continue
        const max = rule.max?.(decision.world.need(characters, id)) ?? Infinity
        if (start > max)
          decision.breach(
            `above:${id}:${rule.name}`,
            `${name} can hold no more than ${max} ${rule.label}.`,
            'sheet',
          )
        decision.emit(poolOpened.of(id, { pool: rule.name, start }))
      }
    },
    tell({ name, npc, sheet: { player, companionOf } }, telling) {
      const keeper = typeof companionOf === 'string' && telling.after.find(characters, companionOf)
      return {
        sentence: keeper
          ? say`${asName(name)} becomes ${telling.name(keeper.id)}’s companion.`
          : say`${asName(name)} ${npc ? 'enters the story' : 'joins the table'}.`,
        detail: typeof player === 'string' ? `Played by ${player}` : undefined,
      }
    },
  })
}

/** Edits a sheet by a merge patch, as part of any entry. */
export type SheetEditor = (decision: Decision, character: string, edit: SheetEdit) => void

export function sheetEditor(games: readonly Game[]): SheetEditor {
  const sheetEdited = characterEdited(games)
  return (decision, id, { sheet = {}, ...rest }) => {
    const before = decision.world.need(characters, id)
    const game = gameNamed(games, before.game)
    const pool = Object.keys(sheet).find((field) => field === 'xp' || field in game.opening)
    if (pool)
      throw new Refusal('input', `“${pool}” is a pool, not a trait. Adjust it instead.`, `sheet.${pool}`)
    const schema = decision.isNewInput ? lastingSchema(game) : storedShape(lastingSchema(game))
    const after = validate(
      schema,
      patchedSheet(game.traitRules, { ...before.sheet }, { ...sheet }),
      ['sheet'],
      before.sheet,
    )
    if (decision.isNewInput) checkNames(game.traitRules, after)
    if ('companionOf' in sheet) checkKeeper(decision.world, id, after.companionOf)
    decision.emit(sheetEdited.of(id, { ...rest, sheet: changesBetween(before.sheet, after) }))
    fitPoolsToSheet(decision, game.pools, before)
  }
}

export function editCharacter(games: readonly Game[]) {
  const edit = sheetEditor(games)
  const sheetEdited = characterEdited(games)
  return defineCommand({
    type: 'character.edit',
    summary: 'Renames a character or edits its sheet.',
    fields: {
      character: id,
      name: name.optional(),
      npc: z.boolean().optional(),
      hideNumbers: z.boolean().optional(),
      offStage: z.boolean().optional(),
      sheet: sheetFields.default({}).describe('A JSON merge patch on the sheet’s traits.'),
      keep: z
        .record(name, list(name))
        .optional()
        .describe(
          'For a list that the patch replaces: the names of the items that stay as the sheet has them.',
        ),
    },
    subject: (command) => command.character,
    respell: (command, spell, respelling) => ({
      ...command,
      sheet: respeltPatch(command.sheet ?? {}, spell, respelling),
    }),
    players: {
      hear({ keep, ...command }, tables) {
        const seen = seenEdit(command, command.character, tables)
        const fields = [seen.name, seen.npc, seen.hideNumbers, seen.offStage]
        return isEmptied(command, seen) && fields.every((field) => field === undefined) ? undefined : seen
      },
      outline: 'sentence',
      maySend: (seat, command) => checkSeatEdit(games, seat, command),
      fromSeat: {
        stored: keepingSecretItems,
        // She wrote it from the sheet that the players have, so it holds no secret, and hiding any of it would tell of one.
        seen({ keep, ...command }, players) {
          const seen = players.find(characters, command.character)
          if (!seen) return undefined
          const after = patchedSheet(gameNamed(games, seen.game).traitRules, { ...seen.sheet }, command.sheet)
          return { command, events: [sheetEdited.of(seen.id, { sheet: changesBetween(seen.sheet, after) })] }
        },
      },
    },
    decide(decision, { character, keep = {}, ...command }) {
      const sheet = withKeptItems(command.sheet, keep, decision.world.need(characters, character).sheet)
      edit(decision, character, { ...pick(command, ['name', 'npc', 'hideNumbers', 'offStage']), sheet })
    },
    tell({ character, name, sheet, keep = {}, npc, hideNumbers, offStage }, telling) {
      if (name === undefined && npc === undefined && Object.keys(sheet).length === 0) {
        const who = telling.name(character)
        if (offStage !== undefined)
          return { sentence: say`${who} ${offStage ? 'leaves' : 'takes'} the stage.` }
        if (hideNumbers !== undefined)
          return {
            sentence: say`${who}’s numbers are ${hideNumbers ? 'hidden from' : 'shown to'} the players.`,
          }
      }
      const before = telling.before.find(characters, character)
      const was = before?.name
      const renamed = name && was && name !== was
      return {
        sentence: renamed
          ? say`${asName(was)} is now ${telling.name(character)}.`
          : say`${telling.name(character)}’s sheet changes.`,
        detail: describeSheetEdit(
          before ? withKeptItems(sheet, keep, before.sheet) : sheet,
          before?.sheet,
          (id) => telling.after.find(characters, id)?.name,
        ),
      }
    },
  })
}
