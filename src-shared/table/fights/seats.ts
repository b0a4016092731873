import type { harm, heal } from '../health/harming'
import { healthIn } from '../health/wounds'
import { allow, unseen, type Permission } from '../seats/seat'
import type { nextTurn } from './fighting'
import { fights } from './fights'

export const fightPermissions: Permission[] = [
  allow<ReturnType<typeof harm>>('health.harm', (seat, { character, from, others = [] }) => {
    seat.own(character, ...others.map((other) => other.character))
    if (from !== undefined && !seat.world.any(from)) throw unseen()
  }),
  allow<typeof heal>('health.heal', (seat, { character, kind, levels }) => {
    seat.own(character)
    const seen = healthIn(seat.world, character)?.[kind] ?? 0
    seat.only(levels <= seen, `There is ${seen ? `only ${seen}` : 'no'} ${kind} damage to heal.`, 'levels')
  }),
  allow<typeof nextTurn>('fight.next', (seat, { fight }) =>
    seat.only(seat.plays(seat.see(fights, fight).turn ?? undefined), 'A player ends only her own turn.'),
  ),
]
