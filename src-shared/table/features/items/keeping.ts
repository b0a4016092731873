import { z } from 'zod'
import type { Sender } from '@shared/ledger/deciding/command-sight'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { id } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { nobody } from '@shared/ledger/model/world'
import { checkSeatMayEdit } from '@shared/table/base/campaign/seat-rules'
import { characters } from '@shared/table/base/characters/characters'
import { sheetFields } from '@shared/table/base/sheets/sheet-schemas'
import { gameNamed, type Game } from '@shared/table/base/game'
import { itemLost, itemReceived } from './item-events'
import { itemShape, needKind } from './item-kinds'
import { tellAdded, tellEdited, tellGiven, tellRemoved } from './item-lines'
import { items, needItem } from './items'
import { respeltEdit } from './respelt-edits'
import { seenItemEdit } from './seen-edits'
import { itemWriter } from './writing'

function checkOwnItem(seat: Sender, item: string): void {
  seat.only(seat.plays(seat.see(items, item).character), 'That item is not one of your characters’.', 'item')
}

/** A player adds and removes items, and edits their numbers, only while their owner is being built. */
function checkBuilding(seat: Sender, character: string | undefined, otherwise: string): void {
  seat.own(character)
  checkSeatMayEdit(seat)
  const { name, beingBuilt } = seat.see(characters, character ?? nobody)
  seat.only(beingBuilt, `${name} is built, so ${otherwise}.`)
}

export function addItem(games: readonly Game[]) {
  const { add } = itemWriter(games)
  return defineCommand({
    type: 'item.add',
    summary: 'Adds an item, to a character or to the party. Each kind takes only its own fields.',
    fields: {
      id: id.optional(),
      character: id.optional().describe('Its owner. Without one it is the party’s.'),
      game: z
        .enum(games.filter((game) => game.items).map((game) => game.name))
        .optional()
        .describe('Needed for the party’s.'),
      ...itemShape(games),
    },
    check({ character, game }) {
      if (!character && !game)
        throw new Refusal('input', 'Say whose it is, or which game the party’s item is for.', 'game')
    },
    creates: true,
    subject: (command) => command.id,
    involves: (command) => [command.character],
    players: {
      hear: 'whole',
      outline: 'nothing',
      maySend: (seat, { character }) => checkBuilding(seat, character, 'only the Storyteller adds an item'),
    },
    decide(decision, command) {
      const { id, character = nobody } = command
      const owner = character === nobody ? undefined : decision.world.need(characters, character)
      const game = command.game ?? owner?.game ?? ''
      if (owner && owner.game !== game)
        throw new Refusal('state', `${owner.name} has no ${gameNamed(games, game).title} sheet.`, 'game')
      add(decision, { id, game, character }, command)
    },
    tell: (command, telling) => tellAdded(games, command, telling),
  })
}

export function editItem(games: readonly Game[]) {
  const { edit } = itemWriter(games)
  return defineCommand({
    type: 'item.edit',
    summary: 'Edits an item.',
    fields: { item: id, changes: sheetFields.describe('A JSON merge patch on the item’s fields.') },
    check({ changes }) {
      if ('character' in changes)
        throw new Refusal('input', 'To change whose an item is, give it.', 'changes.character')
    },
    subject: (command) => command.item,
    partsOf: ({ item }, world) => world.find(items, item)?.character,
    respell: (command, ...how) => ({ ...command, changes: respeltEdit(games, command.changes, ...how) }),
    players: {
      hear: seenItemEdit,
      outline: 'nothing',
      fromSeat: {
        stored: (command) => command,
        // She wrote it from the item that the players have, so hiding any of it would tell her of a secret.
        seen: (command) => ({ command, events: [] }),
      },
      maySend(seat, { item, changes }) {
        checkOwnItem(seat, item)
        checkSeatMayEdit(seat)
        if (Object.keys(changes).every((field) => field === 'text' || field === 'active')) return
        checkBuilding(
          seat,
          seat.see(items, item).character,
          'her player can change an item’s text and whether it is active, and no more',
        )
      },
    },
    decide: (decision, { item, changes }) => edit(decision, needItem(decision.world, item), changes),
    tell: (command, telling) => tellEdited(games, command, telling),
  })
}

/** A gift must not get round `checkBuilding`, by ridding a built character of a Flaw or making her an item for nothing. */
function checkGift(games: readonly Game[], seat: Sender, id: string, to: string | undefined): void {
  checkOwnItem(seat, id)
  const { character, game, fields } = seat.see(items, id)
  const giver = seat.see(characters, character)
  const taker = to === undefined ? undefined : seat.see(characters, to)
  seat.only(
    giver.beingBuilt || !needKind(gameNamed(games, game), fields.kind).isPersonal,
    `“${fields.name}” is part of who ${giver.name} is, so only the Storyteller can give it away.`,
    'item',
  )
  seat.only(
    !giver.beingBuilt || !taker || taker.npc || taker.beingBuilt,
    `${giver.name} is still being built, so only the Storyteller can give her items to ${taker?.name}.`,
    'to',
  )
}

export function giveItem(games: readonly Game[]) {
  return defineCommand({
    type: 'item.give',
    summary: 'Hands an item to another character, or to the party.',
    fields: { item: id, to: id.optional().describe('Without it, the party.') },
    subject: (command) => command.item,
    involves: (command) => [command.to],
    players: {
      hear: 'whole',
      outline: 'others',
      maySend: (seat, { item, to }) => checkGift(games, seat, item, to),
    },
    decide(decision, { item: id, to = nobody }) {
      const { character, game, fields } = needItem(decision.world, id)
      const taker = to === nobody ? undefined : decision.world.need(characters, to)
      if (to === character)
        throw new Refusal('state', `${taker?.name ?? 'The party'} has “${fields.name}” already.`, 'to')
      if (taker && taker.game !== game)
        throw new Refusal('state', `“${fields.name}” is of another game than ${taker.name}’s.`, 'to')
      decision.emit(itemLost.of(character, { item: id }))
      decision.emit(itemReceived.of(to, { item: id }))
    },
    tell: tellGiven,
  })
}

export const removeItem = defineCommand({
  type: 'item.remove',
  summary: 'Removes an item that is lost, broken or used up.',
  fields: { item: id },
  subject: (command) => command.item,
  players: {
    hear: 'whole',
    outline: 'nothing',
    maySend(seat, { item }) {
      checkOwnItem(seat, item)
      checkBuilding(seat, seat.see(items, item).character, 'only the Storyteller removes an item')
    },
  },
  decide: (decision, { item }) =>
    decision.emit(itemLost.of(needItem(decision.world, item).character, { item })),
  tell: tellRemoved,
})
