import { allow, type Permission } from '@shared/table/seats/seat'
import type { rollContest } from './contests/roll-contest'

export const seats: readonly Permission[] = [
  allow<typeof rollContest>('contest.roll', (seat, { sides }) => {
    const heroes = sides.flatMap(({ character }) => character ?? [])
    const helpers = sides.flatMap(({ aid }) => aid.map(({ character }) => character))
    // A side without a hero is a resistance. If no side has one, `heroes[0]` is undefined, which `own` refuses.
    seat.own(heroes[0], ...heroes, ...helpers)
  }),
]
