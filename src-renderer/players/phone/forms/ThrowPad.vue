<script setup lang="ts">
import { ChevronDown, Delete } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { counted, successes } from '@shared/ledger/wording/words'
import type { DiceSoFar } from '@shared/table/base/rolls/dice-so-far'
import type { Throw } from '@shared/table/base/rolls/roll-fields'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import { timesRerolled, withRerolled } from '@shared/table/base/rolls/roll-terms'
import DiceRow from '@renderer/components/dice/DiceRow.vue'
import { areReadsCurrent } from '@renderer/drafts/reads'
import { useRollOptions } from '@renderer/drafts/roll-options'
import ChipToggle from '../../controls/ChipToggle.vue'
import NumberTile from '../../controls/NumberTile.vue'
import { areSumsStale } from '../../link/transport'
import { table } from '../../link/table'
import { usePlay } from '../play'
import WriteButton from '../WriteButton.vue'
import FieldTiles from './FieldTiles.vue'

/** The end of any roll: the app's dice, or real ones on a keypad. It writes how they fell into `roll`. */
const roll = defineModel<Throw>({ required: true })
const {
  pool,
  soFar = {},
  verdict,
  sides = 10,
  verb = 'Roll',
  totals,
} = defineProps<{
  pool?: number
  /** How the rules read the faces, from the form's plan. */
  soFar?: Partial<DiceSoFar> & { usable?: Usable[] }
  /** What they come to, where that is not a count of successes. */
  verdict?: string
  sides?: number
  verb?: string
  /** Whether she may count her successes, in place of typing each face. */
  totals?: boolean
  /** Leaves out what the features add to a roll. */
  bare?: boolean
}>()
const emit = defineEmits<{ send: [] }>()

const mostKeys = 20
const unthrown: Throw = { dice: undefined, successes: undefined, botch: undefined, rerolled: undefined }

const { keypad, may } = usePlay()
const options = useRollOptions(
  () => table.value,
  () => roll.value,
  () => soFar.usable,
)
const counting = ref(roll.value.successes !== undefined)
const faces = computed(() => roll.value.dice ?? [])
/** The marks on show are those of the last faces that the table read, which is only for a moment while it is in touch. */
const marks = computed(() => (areSumsStale.value ? [] : soFar.marks))
const shown = computed(() =>
  faces.value.map((face, index) => ({ face, mark: marks.value?.[index] ?? 'plain' })),
)
const reading = computed(() => {
  if (!areReadsCurrent.value || faces.value.length !== (pool ?? faces.value.length)) return undefined
  return verdict ?? (soFar.reading && (soFar.reading.botch ? 'Botch' : successes(soFar.reading.successes)))
})
const canType = computed(() => may.value.typeDice && sides <= mostKeys)
const isTyping = computed(() => canType.value && (keypad.value || faces.value.length > 0))

function setFaces(dice: number[]): void {
  roll.value.dice = dice.length > 0 ? dice : undefined
}

function send(thrown: Throw): void {
  Object.assign(roll.value, unthrown, thrown)
  emit('send')
}

function sendTyped(): void {
  const { dice, successes: count = 0, botch, rerolled } = roll.value
  send(counting.value ? { successes: count, botch: (count === 0 && botch) || undefined } : { dice, rerolled })
}

watch(counting, () => Object.assign(roll.value, unthrown))
</script>

<template>
  <FieldTiles v-if="!bare" v-model="roll" :rows="options" />
  <template v-if="isTyping">
    <div v-if="counting" class="row count">
      <NumberTile v-model="roll.successes" label="Successes" :to="40" />
      <ChipToggle v-if="!roll.successes" v-model="roll.botch">A 1 showed</ChipToggle>
      <button type="button" class="link push" @click="counting = false">Type faces</button>
    </div>
    <template v-else>
      <div class="row tray">
        <span v-if="faces.length === 0 || !soFar.marks" class="label">{{
          pool === undefined ? 'Dice' : counted(pool, 'die', 'dice')
        }}</span>
        <DiceRow :dice="shown" :sides :awaited="(pool ?? 0) - faces.length" aria-live="polite" />
        <b v-if="faces.length" class="push reading" :class="soFar.reading?.botch ? 'red' : 'accent'">{{
          reading
        }}</b>
        <button v-else-if="totals" type="button" class="link push" @click="counting = true">
          Give a total
        </button>
        <span v-else class="push" />
        <button
          v-if="faces.length"
          type="button"
          class="erase"
          aria-label="Erase the last die"
          @click="setFaces(faces.slice(0, -1))"
        >
          <Delete :size="22" />
        </button>
        <button v-else type="button" class="erase" aria-label="Put the keypad away" @click="keypad = false">
          <ChevronDown :size="22" />
        </button>
      </div>
      <div v-if="soFar.countedRerolls" class="tiles">
        <NumberTile
          v-for="face in soFar.countedRerolls"
          :key="face"
          :model-value="timesRerolled(roll, face)"
          :label="`${face}s rolled again`"
          :to="20"
          @update:model-value="roll.rerolled = withRerolled(roll, face, $event)"
        />
      </div>
      <div class="keypad" role="group" aria-label="Keypad">
        <button
          v-for="face in sides"
          :key="face"
          type="button"
          :class="{ hits: !areSumsStale && face >= (soFar.hitsFrom ?? Infinity) }"
          @click="setFaces([...faces, face])"
        >
          {{ face }}
        </button>
      </div>
    </template>
    <p class="row">
      <WriteButton class="primary" :disabled="!counting && faces.length === 0" @click="sendTyped">
        {{ verb }} with {{ counting ? 'this total' : 'these dice' }}
      </WriteButton>
      <WriteButton @click="send({})">Roll for me</WriteButton>
    </p>
  </template>
  <p v-else class="row">
    <WriteButton class="primary" @click="send({})">{{ verb }}</WriteButton>
    <button v-if="canType" type="button" class="button" @click="keypad = true">I rolled real dice</button>
  </p>
</template>

<style scoped>
.tray {
  --die: 30px;
  min-height: 48px;
  padding-left: 10px;
  border: 2px solid var(--accent);
  border-radius: var(--radius-large);
  background: var(--leaf);
}
.tray .label {
  letter-spacing: 0.02em;
}
.tray .dice {
  padding-block: 3px;
}
.reading {
  text-align: right;
}
.erase {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--touch);
  margin-left: calc(-1 * var(--space-2));
  color: var(--ink-soft);
}
.count > :first-child {
  flex: 1;
}
.keypad {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 6px;
}
.keypad button {
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius-large);
  background: var(--leaf);
  color: var(--ink-soft);
  font-size: 22px;
  text-align: center;
}
.keypad .hits {
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 700;
}
.keypad button:active {
  border-color: var(--accent);
}
.button {
  padding-inline: 10px;
}
</style>
