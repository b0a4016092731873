<script setup lang="ts">
import { sortBy, uniq } from 'es-toolkit'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { counted } from '@shared/ledger/wording/words'
import type { HarmTarget } from '@shared/table/features/health/health-reads'
import type { Soak } from '@shared/table/features/health/soak/soak'
import { isUsual } from '@shared/table/features/health/soak/usual-soak'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { characterOf } from '@renderer/components/characters/lookup'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { damageKindOptions } from '@renderer/components/health/kind-options'
import SoakFields from '@renderer/components/health/SoakFields.vue'
import type { Draft } from '@renderer/drafts/draft'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'

const draft = defineModel<Draft<'health.harm'>>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

interface Target {
  character: string
  soak?: Soak
}

const { table } = useMoment()
const root = useTemplateRef('root')
const { view: plan } = useMomentRead('health.plan', () => ({
  from: draft.value.from,
  kind: draft.value.kind,
  using: [draft.value, ...(draft.value.others ?? [])].flatMap(({ soak }) => soak?.using ?? []),
}))
const forecastFor = (id: string): HarmTarget | undefined =>
  plan.value?.targets.find(({ character }) => character === id)

/** Left as its cause's, the kind follows a correction of that cause. */
const kind = computed({
  get: () => draft.value.kind ?? plan.value?.cause?.kind,
  set: (chosen) => (draft.value.kind = chosen === plan.value?.cause?.kind ? undefined : chosen),
})
const isSoakable = computed(() => !kind.value || (plan.value?.soakable.includes(kind.value) ?? true))

/** What else the damage could come from: the blows that are owed at this moment. */
const otherCauses = computed(() =>
  (table.value?.pending ?? []).flatMap(({ title, detail, actions }) => {
    const from = actions.find(({ call }) => call.type === 'health.harm')?.call.from
    return typeof from === 'string' && from !== draft.value.from ? { from, label: `${title}. ${detail}` } : []
  }),
)

function takeFrom(from: string): void {
  Object.assign(draft.value, { from, levels: undefined, kind: undefined })
}

const targets = computed({
  get(): Target[] {
    const { character, soak, others = [] } = draft.value
    return character ? [{ character, soak }, ...others] : []
  },
  set([first, ...others]: Target[]) {
    Object.assign(draft.value, {
      character: first?.character,
      soak: first?.soak,
      others: others.length ? others : undefined,
    })
  },
})
const isTarget = (id: string): boolean => targets.value.some(({ character }) => character === id)

/** What the chosen targets take, where that is the same for all. A reflection deals its caster an amount of its own. */
const levels = computed(() => {
  const [dealt, another] = uniq(targets.value.map(({ character }) => forecastFor(character)?.levels))
  return dealt !== undefined && another === undefined ? dealt : plan.value?.cause?.levels
})

/** The other side comes first. */
const candidates = computed(() => {
  const side = characterOf(table.value, plan.value?.cause?.character)?.npc
  const present = table.value?.characters.filter(
    ({ id, health, retired, offStage }) => health && (isTarget(id) || !(retired || offStage)),
  )
  return sortBy(present ?? [], [({ npc }) => Number(npc === side)])
})

/** A correction may change whom dice were rolled for, but never lose them: they pass to the next target chosen. */
const spareSoaks: Soak[] = []

function firstSoak(character: string): Soak | undefined {
  return draft.value.from && !correcting && forecastFor(character)?.soakDice ? {} : undefined
}

async function toggle(character: string): Promise<void> {
  if (isTarget(character)) {
    const { soak } = targets.value.find((target) => target.character === character) ?? {}
    if (correcting && soak) spareSoaks.push(soak)
    targets.value = targets.value.filter((target) => target.character !== character)
    return
  }
  targets.value = [...targets.value, { character, soak: spareSoaks.shift() ?? firstSoak(character) }]
  await nextTick()
  root.value?.querySelector<HTMLElement>('.targets li:last-child [data-first]')?.focus()
}

function setSoak(character: string, soak: Soak | undefined): void {
  targets.value = targets.value.map((target) =>
    target.character === character ? { character, soak } : target,
  )
}

