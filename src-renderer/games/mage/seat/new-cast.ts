import type { Draft } from '@renderer/forms/draft'

export type SeatCast = Draft<
  'cast.begin',
  'character' | 'effect' | 'spheres' | 'manner' | 'modifiers' | 'roll'
>

export function newCast(character: string): SeatCast {
  return {
    type: 'cast.begin',
    character,
    effect: '',
    spheres: {},
    manner: 'coincidental',
    modifiers: [],
    roll: {},
  }
}
