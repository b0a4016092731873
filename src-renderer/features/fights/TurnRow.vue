<script setup lang="ts">
import { Check, ChevronsDownUp, ChevronsUpDown, X } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { figure } from '@shared/ledger/wording/words'
import type { FightView } from '@shared/table/features/fights/fights'
import { sharing } from '@shared/table/features/fights/line-up'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { characterOf } from '@renderer/components/characters/lookup'
import { useActions } from '@renderer/components/entries/actions'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { gameUi } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import { nameOf } from './entrants'
import type { Fighters } from './turn-rows'
import { readChange } from './typed-initiative'

/** One place in the turn order. `spread` is true for an extra whose group is shown one by one. */
const { fight, fighters } = defineProps<{ fight: FightView; fighters: Fighters; spread: boolean }>()
const emit = defineEmits<{ step: []; spread: [] }>()

const actions = useActions()
const announcer = useAnnouncer()
const { table, readOnly } = useMoment()

const sharers = computed(() => sharing(fighters.map(({ character }) => character)))
const name = computed(() => nameOf(table.value, sharers.value))
const character = computed(() => characterOf(table.value, fighters[0].character))
const shifting = computed(() => gameUi(character.value?.game)?.shiftingInitiative)
const initiative = computed(() =>
  fighters[0].initiative === undefined ? '' : figure(fighters[0].initiative),
)
const field = useTemplateRef('field')
const typing = ref<string>()
const holder = computed(() => fighters.find((fighter) => fighter.character === fight.turn))
const able = computed(() => fighters.filter(({ out }) => !out))
const acted = computed(() => able.value.length > 0 && able.value.every((fighter) => fighter.acted))
const mark = computed(() => {
  const fallen = fighters.length - able.value.length
  if (able.value.length === 0) return character.value?.retired ? 'Gone' : 'Down'
  if (fallen > 0) return holder.value ? undefined : `${fallen} down`
  return character.value && shifting.value?.mark(character.value)
})

const note = computed(() => fighters.length === 1 && character.value && shifting.value?.note(character.value))

function setTo(number: number): Promise<boolean> {
  return actions.perform({ type: 'fight.join', fight: fight.id, ...sharers.value, initiative: number })
}

function changeBy(by: number): Promise<boolean> {
  const { character, initiative = 0 } = fighters[0]
  if (fighters.length > 1) return setTo(initiative + by)
  return actions.perform({ type: 'initiative.adjust', fight: fight.id, character, by })
}

function step(by: number): void {
  emit('step')
  void changeBy(by)
}

/** The field goes back to what is recorded, and shows the new number once that is. */
function record(): void {
  const typed = typing.value ?? ''
  const change = readChange(typed)
  typing.value = undefined
  if (change) void ('by' in change ? changeBy(change.by) : setTo(change.to))
  else if (typed.trim()) announcer.show(`“${typed}” changes no initiative. Type a number, +4 or -3.`)
}

// Whatever is typed next replaces the number, and is never added to its digits.
watch([initiative, typing], async () => {
  await nextTick()
  if (typing.value === undefined && document.activeElement === field.value) field.value?.select()
})
</script>

<template>
  <li
    class="row"
    :class="{ past: (acted || able.length === 0) && !holder }"
    :aria-current="holder ? 'step' : undefined"
    :data-game="character?.game"
  >
    <b v-if="readOnly" class="initiative">{{ initiative }}</b>
    <input
      v-else
      ref="field"
      class="initiative"
      :aria-label="`${name}’s initiative`"
      title="Type a new number, or a change such as +4 or -3"
      :value="typing ?? initiative"
      autocomplete="off"
      @focus="field?.select()"
      @input="typing = ($event.target as HTMLInputElement).value"
      @keydown.esc="typing = undefined"
      @keydown.enter="record"
      @blur="record"
    />
    <CharacterMark v-if="character" :character />
    <span class="name" :class="{ noted: note }">
      <span class="clip" :title="name">{{ name }}</span>
      <small v-if="note"
        >{{ note }}{{ mark ? ' · ' : '' }}<span class="mark">{{ mark }}</span></small
      >
    </span>
    <small v-if="mark && !note" class="mark">{{ mark }}</small>
    <span class="standing push">
      <small v-if="holder">{{ fighters.length > 1 ? holder.name : 'Now' }}</small>
      <Check v-else-if="acted" :size="14" role="img" aria-label="Has acted" />
    </span>
    <span v-if="!readOnly" class="tools">
      <template v-if="shifting && fighters.length === 1">
        <button
          v-for="by in [-1, 1]"
          :key="by"
          type="button"
          class="step"
          data-repeats
          :aria-label="`${name}’s Initiative ${by < 0 ? 'down' : 'up'}`"
          @click="step(by)"
        >
          {{ by < 0 ? '−' : '+' }}
        </button>
      </template>
      <IconButton
        v-if="fighters.length > 1 || spread"
        :icon="spread ? ChevronsDownUp : ChevronsUpDown"
        :label="spread ? `Fold ${name} into the group` : `List ${name} one by one`"
        @click="emit('spread')"
      />
      <IconButton
        :icon="X"
        :label="`Take ${name} out of the fight`"
        @click="actions.perform({ type: 'fight.leave', fight: fight.id, ...sharers })"
      />
    </span>
  </li>
</template>

<style scoped>
li {
  --mark-size: 19px;
  position: relative;
  gap: 7px;
  min-height: 30px;
  margin-inline: -10px;
  padding: 0 10px 0 4px;
  border-radius: 6px;
  font: 600 16px var(--serif);
}
.initiative {
  flex: none;
  width: 28px;
  padding: 3px 2px;
  border-radius: var(--radius);
  color: var(--ink-soft);
  font: 600 var(--text-body) var(--sans);
  text-align: right;
}
input.initiative:is(:hover, :focus) {
  background: var(--leaf);
  box-shadow: 0 0 0 1px var(--rule-strong);
}
.past,
.past .initiative {
  color: var(--ink-faint);
  font-weight: 450;
}
.name {
  display: grid;
  min-width: 0;
}
.noted {
  padding-block: 2px;
  line-height: 18px;
}
.noted small {
  font: var(--text-small) / 16px var(--sans);
}
small {
  white-space: nowrap;
}
.mark {
  color: var(--ink);
  font-weight: 600;
}
.standing {
  display: flex;
  flex: none;
  max-width: 45%;
  overflow: hidden;
}
[aria-current] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
  font-weight: 700;
}
[aria-current] :is(.initiative, .standing small) {
  color: var(--accent);
  font-weight: 650;
}
/* The tools appear on hover or focus, over the end of the row */
.tools {
  position: absolute;
  right: 3px;
  display: flex;
  border-radius: var(--radius);
  background: var(--leaf);
  box-shadow: 0 0 0 1px var(--rule-strong);
  opacity: 0;
}
li:is(:hover, :has(:focus-visible)) .tools {
  opacity: 1;
}
.tools > button {
  width: 24px;
  height: 24px;
}
.step {
  color: var(--ink-soft);
  font: 600 var(--text-body) var(--sans);
  text-align: center;
}
</style>
