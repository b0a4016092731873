import { isUndefined, omit, omitBy, pick } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { id, partName, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, shownSum, title } from '@shared/ledger/wording/telling'
import { characters } from '@shared/table/base/characters/characters'
import { buying, type Purchase } from '@shared/table/base/experience/purchases'
import { checkRaisedFrom } from '@shared/table/base/experience/raises'
import type { Parts } from '@shared/table/base/feature'
import { experienceLabel } from '@shared/table/base/pools/experience-pools'
import type { Game } from '@shared/table/base/game'
import { findRaise, raiseFor, wishFields, type Wish } from './raises'
import {
  describeWish,
  needOpen,
  priceOf,
  raiseAsked,
  requestDeclined,
  requestFor,
  requestGranted,
  requestMade,
  requests,
} from './requests'

export function requestRaise(games: readonly Game[]) {
  const made = requestMade(games)
  return defineCommand({
    type: 'xp.request',
    summary: 'Asks for a raise, which waits under Owed at the table’s price. It reserves no XP.',
    fields: { id: id.optional(), character: id, ...wishFields },
    creates: true,
    subject: (command) => command.id,
    involves: (command) => [command.character],
    players: { hear: 'whole', outline: 'nothing', maySend: (seat, { character }) => seat.own(character) },
    decide(decision, command) {
      const { world } = decision
      const character = world.need(characters, command.character)
      const wish: Wish = omitBy(pick(command, ['trait', 'to', 'kind', 'buy', 'name']), isUndefined)
      const raise = raiseFor(games, world, character, wish)
      if (decision.isNewInput && raise.isHeld)
        throw new Refusal(
          'state',
          `${character.name} has ${raise.spend.on} already.`,
          raise.step ? 'to' : 'name',
        )
      if (decision.isNewInput && requestFor(games, world, character.id, raise))
        throw new Refusal('state', `${character.name} has asked for ${describeWish(wish)} already.`, 'trait')
      decision.emit(made.of(character.id, { request: command.id, wish }))
    },
    tell(command, telling) {
      const character = telling.before.find(characters, command.character)
      const raise = character && findRaise(games, telling.before, character, command)
      const price = priceOf(raise)
      return {
        sentence: say`${telling.name(command.character)} asks for ${title(raise?.spend.on ?? describeWish(command))}.`,
        detail: price === undefined ? 'The Storyteller names the price' : `${price} XP, if it is granted`,
        sums: raise?.price.length ? [shownSum('Price', raise.price)] : [],
      }
    },
  })
}

export function grantRequest(parts: Parts) {
  const { games } = parts
  const { fields, claims, buy } = buying(parts)
  return defineCommand({
    type: 'xp.grant',
    summary: 'Grants a request: spends the XP and changes the sheet, as `xp.spend` does.',
    fields: {
      id: id.optional(),
      request: id,
      ...omit(fields, ['item']),
      amount: whole(0).optional().describe('In place of the table’s price, and needed where it has none.'),
      raised: z
        .strictObject({ character: id, trait: partName, from: whole(0) })
        .optional()
        .describe('Recorded by the app: the rating that the raised trait started from.'),
    },
    creates: true,
    claims,
    meant: { raised: ({ request }) => request },
    subject: (command) => command.request,
    players: { hear: 'whole', outline: 'nothing', maySend: false },
    decide(decision, command) {
      const { world } = decision
      const request = needOpen(world, command.request)
      const character = world.need(characters, request.character)
      const what = describeWish(request.wish)
      const raised = decision.meant(command, 'raised', () => {
        const { step } = raiseFor(games, world, character, request.wish)
        if (!raiseAsked(games, world, request))
          throw new Refusal(
            'state',
            step
              ? `${character.name}’s ${what} has been raised since she asked.`
              : `${character.name} has ${what} already.`,
            'request',
          )
        return step && { character: character.id, trait: step.trait, from: step.from }
      })
      const started = raised?.character === character.id ? raised : undefined
      const raise = raiseFor(games, world, character, request.wish, started)
      const amount = command.amount ?? priceOf(raise)
      if (amount === undefined)
        throw new Refusal('input', `The table has no price for ${what}. Say how much XP it costs.`, 'amount')
      buy(decision, {
        ...command,
        character: character.id,
        amount,
        ...(raise.spend as Pick<Purchase, 'on' | 'sheet' | 'item'>),
      })
      checkRaisedFrom(decision, character, raise.step && { [raise.step.trait]: raise.step.from })
      decision.emit(
        requestGranted.of(character.id, { request: request.id, paid: amount, on: raise.spend.on }),
      )
    },
    tell({ request, pool }, telling) {
      const granted = telling.first(requestGranted)
      if (!granted) return { sentence: say`The request for ${telling.title(request)} is granted.` }
      const { character, data } = granted
      return {
        sentence: say`${telling.name(character)} spends ${data.paid} ${experienceLabel(games, pool)} on ${title(data.on)}.`,
        detail: 'Asked for, and granted',
      }
    },
  })
}

export const declineRequest = defineCommand({
  type: 'xp.decline',
  summary: 'Declines a request, or takes it back. It costs nothing.',
  fields: { request: id },
  subject: (command) => command.request,
  players: {
    hear: 'whole',
    outline: 'nothing',
    maySend: (seat, { request }) => seat.own(seat.see(requests, request).character),
  },
  decide(decision, command) {
    const request = needOpen(decision.world, command.request)
    decision.emit(requestDeclined.of(request.character, { request: request.id }))
  },
  tell({ request }, telling) {
    const character = telling.before.find(requests, request)?.character
    const whose = character ? say`${telling.name(character)}’s` : 'The'
    return {
      sentence: say`${whose} request for ${telling.title(request)} is dropped.`,
      detail: 'No XP is spent',
    }
  },
})
