import type { Sender } from '@shared/ledger/deciding/command-sight'
import { casts } from '../casting/casts'
import { castersOf } from './concert'

/**
 * Ending a cast, or spending its spare successes, affects everyone in it. So the seat must play them all, except those
 * who joined of their own accord.
 */
export function ownsWholeCast(seat: Sender, { cast }: { cast: string }): void {
  const { character, participants } = seat.see(casts, cast)
  seat.own(character, ...participants.flatMap((one) => (one.joined ? [] : one.character)))
}

export function isCaster(seat: Sender, { cast: id, character }: { cast: string; character?: string }): void {
  const cast = seat.see(casts, id)
  const roller = character ?? cast.character
  seat.own(roller)
  seat.only(castersOf(cast).includes(roller), 'Only its leader and her equals roll for a cast.')
}
