import { defineSeatForm, type SeatFeature } from '@renderer/players/seat-feature'
import type { AttackUi } from '../attack-ui'
import { attackDraft, damageDraft, defenceDraft, dropDraft, soakDraft } from '../drafts'
import AttackCards from './AttackCards.vue'
import AttackForm from './AttackForm.vue'
import MyWeapons from './MyWeapons.vue'
import StepForm from './StepForm.vue'

declare module '@renderer/players/seat-game' {
  interface SeatGame {
    attacks?: AttackUi
  }
}

export const attacks: SeatFeature = {
  name: 'attacks',
  forms: [
    defineSeatForm({ ...attackDraft, chip: 'Attack', component: AttackForm }),
    defineSeatForm({ ...defenceDraft, component: StepForm }),
    defineSeatForm({ ...damageDraft, title: 'Damage', component: StepForm }),
    defineSeatForm({ ...soakDraft, title: 'Soak', component: StepForm }),
    defineSeatForm(dropDraft),
  ],
  Notice: AttackCards,
  Section: MyWeapons,
  leads: true,
}
