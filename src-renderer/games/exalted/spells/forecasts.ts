import { computed, type Ref } from 'vue'
import type { Reads } from '@shared/contract'
import { completedSpell, sameSpell } from '@shared/games/exalted/spells/catalogue'
import type { KnownSpell } from '@shared/games/exalted/spells/spellbook'
import type { Problem } from '@shared/ledger/model/refusal'
import type { TableView } from '@shared/table/readers/views/table-reads'
import type { Draft } from '@renderer/drafts/draft'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { rollIn, type RollDraft } from '../rolls/roll-draft'

interface SpellPlan {
  spells: Ref<Reads['spell.catalogue']['view'] | undefined>
  forecast: Ref<Reads['spell.plan']['view'] | undefined>
  problem: Ref<Problem | undefined>
  /** What is remembered of the spell. A field that is left alone shows this, and stays out of the call. */
  known: Ref<Partial<KnownSpell>>
  isRitual: Ref<boolean>
  /** Spells out a name of which only the start was typed. */
  completeName(): void
}

/** What the window and the phone both show of a spell that is about to begin. */
export function useSpellPlan(draft: Ref<Draft<'spell.begin', 'name'>>): SpellPlan {
  const { view: spells } = useMomentRead('spell.catalogue', () => ({
    character: draft.value.character,
  }))
  /** An entry that is being amended keeps what it looked up, until it is another spell or another's. */
  const played = { ...draft.value }
  const recorded = computed(() => {
    const { character, name } = draft.value
    return character === played.character && sameSpell(name, played.name) ? played.lookedUp : undefined
  })
  const { view: forecast, problem } = useMomentRead('spell.plan', () => {
    const { character, name, motes = recorded.value?.motes, roll } = draft.value
    return character === undefined ? undefined : { character, name, motes, roll: rollIn(roll) }
  })
  const known = computed(() => ({ ...forecast.value?.known, ...recorded.value }) as Partial<KnownSpell>)
  return {
    spells,
    forecast,
    problem,
    known,
    isRitual: computed(() => draft.value.ritual ?? (draft.value.motes === undefined && !!known.value.ritual)),
    completeName: () => (draft.value.name = completedSpell(draft.value.name, spells.value)),
  }
}

/** Someone who is shaping a spell more likely means to go on with it than to begin another. */
export function spellInHand(
  table: TableView | undefined,
  sorcerer?: string,
): TableView['pending'][number] | undefined {
  return table?.pending.find(
    ({ character, actions: [first] }) => character === sorcerer && first?.call.type === 'spell.shape',
  )
}

/** A roll for or against a spell that has begun. Completing a Ritual has the same forecast, and no dice. */
export type SpellRollDraft = Draft<
  'spell.shape' | 'spell.counter' | 'spell.complete' | 'distortion.begin' | 'distortion.roll'
>

interface SpellRoll {
  /** The part of the draft that holds its dice. */
  roll: Ref<RollDraft | undefined>
  forecast: Ref<Reads['distortion.next']['view'] | undefined>
  problem: Ref<Problem | undefined>
  /** A distortion's goal, where none is typed. */
  knownGoal: Ref<number | undefined>
}

export function useSpellRoll(draft: Ref<SpellRollDraft>): SpellRoll {
  const roll = computed(() => {
    const written = draft.value
    if (written.type === 'spell.complete') return undefined
    return written.type === 'distortion.begin' ? written.roll : written
  })
  const shaping = useMomentRead('spell.next', () => {
    const written = draft.value
    if (written.type === 'distortion.begin' || written.type === 'distortion.roll') return undefined
    const by = written.type === 'spell.counter' ? written.by : undefined
    // Without `by`, the read would answer with the caster's dice.
    if (!written.spell || (written.type === 'spell.counter' && !by)) return undefined
    return { spell: written.spell, by, ...rollIn(roll.value) }
  })
  const distorting = useMomentRead('distortion.next', () => {
    const [written, rest] = [draft.value, rollIn(roll.value)]
    if (written.type === 'distortion.roll' && written.distortion)
      return { distortion: written.distortion, ...rest }
    if (written.type !== 'distortion.begin' || !written.character || !written.spell) return undefined
    return { character: written.character, spell: written.spell, ...rest }
  })
  /** An entry that is being amended keeps the goal that it looked up, until it is on another spell or another's. */
  const played = draft.value.type === 'distortion.begin' ? { ...draft.value } : undefined
  return {
    roll,
    forecast: computed(() => shaping.view.value ?? distorting.view.value),
    problem: computed(() => shaping.problem.value ?? distorting.problem.value),
    knownGoal: computed(() => {
      const now = draft.value.type === 'distortion.begin' ? draft.value : undefined
      const isSame = now?.character === played?.character && now?.spell === played?.spell
      return (isSame ? played?.lookedUp : undefined) ?? distorting.view.value?.goal
    }),
  }
}
