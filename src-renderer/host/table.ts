import { isEmpty } from 'es-toolkit/compat'
import { defineStore } from 'pinia'
import { computed, inject, provide, watch, type InjectionKey, type Ref } from 'vue'
import type { Viewpoint } from '@shared/ledger/input/fields'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { useApplication } from './application'
import { viewpointKey } from '../drafts/moment-read'
import { useTableRead, type TableRead } from '../drafts/table-read'
import { isInPast } from './past'

/** The table as it stands now. */
export const useTable = defineStore('table', () => {
  const application = useApplication()
  const { view, problem, bringIn, forget } = useTableRead(() => (application.view?.path ? {} : undefined))
  // Nothing of one campaign is drawn, even for a moment, under another's name.
  watch(() => application.view?.path, forget, { flush: 'sync' })
  return { view, problem, bringIn }
})

/** The moment that a part of the window is drawn from. Only the Storyteller's present can be written to. */
export interface Moment {
  table: Readonly<Ref<TableView | undefined>>
  /** `useMomentRead` sends this with its read. */
  viewpoint: Readonly<Ref<Viewpoint>>
  readOnly: Readonly<Ref<boolean>>
  bringIn: TableRead['bringIn']
}

const momentKey: InjectionKey<Moment> = Symbol('moment')

function present(): Moment {
  const table = useTable()
  return {
    table: computed(() => table.view),
    viewpoint: computed(() => ({})),
    readOnly: isInPast,
    bringIn: table.bringIn,
  }
}

export function useMoment(): Moment {
  return inject(momentKey, present, true)
}

/** Everything inside the calling component is drawn from this viewpoint, or from the present without one. */
export function provideMoment(viewpoint: () => Viewpoint | undefined): Moment {
  const now = useTable()
  const then = useTableRead(viewpoint)
  // An empty viewpoint is the present too, so the table that is at hand stands in until its own read is answered.
  const atHand = (): TableView | undefined => (isEmpty(viewpoint()) ? now.view : undefined)
  const moment = {
    table: computed(() => (viewpoint() && then.view.value) ?? atHand()),
    viewpoint: computed(() => viewpoint() ?? {}),
    readOnly: computed(() => isInPast.value || viewpoint() !== undefined),
    bringIn: (naming: unknown) => (viewpoint() ? then : now).bringIn(naming),
  }
  provide(momentKey, moment)
  provide(viewpointKey, moment.viewpoint)
  return moment
}
