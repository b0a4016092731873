import type { MageView } from '@shared/games/mage/game'
import type { SeatGame } from '@renderer/players/seat-game'
import BacklashForm from './BacklashForm.vue'
import CastForm from './CastForm.vue'
import CastRollForm from './CastRollForm.vue'
import CounterForm from './CounterForm.vue'
import MageEmblem from './MageEmblem.vue'
import MageSheet from './MageSheet.vue'
import { newCast } from './new-cast'
import RollOptions from './RollOptions.vue'
import SpareForm from './SpareForm.vue'

const countering = { Form: CounterForm, blank: () => ({ modifiers: [] }) }

export const mage: SeatGame = {
  name: 'mage',
  caption: ({ sheet, xp }: MageView) => `${sheet.names?.arete ?? 'Arete'} ${sheet.arete} · ${xp} XP to spend`,
  Emblem: MageEmblem,
  accented: 'quintessence',
  Sheet: MageSheet,
  RollOptions,
  main: { tab: 'Cast', type: 'cast.begin', start: ({ id }) => newCast(id) },
  forms: {
    'cast.begin': { title: 'A cast', Form: CastForm },
    'cast.roll': { title: 'Roll for the cast', Form: CastRollForm },
    'cast.spend': { title: 'Spare successes', Form: SpareForm },
    'cast.counter': { title: 'Countermagic', ...countering },
    'antimagick.roll': { title: 'Anti-magick', ...countering },
    'effect.unweave': { title: 'Unweaving', ...countering },
    'backlash.roll': { title: 'Backlash', Form: BacklashForm },
  },
}
