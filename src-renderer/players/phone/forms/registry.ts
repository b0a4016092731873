import { seatGames } from '@renderer/games/seat-registry'
import type { SeatForm, SeatGame } from '../../seat-game'
import FreeDiceForm from './FreeDiceForm.vue'
import HealthForm from './HealthForm.vue'
import NoteForm from './NoteForm.vue'
import PoolForm from './PoolForm.vue'
import RollForm from './RollForm.vue'
import SheetForm from './SheetForm.vue'

const tableForms: SeatGame['forms'] = {
  'dice.roll': { title: 'A roll', Form: RollForm },
  'dice.total': { title: 'Other dice', Form: FreeDiceForm, blank: () => ({ count: 1, sides: 6 }) },
  'note.add': { title: 'A note', Form: NoteForm },
  'pool.adjust': { title: 'Why is it that number?', Form: PoolForm },
  'health.harm': { title: 'Health', Form: HealthForm, blank: () => ({ kind: 'bashing', levels: 1 }) },
  'character.edit': { title: 'My sheet', Form: SheetForm, blank: () => ({ sheet: {} }) },
}

const forms = new Map([tableForms, ...seatGames.map((game) => game.forms)].flatMap(Object.entries<SeatForm>))

export function formFor(type: string): SeatForm | undefined {
  return forms.get(type)
}
