import { defineEvent, type EventType } from '@shared/ledger/model/events'
import { mergePatch } from '@shared/ledger/model/patch'
import { storedShape } from '@shared/ledger/versions/stored-shapes'
import { campaignState } from '../campaign/campaign-state'
import { gameNamed, type Game } from '../game'
import { seenArrival, seenEdit } from './seen-sheets'
import { characters, type Character } from '../characters/characters'
import { lastingSchema } from './sheet-schemas'

type Staging = Partial<Pick<Character, 'hideNumbers' | 'offStage'>>

type Arrival = Pick<Character, 'name' | 'game' | 'npc' | 'sheet'> & Staging

export interface SheetEdit extends Staging {
  name?: string
  npc?: boolean
  /** A JSON merge patch, so that an edit holds only what it changed. */
  sheet?: object
}

/** With the defaults of fields that are newer than the sheet. The players' copy may be too incomplete to take any. */
function withDefaults(games: readonly Game[], game: string, sheet: object): object {
  return storedShape(lastingSchema(gameNamed(games, game))).safeParse(sheet).data ?? sheet
}

export function characterCreated(games: readonly Game[]): EventType<Arrival> {
  const whole = (arrival: Arrival): Required<Arrival> => ({
    hideNumbers: false,
    offStage: false,
    ...arrival,
    sheet: withDefaults(games, arrival.game, arrival.sheet),
  })
  return defineEvent<Arrival>(
    'character.created',
    (arrival, _, { players, storyteller }) =>
      seenArrival(arrival, { players, storyteller: storyteller.base }),
    (world, arrival, id) => {
      const { play } = gameNamed(games, arrival.game)
      world.put<Character>({
        kind: 'character',
        id,
        ...whole(arrival),
        play,
        retired: false,
        pools: [],
        xpSpent: 0,
      })
      campaignState.update(world, ({ games: inUse }) =>
        inUse.includes(arrival.game) ? {} : { games: [...inUse, arrival.game] },
      )
    },
    {
      upcasters: { 2: ({ play, ...arrival }: Arrival & { play: object }) => arrival },
      meaning: whole,
    },
  )
}

export function characterEdited(games: readonly Game[]): EventType<SheetEdit> {
  const edited = ({ game, sheet }: Character, patch: object = {}): object =>
    withDefaults(games, game, mergePatch(sheet, patch))
  return defineEvent<SheetEdit>(
    'character.edited',
    (edit, id, { players, storyteller }) => seenEdit(edit, id, { players, storyteller: storyteller.base }),
    (world, { sheet, ...rest }, id) =>
      world.update(characters, id, (character) => ({ ...rest, sheet: edited(character, sheet) })),
    {
      // A patch means the sheet that it leaves.
      meaning(edit, id, before) {
        const character = before.find(characters, id)
        return character ? { ...edit, sheet: edited(character, edit.sheet) } : edit
      },
    },
  )
}
