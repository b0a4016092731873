import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { BreachList, type Judge } from '@shared/ledger/deciding/decision'
import { id } from '@shared/ledger/input/fields'
import { defineEvent } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import { say } from '@shared/ledger/wording/telling'
import type { Character } from '@shared/table/base/characters/characters'
import { callOf, type Action, type PendingItem } from '@shared/table/base/declaring/pending'
import type { Acting, Phrasing } from '@shared/table/base/declaring/phrases'
import { unreadable } from '@shared/table/base/phrases/words'
import { mages, type Mage } from '../sheet'
import type { Cast } from '../casting/cast'
import { rollCast } from '../casting/casting'
import { casts, checkMove } from '../casting/casts'
import { nextRoller } from './concert'
import { checkParticipants } from '../casting/requirements'

type Role = Cast['participants'][number]['role']

const roleNames: Record<Role, string> = { equal: 'an equal', assistant: 'an assistant' }

export const castJoined = defineEvent<{ cast: string; role: Role }>(
  'cast.joined',
  'whole',
  (world, { cast, role }, character) =>
    world.update(casts, cast, ({ participants }) => ({
      participants: [...participants, { character, role, joined: true as const }],
    })),
)

function isIn({ character, participants }: Cast, id: string): boolean {
  return character === id || participants.some((one) => one.character === id)
}

/** She casts it with the others, or it grants her a bonus. */
export function hasPartIn(character: string, subject: string, world: World): boolean {
  const cast = world.find(casts, subject)
  return cast !== undefined && (isIn(cast, character) || Boolean(cast.grants?.to.includes(character)))
}

function checkJoining(judge: Judge, world: World, cast: Cast, mage: Mage, role: Role): void {
  checkParticipants(judge, world, cast.spheres, [{ character: mage.id, role }], cast.participants)
}

/** A player joins only the party's own casts, since the Storyteller's may turn on hidden numbers. */
function isPartys(world: World, cast: Cast): boolean {
  const leader = mages.find(world, cast.character)
  const isHidden = cast.participants.some(({ character }) => mages.find(world, character)?.hideNumbers)
  return leader !== undefined && !leader.npc && !leader.hideNumbers && !isHidden
}

export const joinCast = defineCommand({
  type: 'cast.join',
  summary: 'Brings another mage into an open cast, as an equal or an assistant.',
  fields: { cast: id, character: id, role: z.enum(['equal', 'assistant']).default('equal') },
  subject: (command) => command.cast,
  involves: (command) => [command.character],
  players: {
    hear: 'whole',
    outline: 'sentence',
    maySend(seat, { cast, character }) {
      seat.own(character)
      seat.only(isPartys(seat.world, seat.see(casts, cast)), 'Only the Storyteller can bring her into that.')
    },
  },
  decide(decision, { character, role, ...command }) {
    const { world } = decision
    const [cast, mage] = [world.need(casts, command.cast), mages.need(world, character)]
    checkMove(cast, 'roll')
    if (isIn(cast, character))
      throw new Refusal('state', `${mage.name} has a part in “${cast.effect}” already.`, 'character')
    checkJoining(decision, world, cast, mage, role)
    decision.emit(castJoined.of(character, { cast: cast.id, role }))
  },
  tell: ({ cast, character, role }, telling) => ({
    sentence: say`${telling.name(character)} joins ${telling.title(cast)} as ${roleNames[role]}.`,
  }),
})

/** What a player is offered on an open cast: each part that her mage could take, or her own roll out of turn. */
export function concertActions(world: World, { subject = '' }: PendingItem, { id }: Character): Action[] {
  const [cast, mage] = [world.find(casts, subject), mages.find(world, id)]
  if (cast?.status !== 'open' || !mage) return []
  if (cast.character === id && nextRoller(cast) !== id)
    return [{ label: 'Roll again', call: callOf(rollCast, { cast: cast.id }), form: true }]
  if (isIn(cast, id)) return []
  return (['equal', 'assistant'] as const).flatMap((role) => {
    const judge = new BreachList()
    checkJoining(judge, world, cast, mage, role)
    const call = callOf(joinCast, { cast: cast.id, character: id, role })
    return judge.breaches.length > 0 ? [] : { label: role === 'equal' ? 'Join as an equal' : 'Assist', call }
  })
}

/** `bo joins ward`, `bo assists`. */
export const joining: Phrasing<Acting> = {
  read(words, { world, character }) {
    const verb = words.next(/^(join|assist)s?$/)?.[1]
    if (!verb) return undefined
    const open = world.all(casts).filter((cast) => cast.status === 'open' && !isIn(cast, character.id))
    const said = words.phrase(/as (?:an )?(equal|assistant)/)?.[1]
    // "Joins" by itself means the fight.
    const find = verb === 'join' && !said ? 'name' : 'which'
    const cast = words[find](open, ({ effect }) => effect)
    if (!cast && said) throw unreadable(`No cast is open for ${character.name} to join.`)
    const role = said ?? (verb === 'join' ? 'equal' : 'assistant')
    return cast && { type: joinCast.type, cast: cast.id, character: character.id, role }
  },
}
