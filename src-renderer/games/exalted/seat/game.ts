import { describeInitiation } from '@shared/games/exalted/circles'
import { exaltNames, motePools } from '@shared/games/exalted/motes/exalts'
import type { SorcererSheet } from '@shared/games/exalted/sheet'
import { figure } from '@shared/ledger/wording/words'
import type { SeatGame } from '@renderer/players/seat-game'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { defineSeatForm } from '@renderer/players/seat-feature'
import {
  counterDraft,
  distortionDraft,
  distortionRollDraft,
  gatherDraft,
  shapingDraft,
  spellDraft,
} from '../spells/drafts'
import { intervalDraft } from '../workings/drafts'
import { endDraft, moteRows, spendDraft, useDraft } from '../motes/drafts'
import ExaltSection from './ExaltSection.vue'
import ExaltBuilding from './ExaltBuilding.vue'
import BlowStakes from '../battle/BlowStakes.vue'
import DefenceFigure from '../battle/DefenceFigure.vue'
import { battleRollFields } from '../battle/drafts'
import BlowTiles from '../battle/seat/BlowTiles.vue'
import IntervalForm from './IntervalForm.vue'
import RollOptions from './RollOptions.vue'
import SpellForm from './SpellForm.vue'
import SpellRollForm from './SpellRollForm.vue'
import WorkingCard from './WorkingCard.vue'

export const exalted: SeatGame = {
  name: 'exalted',
  caption({ id, sheet, xp }: CharacterView<SorcererSheet>, { fight }) {
    const kind =
      sheet.exalt && sheet.exalt !== 'other' ? exaltNames[sheet.exalt] : describeInitiation(sheet.circle)
    const initiative = fight?.order.find(({ character }) => character === id)?.initiative
    return `${kind} · ${initiative === undefined ? `${xp} XP to spend` : `Initiative ${figure(initiative)}`}`
  },
  spends: ['willpower', ...motePools],
  Section: ExaltSection,
  rollOptions: moteRows,
  rollFields: battleRollFields,
  attacks: { Terms: BlowTiles, Figures: DefenceFigure, Stakes: BlowStakes },
  RollOptions,
  totals: true,
  building: { step: 'Exalt', Fields: ExaltBuilding },
  card: { isFor: ({ key }) => /^(working|interval):/.test(key), Body: WorkingCard },
  main: {
    tab: 'Shape',
    type: 'spell.begin',
    start: ({ id }) => ({ type: 'spell.begin', character: id }),
    isShown: (_, { sheet }: CharacterView<SorcererSheet>) =>
      sheet.circle !== 'none' || sheet.spells.length + sheet.controlSpells.length > 0,
  },
  forms: [
    defineSeatForm({ ...spellDraft, component: SpellForm }),
    defineSeatForm({ ...shapingDraft, component: SpellRollForm }),
    defineSeatForm({ ...counterDraft, component: SpellRollForm }),
    defineSeatForm({ ...distortionDraft, component: SpellRollForm }),
    defineSeatForm({ ...distortionRollDraft, component: SpellRollForm }),
    defineSeatForm({ ...intervalDraft, title: 'An interval', component: IntervalForm }),
    defineSeatForm({ ...spendDraft, chip: 'Spend motes' }),
    defineSeatForm({ ...gatherDraft, title: 'Banked motes' }),
    defineSeatForm(useDraft),
    defineSeatForm(endDraft),
  ],
}
