import { pick } from 'es-toolkit'
import { remembering } from '@shared/ledger/model/remembering'
import type { World } from '@shared/ledger/model/world'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { isWaiting, type Character } from '@shared/table/base/characters/characters'
import type { PersonalSheet } from '@shared/table/base/sheets/sheet-schemas'
import { defineRead } from '@shared/table/base/declaring/reader'
import { knownCharacters } from '../secrecy/players-table'

const listedFields = ['id', 'name', 'game', 'npc', 'hideNumbers', 'offStage', 'retired', 'group'] as const

/** As much of a character's view as a list or a picker needs. */
export type ListedCharacter = Pick<
  CharacterView,
  (typeof listedFields)[number] | 'portrait' | 'companionOf' | 'player'
> & { secret?: true }

/** Stands for the Storyteller's characters who are off stage, where `table.show` has left them out. */
export interface LeftOut {
  /** Above 0. It changes when the reply to `offStage.show` does. */
  digest: number
  /** That reply, once a page has read it. */
  listed?: ListedCharacter[]
}

function listed(character: Character<PersonalSheet>): ListedCharacter {
  return { ...pick(character, listedFields), portrait: character.sheet.portrait }
}

const mixed = (digest: number, more: number): number => Math.imul(digest ^ more, 16777619)

const digestOf = remembering((character: Character) =>
  [...JSON.stringify(listed(character))].reduce(
    (digest, letter) => mixed(digest, letter.codePointAt(0) ?? 0),
    1,
  ),
)

export function leftOutOf(world: World, waiting: readonly Character[]): LeftOut {
  const all = waiting.reduce(
    (digest, one) => mixed(digest, digestOf(one) + Number(world.isSecret(one.id))),
    1,
  )
  return { digest: 1 + (all >>> 0) }
}

export const showOffStage = defineRead({
  type: 'offStage.show',
  summary: 'The names of the Storyteller’s characters who are off stage.',
  fields: {},
  players: 'seen',
  answer: ({ world }): ListedCharacter[] =>
    knownCharacters(world)
      .filter(isWaiting)
      .map((one) => ({ ...listed(one), ...(world.isSecret(one.id) && { secret: true }) })),
})
