import { range, uniq } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand, parseStored, type CommandType } from '@shared/ledger/deciding/command-types'
import { on } from '@shared/ledger/deciding/reactions'
import { dicePool, id, list, name, whole } from '@shared/ledger/input/fields'
import { limits } from '@shared/ledger/input/limits'
import { defineEvent } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { asName, say } from '@shared/ledger/wording/telling'
import { counted, listed } from '@shared/ledger/wording/words'
import { characters, type Group } from '@shared/table/base/characters/characters'
import { characterRetired } from '@shared/table/base/characters/party'
import { namesakesOf, nextNumber } from './extra-numbers'
import { groupTitle } from './group-title'
import type { Game } from '@shared/table/base/game'
import { endsFor, sceneEnded } from '@shared/table/base/time/clock'
import { traitFields } from '@shared/table/base/traits/trait-fields'
import { createCharacter } from '@shared/table/base/sheets/sheets'
import { fixesIn } from './fixes'
import { itemShape } from '../items/item-kinds'
import { itemWriter } from '../items/writing'

const mostExtras = 100

const mostItems = 20

export const extraEnlisted = defineEvent<Group>('extra.enlisted', 'whole', (world, group, id) =>
  world.update(characters, id, () => ({ group })),
)

function memberIds({ id, count }: { id: string; count: number }): string[] {
  return range(1, count + 1).map((number) => `${id}-${number}`)
}

function itemId(member: string, index: number): string {
  return `${member}-${index + 1}`
}

export function addExtras(games: readonly Game[]) {
  const create: CommandType = createCharacter(games)
  const writer = itemWriter(games)
  return defineCommand({
    type: 'extras.add',
    summary: 'Adds nameless opponents with hidden numbers, who retire when their scene ends.',
    fields: {
      id: id.optional().describe('They are `ID-1`, `ID-2` and so on.'),
      name: name.describe('They are named `NAME 1`, `NAME 2` and so on, after any of that name in play.'),
      first: whole(1).optional().describe('The first one’s number. Without it, the next that is free.'),
      count: whole(1, mostExtras).default(1),
      game: z.enum(games.filter((game) => game.track).map((game) => game.name)),
      defaultPool: dicePool.describe('The dice of any roll that they make by traits.'),
      healthLevels: traitFields.healthLevels,
      items: list(z.strictObject(itemShape(games)))
        .max(mostItems, `is past the limit of ${mostItems} items`)
        .optional()
        .describe(
          'Each of them gets these, as `ID-1-1`, `ID-1-2` and so on. They take the fields of `item.add`.',
        ),
      namesakes: whole(0)
        .optional()
        .describe('Recorded by the app: how many in play already had these names.'),
    },
    check(fields) {
      // This leaves room for the numbers that each member's id and name, and each item's id, gain.
      const longestStem =
        limits.nameCharacters - `-${mostExtras}${fields.items ? `-${mostItems}` : ''}`.length
      const long = (['id', 'name'] as const).find((field) => (fields[field]?.length ?? 0) > longestStem)
      if (long) throw new Refusal('input', `“${long}” is past the limit of ${longestStem} characters.`, long)
    },
    meant: { first: ({ name }) => name.toLowerCase(), namesakes: ({ name }) => name.toLowerCase() },
    creates: true,
    claims: ({ items = [], ...group }) =>
      memberIds(group).flatMap((member) => [member, ...items.map((_, index) => itemId(member, index))]),
    players: { hear: 'whole', outline: 'sentence', maySend: false },
    decide(decision, command) {
      const { id, name, game, defaultPool, healthLevels } = command
      const { world } = decision
      const first = decision.meant(command, 'first', () =>
        fixesIn(world).extrasNumberedOn
          ? nextNumber(world, name, 'secret' in command && !!command.secret)
          : 1,
      )
      const names = range(command.count).map((index) => `${name} ${first + index}`)
      // A group keeps its numbers, so a correction that brings back an earlier one can leave two of a name.
      const namesakes = namesakesOf(world, names)
      if (namesakes.length > decision.meant(command, 'namesakes', () => namesakes.length))
        decision.breach(
          'namesakes',
          `Someone else is already called ${listed(uniq(namesakes.map((other) => other.name)))}. Give this group another name or first number.`,
          'first',
        )
      for (const [index, member] of memberIds(command).entries()) {
        const arrival = {
          type: create.type,
          id: member,
          name: names[index],
          game,
          npc: true,
          hideNumbers: true,
          sheet: { defaultPool, ...(healthLevels && { healthLevels }) },
        }
        create.decide(decision, parseStored(create, arrival, Infinity))
        decision.emit(extraEnlisted.of(member, { id, name, ...(first > 1 && { first }) }))
        for (const [place, item] of (command.items ?? []).entries()) {
          const owned = { id: itemId(member, place), game, character: member }
          writer.add(decision, owned, item, ['items', `${place}`])
        }
      }
    },
    tell(command, { after }) {
      const { name, count, first = 1 } = command
      const [leader = ''] = memberIds(command)
      const sheet: { defaultPool?: number; player?: string } = after.find(characters, leader)?.sheet ?? {}
      const group = asName(count === 1 ? `${name} ${first}` : groupTitle({ name, first }, count))
      return {
        sentence: say`${group} ${count === 1 ? 'enters' : 'enter'} the scene.`,
        // From the sheet, which the players cannot see, and not from the command.
        detail: sheet.defaultPool === undefined ? undefined : counted(sheet.defaultPool, 'die', 'dice'),
      }
    },
  })
}

export const extrasGoHome = on(sceneEnded, (decision, ending) => {
  for (const { id, group } of decision.world.all(characters))
    if (group && endsFor(ending, id)) decision.emit(characterRetired.of(id, {}))
})
