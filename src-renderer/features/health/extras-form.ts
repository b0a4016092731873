import { late } from '@renderer/components/layout/late'
import { defineForm } from '@renderer/forms/form'
import { rollingGames } from '@renderer/games/registry'

const ExtrasForm = late(() => import('./ExtrasForm.vue'))

export const extrasForm = defineForm({
  type: 'extras.add',
  label: 'Add extras',
  submit: 'Add',
  offered: (table) => rollingGames(table).length > 0,
  component: ExtrasForm,
  blank: ({ table }) => ({ game: rollingGames(table)[0]?.name, count: 3, defaultPool: 5 }),
})
