import { z } from 'zod'
import { isUndefined, mapValues, omitBy } from 'es-toolkit'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { whole } from '@shared/ledger/input/fields'
import { say } from '@shared/ledger/wording/telling'
import { signed } from '@shared/ledger/wording/words'
import { defineSingleton, type World } from '@shared/ledger/model/world'
import { campaignState } from '@shared/table/base/campaign/campaign-state'
import { defineRead } from '@shared/table/base/declaring/reader'
import type { ChartRow } from '@shared/table/base/campaign/switches'
import { campaignRules, charts } from '../rules'

/** What a new cast starts from. A cast is only ever decided by its own fields. */
export interface Surroundings {
  witnesses: boolean
  /** How far a Node eases casting here: 0 to 3. */
  node: number
}

declare module '@shared/table/base/feature' {
  interface TableParts {
    surroundings?: Surroundings
  }
}

const bare: Surroundings = { witnesses: false, node: 0 }

export const surroundings = defineSingleton('surroundings', { scene: 0, day: 0, ...bare }, 'whole')

/** They last until the scene ends or a day passes. */
export function surroundingsOf(world: World): Surroundings {
  const { scene, day, witnesses, node } = surroundings.get(world)
  const now = campaignState.get(world)
  return scene === now.scene && day === now.day ? { witnesses, node } : bare
}

export const surroundingsChanged = defineEvent<Partial<Surroundings>>(
  'surroundings.changed',
  'whole',
  (world, changed) => {
    const { scene, day } = campaignState.get(world)
    surroundings.update(world, () => ({ ...surroundingsOf(world), ...changed, scene, day }))
  },
)

export const setSurroundings = defineCommand({
  type: 'surroundings.set',
  summary:
    'Notes Sleeper witnesses or a Node until the scene ends or a day passes, for the composer to start from.',
  fields: {
    witnesses: z.boolean().optional(),
    node: whole(0, 3).optional().describe('How far it eases casting.'),
  },
  players: { hear: 'whole', outline: 'nothing', maySend: false },
  decide: (decision, { witnesses, node }) =>
    decision.emit(surroundingsChanged.of(nobody, omitBy({ witnesses, node }, isUndefined))),
  tell({ witnesses, node }) {
    const parts = [
      witnesses !== undefined && (witnesses ? 'Sleepers are watching.' : 'No Sleeper is watching.'),
      node !== undefined && (node > 0 ? `A Node is near (${signed(-node)}).` : 'No Node is near.'),
    ]
    return { sentence: say`${parts.filter(Boolean).join(' ') || 'The surroundings stay as they are.'}` }
  },
})

export const showSurroundings = defineRead({
  type: 'surroundings.show',
  summary: 'The scene’s witnesses and Node, and the campaign’s threshold charts.',
  fields: {},
  players: 'seen',
  answer({ world }): Surroundings & { charts: { label: string; rows: ChartRow[] }[] } {
    const rules = campaignRules(world)
    const shown = mapValues(charts, ({ label }, key) => ({ label, rows: rules[key] }))
    return { ...surroundingsOf(world), charts: Object.values(shown) }
  },
})
