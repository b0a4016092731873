import { today } from '@shared/table/campaign/campaign-state'
import { allow, type Permission, type Seat } from '@shared/table/seats/seat'
import type { abandonDistortion, beginDistortion, rollDistortion } from './distortions/distorting'
import { distortions } from './distortions/distortions'
import type { counterSpell } from './spells/combat'
import type { abortSpell, beginSpell, shapeSpell } from './spells/shaping'
import { spells } from './spells/spells'
import { dueDay } from './workings/working'
import type { rollWorking } from './workings/working-intervals'
import { workings } from './workings/workings'

function ownsSpell(seat: Seat, { spell }: { spell: string }): void {
  seat.own(seat.see(spells, spell).character)
}

function ownsDistortion(seat: Seat, { distortion }: { distortion: string }): void {
  seat.own(seat.see(distortions, distortion).character)
}

export const seats: readonly Permission[] = [
  allow<typeof beginSpell>('spell.begin', (seat, { character }) => seat.own(character)),
  allow<typeof shapeSpell>('spell.shape', ownsSpell),
  allow<typeof abortSpell>('spell.abort', ownsSpell),
  allow<typeof counterSpell>('spell.counter', (seat, { by }) => seat.own(by), 'by'),
  allow<typeof beginDistortion>(
    'distortion.begin',
    (seat, { character }) => seat.own(character),
    'character',
  ),
  allow<typeof rollDistortion>('distortion.roll', ownsDistortion),
  allow<typeof abandonDistortion>('distortion.abandon', ownsDistortion),
  allow<typeof rollWorking>('working.roll', (seat, command) => {
    const working = seat.see(workings, command.working)
    seat.own(working.character)
    seat.only(dueDay(working) <= today(seat.world), 'That interval is not due yet.')
  }),
]
