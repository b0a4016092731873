import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { on } from '@shared/ledger/deciding/reactions'
import { flag, id, writtenText } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import { say, shownSum } from '@shared/ledger/wording/telling'
import type { Decision } from '@shared/ledger/deciding/decision'
import { endsFor, storyEnded } from '@shared/table/base/time/clock'
import { changePool, poolNeeded } from '@shared/table/base/pools/pools'
import { priceOf } from './terms'
import { consequenceOf, refundOwed, unwritten, type Working } from './working'
import { complicationWritten, workingPaid, workingRefunded } from './working-events'
import { tellOnWorking } from './working-lines'
import { moveWorking, reach } from './working-moves'
import { workings } from './workings'

function conclude(decision: Decision, id: string, type: 'finalize' | 'abandon' | 'neutralize'): Working {
  const working = decision.world.need(workings, id)
  reach(decision, working, moveWorking(working, { type }).value)
  return working
}

export const finalizeWorking = defineCommand({
  type: 'working.finalize',
  summary: 'Pays the XP for a working that has reached its goal.',
  fields: {
    working: id,
    pool: z.enum(['xp', 'exaltXp']).optional().describe('Which experience pays: `xp` unless given.'),
  },
  subject: (command) => command.working,
  players: { hear: 'whole', outline: 'sentence', maySend: false },
  decide(decision, { working: id, pool = 'xp' }) {
    const working = conclude(decision, id, 'finalize')
    const xp = total(priceOf(working))
    decision.emit(workingPaid.of(working.character, { working: id, xp, ...(pool !== 'xp' && { pool }) }))
    if (pool !== 'xp') decision.emit(poolNeeded.of(working.character, { pool }))
    changePool(decision, working.character, {
      pool,
      by: -xp,
      reason: 'Paid for a working',
      source: id,
      spent: true,
    })
  },
  tell({ working: id }, telling) {
    const working = telling.after.find(workings, id)
    const paid = working && telling.first(workingPaid)
    return {
      ...tellOnWorking(id, telling, 'pays for'),
      sums: paid ? [shownSum('Price in XP', priceOf(working))] : [],
    }
  },
})

export const abandonWorking = defineCommand({
  type: 'working.abandon',
  summary: 'Gives up a working that is open or unpaid.',
  fields: { working: id },
  subject: (command) => command.working,
  players: { hear: 'whole', outline: 'sentence', maySend: false },
  decide: (decision, { working }) => void conclude(decision, working, 'abandon'),
  tell: ({ working }, telling) => tellOnWorking(working, telling, 'abandons'),
})

export const neutralizeWorking = defineCommand({
  type: 'working.neutralize',
  summary: 'Marks a complete working as brought to nothing. What was paid for it returns at the story’s end.',
  fields: { working: id },
  subject: (command) => command.working,
  players: { hear: 'whole', outline: 'sentence', maySend: false },
  decide: (decision, { working }) => void conclude(decision, working, 'neutralize'),
  tell({ working: id }, telling) {
    const working = telling.asLeft(workings, id)
    const refund = working ? refundOwed(working) : 0
    return {
      sentence: say`${telling.title(id)} is neutralized.`,
      detail: refund > 0 ? `${refund} XP returns at the story’s end` : undefined,
    }
  },
})

export const complicateWorking = defineCommand({
  type: 'working.complicate',
  summary: 'Writes the complication, or the disaster, that one of a working’s botches is owed.',
  fields: {
    working: id,
    text: writtenText,
    neglect: flag.describe('It comes of long neglect, and settles no botch.'),
  },
  subject: (command) => command.working,
  players: { hear: 'whole', outline: 'nothing', maySend: false },
  decide(decision, { working: id, text, neglect }) {
    const working = decision.world.need(workings, id)
    if (!neglect && unwritten(working) <= 0)
      throw new Refusal(
        'state',
        `No botch of “${working.intention}” is owed a ${consequenceOf(working)}.`,
        'working',
      )
    decision.emit(complicationWritten.of(working.character, { working: id, text, neglect }))
  },
  tell({ working: id, text, neglect }, telling) {
    const working = telling.after.find(workings, id)
    const what = working ? consequenceOf(working) : 'complication'
    return {
      sentence: say`A ${what} comes of ${neglect ? 'neglecting ' : ''}${telling.title(id)}.`,
      detail: text,
    }
  },
})

export const afterStory = on(storyEnded, (decision, ending) => {
  for (const working of decision.world.all(workings)) {
    const { id, character } = working
    const xp = refundOwed(working)
    if (xp === 0 || !endsFor(ending, character)) continue
    decision.emit(workingRefunded.of(character, { working: id, xp }))
    changePool(decision, character, {
      pool: working.paidFrom ?? 'xp',
      by: xp,
      reason: 'A neutralized working',
      source: id,
      spent: true,
    })
  }
})