// Soak dice depend on the kind of damage, so another kind can give a target her soak or take it away.
watch(plan, (_, before) => {
  if (correcting) return
  for (const { character, soak } of targets.value) {
    const had = before?.targets.find((one) => one.character === character)?.soakDice
    const has = forecastFor(character)?.soakDice
    if (soak && (!isSoakable.value || (isUsual(soak) && !has))) setSoak(character, undefined)
    else if (!soak && has && !had) setSoak(character, firstSoak(character))
  }
})
</script>

<template>
  <div ref="root">
    <div class="intent" data-fields="levels kind from">
      <p v-if="draft.from" class="blow">
        <b>{{ levels }} {{ kind }}</b> from {{ plan?.cause?.name }}
      </p>
      <span v-else class="option">Levels <NumberStepper v-model="draft.levels" label="Levels" /></span>
      <ChoiceButtons v-model="kind" class="push" label="Kind" :options="damageKindOptions" />
    </div>
    <template v-if="correcting || !draft.from">
      <p v-for="{ from, label } in otherCauses" :key="from" class="row other">
        <small class="clip">{{ label }}</small>
        <button type="button" class="link" @click="takeFrom(from)">Use that instead</button>
      </p>
    </template>
    <div class="candidates" role="group" aria-label="Who is hit" data-fields="character others">
      <label v-for="(one, index) in candidates" :key="one.id">
        <input
          type="checkbox"
          :checked="isTarget(one.id)"
          :required="index === 0 && targets.length === 0"
          :autofocus="index === 0"
          @change="toggle(one.id)"
        />
        <CharacterMark :character="one" /> <span class="clip">{{ one.name }}</span>
        <small v-if="one.health?.down">down</small>
        <small v-else-if="!correcting && forecastFor(one.id)?.isHit">has it</small>
      </label>
    </div>
    <ul class="targets" data-fields="soak dice traits">
      <li v-for="{ character, soak } in targets" :key="character" class="row">
        <p class="who clip">
          <b>{{ characterOf(table, character)?.name }}</b>
          <small v-if="draft.from"> {{ forecastFor(character)?.levels }} {{ kind }}</small>
        </p>
        <SoakFields
          v-if="soak || (isSoakable && forecastFor(character)?.soaks)"
          :model-value="soak"
          :character
          :game="characterOf(table, character)?.game"
          :name="characterOf(table, character)?.name ?? ''"
          :usual="forecastFor(character)?.soakDice"
          :usable="forecastFor(character)?.usable"
          :terms="forecastFor(character)?.soakTerms"
          @update:model-value="setSoak(character, $event)"
        />
      </li>
    </ul>
    <div class="throw">
      <small v-if="targets.length === 0">{{
        plan?.cause?.targets
          ? `It was cast at ${counted(plan.cause.targets, 'target')}.`
          : 'Choose one target, or several.'
      }}</small>
      <small v-else-if="!isSoakable">A cast’s {{ kind }} damage cannot be soaked.</small>
      <small v-else-if="!correcting && targets.some(({ soak }) => soak)"
        >Type the soak dice, or leave them for the app to roll.</small
      >
      <slot name="submit" />
    </div>
  </div>
</template>

<style scoped>
/* The form grows downward only, so that the next target stays under the pointer */
:global(.modal:not(.bare):has(.candidates)) {
  align-self: start;
  max-height: calc(100% - 14vh);
  margin-top: 14vh;
}
.other {
  min-height: 24px;
}
.blow {
  flex: 1 1 200px;
  font: 19px var(--serif);
  overflow-wrap: anywhere;
}
.candidates {
  --mark-size: 20px;
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  margin-top: var(--space-3);
}
.candidates label {
  position: relative;
  display: flex;
  align-items: center;
  gap: 6px;
  max-width: 220px;
  height: 32px;
  padding: 0 10px 0 6px;
  border: 1px solid var(--rule-strong);
  border-radius: 6px;
  font: 600 16px var(--serif);
}
.candidates input[type='checkbox'] {
  position: absolute;
  inset: -1px;
  width: auto;
  height: auto;
  border: 0;
  border-radius: inherit;
  background: none;
  box-shadow: none;
  cursor: pointer;
}
.candidates label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-wash);
  box-shadow: 0 0 0 1px var(--accent);
}
.targets li {
  flex-wrap: wrap;
  min-height: 42px;
  margin-top: var(--space-2);
}
.who {
  flex: 0 0 150px;
}
.who b {
  margin-right: 6px;
  font: 700 var(--text-entry) var(--serif);
}
</style>
