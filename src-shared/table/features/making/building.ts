import { defineCommand, type CommandType } from '@shared/ledger/deciding/command-types'
import { id } from '@shared/ledger/input/fields'
import { alsoFold, defineEvent, type ExtraFold } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import type { WritableWorld } from '@shared/ledger/model/world'
import { say } from '@shared/ledger/wording/telling'
import { characters } from '@shared/table/base/characters/characters'
import { keepersOf } from '@shared/table/base/characters/companions'
import { characterCreated } from '@shared/table/base/sheets/sheet-events'
import type { Game } from '@shared/table/base/game'
import { poolChanged } from '@shared/table/base/pools/pools'
import { nightBegun } from '../nights/nights'

/** A character who was made under an earlier rules revision starts as built. */
const firstRevisionWithBuilding = 3

export const buildingSet = defineEvent<{ beingBuilt: boolean }>(
  'character.buildingSet',
  'numberless',
  (world, change, id) => world.update(characters, id, () => change),
)

/** Companions neither attend nights nor earn XP, so they are built when their keepers are. */
function finishWithCompanions(world: WritableWorld, ids: readonly string[]): void {
  for (const character of world.all(characters).filter(({ beingBuilt }) => beingBuilt))
    if ([character, ...keepersOf(world, character)].some(({ id }) => ids.includes(id)))
      world.put({ ...character, beingBuilt: false })
}

export function buildingFolds(games: readonly Game[]): ExtraFold[] {
  return [
    alsoFold(characterCreated(games), (world, _, id) => {
      if (world.revision >= firstRevisionWithBuilding)
        world.update(characters, id, () => ({ beingBuilt: true }))
    }),
    alsoFold(nightBegun, (world, { present }) => finishWithCompanions(world, present)),
    alsoFold(poolChanged, (world, { awarded }, id) => awarded && finishWithCompanions(world, [id])),
  ]
}

function building<const Type extends string>(
  type: Type,
  summary: string,
  beingBuilt: boolean,
): CommandType<Type, { character: typeof id }> {
  return defineCommand({
    type,
    summary,
    fields: { character: id },
    subject: (command) => command.character,
    players: { hear: 'whole', outline: 'sentence', maySend: false },
    decide(decision, { character }) {
      const { name, beingBuilt: was = false } = decision.world.need(characters, character)
      if (was === beingBuilt)
        throw new Refusal('state', `${name} is ${was ? 'still being' : 'already'} built.`, 'character')
      decision.emit(buildingSet.of(character, { beingBuilt }))
    },
    tell: ({ character }, telling) => ({
      sentence: say`${telling.name(character)} is ${beingBuilt ? 'being built again' : 'built, and ready to play'}.`,
    }),
  })
}

export const finishCharacter = building(
  'character.finish',
  'Says that a new character is built, without waiting for her first game night or XP award.',
  false,
)

export const reopenCharacter = building(
  'character.reopen',
  'Lets a character be built again, until her next game night or XP award.',
  true,
)
