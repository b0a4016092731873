import type { TableView } from '@shared/table/reads/table-reads'
import { late } from '@renderer/components/layout/late'
import { defineForm, pendingField, type FormType, type Option } from '@renderer/forms/form'
import { partyIn, presentIn } from './party'

const SpendForm = late(() => import('../character/SpendForm.vue'))
const PartyImportForm = late(() => import('../files/PartyImportForm.vue'))

/** The party, and anyone else whom the draft already names. */
function partyOptions(table: TableView, named: string[] = []): Option[] {
  return table.characters
    .filter((character) => partyIn(table).includes(character) || named.includes(character.id))
    .map(({ id, name }) => [id, name])
}

/** Sweden writes dates as ISO does, and this gives the local one. */
const realToday = (): string => new Date().toLocaleDateString('sv')

/** The forms for running a campaign between its spells. */
export const campaignForms: FormType[] = [
  defineForm({
    type: 'note.add',
    label: 'Write a note',
    submit: 'Note it',
    verb: 'notes',
    who: 'character',
    nobody: 'The Storyteller',
    fields: [
      { key: 'text', label: 'Text', control: 'prose' },
      { key: 'dueDay', label: 'Falls due', control: 'gameDay' },
    ],
  }),
  defineForm({
    type: 'note.close',
    label: 'Close a note',
    submit: 'Close it',
    follows: true,
    fields: [pendingField('id', 'Note')],
  }),
  defineForm({
    type: 'xp.award',
    label: 'Award XP',
    submit: 'Award',
    blank: ({ table }) => ({ characters: presentIn(table), amount: 1 }),
    fields: [
      { key: 'amount', label: 'XP each', control: 'number' },
      {
        key: 'characters',
        label: 'To',
        control: 'several',
        options: ({ table, draft }) => partyOptions(table, draft.characters),
      },
      { key: 'reason', label: 'For', control: 'text' },
    ],
  }),
  defineForm({
    type: 'xp.spend',
    label: 'Spend XP',
    submit: 'Spend',
    who: 'character',
    component: SpendForm,
    width: 680,
    blank: () => ({ amount: 1, sheet: {} }),
  }),
  defineForm({
    type: 'pool.define',
    label: 'Add a counter',
    submit: 'Add',
    who: 'character',
    blank: () => ({ start: 0 }),
    fields: [
      {
        key: 'pool',
        label: 'Counter',
        control: 'text',
        hint: 'Anything that the table counts: Essence, health, Limit, Tass.',
      },
      { key: 'start', label: 'Starts at', control: 'number' },
      { key: 'max', label: 'At most', control: 'number', placeholder: 'any' },
    ],
  }),
  defineForm({
    type: 'willpower.restore',
    label: 'Restore the party’s Willpower',
    submit: 'Restore',
    offered: (table) => partyIn(table).some(({ gauges }) => gauges.some(({ name }) => name === 'willpower')),
    fields: [
      {
        key: 'full',
        label: 'In full',
        control: 'flag',
        hint: 'Otherwise each regains a point, up to their rating.',
      },
    ],
  }),
  defineForm({
    type: 'party.import',
    label: 'Import characters',
    submit: 'Import',
    follows: true,
    component: PartyImportForm,
  }),
  defineForm({ type: 'character.retire', label: 'Retire a character', submit: 'Retire', who: 'character' }),
  defineForm({
    type: 'character.restore',
    label: 'Restore a retired character',
    submit: 'Restore',
    who: 'character',
  }),
  defineForm({
    type: 'night.begin',
    label: 'Begin a game night',
    submit: 'Begin',
    blank: ({ table }) => ({ playedOn: realToday(), present: partyIn(table).map(({ id }) => id) }),
    fields: [
      { key: 'title', label: 'Title', control: 'text' },
      { key: 'playedOn', label: 'Played on', control: 'date' },
      {
        key: 'present',
        label: 'Present',
        control: 'several',
        options: ({ table, draft }) => partyOptions(table, draft.present),
      },
    ],
  }),
  defineForm({
    type: 'night.end',
    label: 'End the game night',
    submit: 'End it',
    blank: ({ table }) => ({ night: table.night?.id }),
  }),
]
