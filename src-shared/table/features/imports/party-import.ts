import { omit, partition } from 'es-toolkit'
import { z } from 'zod'
import {
  defineCommand,
  parseInput,
  parseStored,
  type CommandType,
} from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { amount, anyText, id, list, name, whole } from '@shared/ledger/input/fields'
import { limits } from '@shared/ledger/input/limits'
import { sum, term } from '@shared/ledger/model/sum'
import { asName, say } from '@shared/ledger/wording/telling'
import { listed } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { respeltPatch } from '@shared/table/base/sheets/respelt-sheets'
import { seenArrival, seenEdit } from '@shared/table/base/sheets/seen-sheets'
import { inflict } from '@shared/table/features/health/wounds'
import { changePool, poolNeeded, poolValue } from '@shared/table/base/pools/pools'
import { castingFlags, createCharacter, sheetEditor } from '@shared/table/base/sheets/sheets'
import { sheetFields } from '@shared/table/base/sheets/sheet-schemas'
import { damageKinds } from '@shared/table/base/rolls/damage-kinds'
import { gameNamed, type Game } from '@shared/table/base/game'
import type { Command } from '@shared/ledger/model/commands'
import { itemShape } from '../items/item-kinds'
import { needItem } from '../items/items'
import { respeltEdit } from '../items/respelt-edits'
import { itemWriter } from '../items/writing'

const byPool = z.record(z.string(), whole(0))
const wounds = z.partialRecord(z.enum(damageKinds), whole(0, limits.listItems))

export function importParty(games: readonly Game[]) {
  const create: CommandType = createCharacter(games)
  const editSheet = sheetEditor(games)
  const writer = itemWriter(games)
  const newItems = list(z.strictObject({ id, ...itemShape(games), committed: byPool.optional() }))
    .optional()
    .describe(
      'Items that she gains. They take the fields of `item.add`, and `committed` by pool if they are in use.',
    )
  const addItems = (decision: Decision, character: string, items: z.output<typeof newItems> = []): void => {
    const { game } = decision.world.need(characters, character)
    for (const [place, { committed, ...item }] of items.entries()) {
      writer.add(decision, { id: item.id, game, character }, item, ['items', `${place}`])
      if (committed)
        gameNamed(games, game).items?.resume?.(decision, needItem(decision.world, item.id), committed)
    }
  }
  /** A newcomer as the `character.create` that checks and decides her. */
  const asCreation = (arrival: Record<string, unknown>): Command => ({
    type: create.type,
    ...omit(arrival, ['wounds', 'pools', 'items']),
  })
  return defineCommand({
    type: 'party.import',
    summary: 'Adds and updates several characters in one entry. The importers build it from a file.',
    fields: {
      from: name.describe('The file’s name.'),
      add: list(
        z.strictObject({
          id,
          name,
          game: anyText,
          sheet: sheetFields.default({}),
          ...castingFlags,
          wounds: wounds.optional(),
          pools: byPool.optional().describe('What pools hold, where her sheet would start them otherwise.'),
          items: newItems,
        }),
      ).default([]),
      edit: list(
        z.strictObject({
          character: id,
          sheet: sheetFields.default({}),
          pools: z.record(z.string(), amount).default({}),
          items: newItems,
          itemEdits: list(z.strictObject({ item: id, changes: sheetFields }))
            .optional()
            .describe('Each as in `item.edit`.'),
        }),
      )
        .default([])
        .describe('A merge patch on each sheet’s traits, and a change to each of its pools.'),
    },
    check({ add }, stored) {
      for (const [index, arrival] of add.entries()) {
        const was = stored?.add[index]
        parseInput(create, asCreation(arrival), was && asCreation(was))
      }
    },
    complete: (fields) => ({
      ...fields,
      add: fields.add.map((arrival) => ({
        ...arrival,
        sheet: parseStored(create, asCreation(arrival), Infinity).sheet as typeof arrival.sheet,
      })),
    }),
    claims: ({ add, edit }) =>
      [...add, ...[...add, ...edit].flatMap(({ items = [] }) => items)].map(({ id }) => id),
    involves: ({ edit }) => edit.map(({ character }) => character),
    respell: (command, spell, respelling) => ({
      ...command,
      edit: (command.edit ?? []).map((edit) => {
        if (edit.character !== respelling.owner) return edit
        const itemEdits = edit.itemEdits?.map(({ item, changes }) => ({
          item,
          changes: respeltEdit(games, changes, spell, respelling),
        }))
        return {
          ...edit,
          sheet: respeltPatch(edit.sheet ?? {}, spell, respelling),
          ...(itemEdits && { itemEdits }),
        }
      }),
    }),
    players: {
      hear(command, tables) {
        const open = command.edit.filter(({ character }) => !tables.storyteller.isSecret(character))
        const isWhole = open.length === command.edit.length
        if (!isWhole && open.length + command.add.length === 0) return undefined
        return {
          ...command,
          from: isWhole ? command.from : 'a file',
          add: command.add.map((arrival) => seenArrival(arrival, tables)),
          edit: open.map(({ itemEdits, ...edit }) => ({
            ...seenEdit(edit, edit.character, tables),
            ...(itemEdits && {
              itemEdits: itemEdits.filter(({ item }) => !tables.storyteller.isSecret(item)),
            }),
          })),
        }
      },
      outline: 'sentence',
      maySend: false,
    },
    decide(decision, { add, edit }) {
      for (const arrival of add) {
        create.decide(decision, asCreation(arrival))
        for (const [pool, value] of Object.entries(arrival.pools ?? {})) {
          const by = value - poolValue(decision.world.need(characters, arrival.id), pool)
          changePool(decision, arrival.id, { pool, by, reason: 'Imported' })
        }
        addItems(decision, arrival.id, arrival.items)
        for (const kind of damageKinds.toReversed()) {
          const levels = arrival.wounds?.[kind]
          if (levels) inflict(decision, arrival.id, { kind, damage: sum(term('Imported', levels)) })
        }
      }
      for (const { character, sheet, pools, items, itemEdits = [] } of edit) {
        const changes = Object.entries(pools).map(([pool, by]) => ({ pool, by, reason: 'Imported' }))
        const before = decision.world.need(characters, character)
        for (const { name: pool, experience } of gameNamed(games, before.game).pools)
          if (experience && pool in pools) decision.emit(poolNeeded.of(character, { pool }))
        // Falls go before the edit and rises after it, so that a changed rating neither cuts a pool twice nor stands in its way.
        // A pool that the edit opens can only fall afterwards.
        const [first, last] = partition(
          changes.filter(({ by }) => by !== 0),
          ({ pool, by }) => by < 0 && before.pools.some((held) => held.name === pool),
        )
        for (const change of first) changePool(decision, character, change)
        editSheet(decision, character, { sheet })
        for (const change of last) changePool(decision, character, change)
        addItems(decision, character, items)
        for (const { item, changes } of itemEdits)
          writer.edit(decision, needItem(decision.world, item), changes)
      }
    },
    tell({ from, add, edit }, telling) {
      const names =
        listed([
          ...add.map((arrival) => arrival.name),
          ...edit.map(({ character }) => telling.label(character)),
        ]) || 'Nobody'
      return {
        sentence: say`${asName(names)} ${add.length + edit.length > 1 ? 'are' : 'is'} imported.`,
        detail: `From ${from}`,
      }
    },
  })
}
