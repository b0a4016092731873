import type { TableView } from '@shared/table/reads/table-reads'
import { defineForm, type FormType } from '@renderer/forms/form'

const isFighting = ({ fight }: TableView): boolean => fight !== undefined
const inFight = ({ table }: { table: TableView }): { fight?: string } => ({ fight: table.fight?.id })

export const fightForms: FormType[] = [
  defineForm({
    type: 'fight.begin',
    label: 'Begin a fight',
    submit: 'Begin',
    offered: (table) => !isFighting(table),
    blank: ({ table }) => ({
      order: table.characters.flatMap(({ id, retired, offStage }) =>
        retired || offStage ? [] : { character: id },
      ),
    }),
  }),
  defineForm({
    type: 'fight.join',
    label: 'Join the fight',
    submit: 'Join',
    who: 'character',
    offered: isFighting,
    blank: inFight,
    fields: [
      {
        key: 'initiative',
        label: 'Initiative',
        control: 'number',
        min: -1_000_000,
        hint: 'Leave it empty for the app to roll.',
      },
    ],
  }),
  defineForm({
    type: 'fight.leave',
    label: 'Leave the fight',
    submit: 'Leave',
    who: 'character',
    offered: isFighting,
    blank: inFight,
  }),
  defineForm({ type: 'fight.next', label: 'Next turn', submit: 'Next', offered: isFighting, blank: inFight }),
  defineForm({
    type: 'fight.end',
    label: 'End the fight',
    submit: 'End',
    offered: isFighting,
    blank: inFight,
  }),
  defineForm({
    type: 'initiative.adjust',
    label: 'Adjust an initiative',
    submit: 'Adjust',
    who: 'character',
    offered: isFighting,
    blank: (context) => ({ ...inFight(context), by: -1 }),
    fields: [{ key: 'by', label: 'By', control: 'number', min: -1_000_000 }],
  }),
]
