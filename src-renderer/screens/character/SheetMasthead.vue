<script setup lang="ts">
import { Copy, Printer } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { upperFirst } from 'es-toolkit'
import { computed, nextTick, ref, useId, useTemplateRef } from 'vue'
import { palette } from '@shared/table/base/characters/colours'
import type { PersonalSheet } from '@shared/table/base/sheets/sheet-schemas'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { characterOf } from '@renderer/components/characters/lookup'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import MarkdownText from '@renderer/components/markdown/MarkdownText.vue'
import { ask } from '@renderer/host/calls'
import { copyText } from '@renderer/host/clipboard'
import { useTable } from '@renderer/host/table'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import PortraitButton from './PortraitButton.vue'
import { isWithheld } from './withheld'

const draft = defineModel<{ name: string; sheet: PersonalSheet }>({ required: true })
const tab = defineModel<'sheet' | 'history'>('tab', { required: true })
/** Only a sheet that `canRoll` has Edit, to turn between rolling and editing. */
const { character } = defineProps<{ character: CharacterView; editing: boolean; canRoll: boolean }>()
const emit = defineEmits<{ edit: [on: boolean] }>()

const announcer = useAnnouncer()
const colours = useId()
const table = useTable()
const keeper = computed(() => characterOf(table.view, character.companionOf))

const about = useTemplateRef('about')
const [isClipped, isUnfolded] = [ref(false), ref(false)]
useResizeObserver(
  about,
  () => (isClipped.value = (about.value?.scrollHeight ?? 0) > (about.value?.clientHeight ?? 0) + 2),
)

function keepNamed(): void {
  if (!draft.value.name.trim()) draft.value.name = character.name
}

async function printSheet(): Promise<void> {
  emit('edit', false)
  await nextTick()
  print()
}

async function copy(): Promise<void> {
  const reply = await ask('sheet.text', { character: character.id })
  if (!reply.ok) return announcer.warn(reply.error.message)
  if (await copyText(reply.view.lines.join('\n'), 'Print the sheet instead.'))
    announcer.show(`${character.name}’s sheet is copied.`)
}
</script>

<template>
  <header class="masthead">
    <PortraitButton :character="{ ...character, colour: draft.sheet.colour ?? character.colour }" :editing />
    <div class="who">
      <template v-if="editing">
        <p class="row">
          <input
            v-model="draft.name"
            class="field name"
            aria-label="Name"
            maxlength="200"
            @change="keepNamed"
          />
          <TextField v-model="draft.sheet.player" class="player" aria-label="Player" placeholder="Player" />
        </p>
        <textarea
          class="field about"
          aria-label="Description"
          placeholder="A description, which the players can read"
          :value="draft.sheet.about"
          @input="draft.sheet.about = ($event.target as HTMLTextAreaElement).value || undefined"
        />
      </template>
      <template v-else>
        <h2 class="row">
          <span class="clip name" :title="draft.name">{{ draft.name }}</span>
          <small v-if="draft.sheet.player" class="clip">played by {{ draft.sheet.player }}</small>
          <small v-if="keeper" class="clip" :class="{ unprinted: isWithheld(table.view, keeper, character) }"
            >{{ keeper.name }}’s companion</small
          >
        </h2>
        <div
          v-if="draft.sheet.about"
          ref="about"
          class="about"
          :class="isUnfolded ? 'unfolded' : 'folded'"
          :tabindex="isUnfolded ? 0 : undefined"
        >
          <MarkdownText :text="draft.sheet.about" :within="character.id" />
        </div>
        <button
          v-if="draft.sheet.about && (isClipped || isUnfolded)"
          type="button"
          class="link unprinted"
          :aria-expanded="isUnfolded"
          @click="isUnfolded = !isUnfolded"
        >
          {{ isUnfolded ? 'Show less' : 'Read it all' }}
        </button>
      </template>
    </div>
    <div class="tools unprinted">
      <p class="row">
        <ChoiceButtons v-model="tab" label="Show" :options="{ sheet: 'Sheet', history: 'History' }" />
        <button
          v-if="canRoll"
          type="button"
          class="button"
          :class="{ primary: editing }"
          @click="emit('edit', !editing)"
        >
          {{ editing ? 'Done' : 'Edit' }}
        </button>
        <button type="button" class="button" @click="printSheet"><Printer :size="15" /> Print</button>
        <button type="button" class="button" @click="copy"><Copy :size="15" /> Copy</button>
      </p>
      <p v-if="editing && !character.npc" class="row colours" role="radiogroup" aria-label="Colour">
        <label v-for="colour in palette" :key="colour" :title="upperFirst(colour)">
          <input
            v-model="draft.sheet.colour"
            type="radio"
            :name="colours"
            :value="colour"
            :aria-label="upperFirst(colour)"
          />
          <CharacterMark :character="{ name: character.name, colour }" />
        </label>
      </p>
    </div>
  </header>
</template>

<style scoped>
.masthead {
  --mark-size: 54px;
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-4);
  min-height: 88px;
  margin-inline: var(--margin);
  padding-block: var(--space-2);
  border-bottom: 3px double var(--edge);
}
.who {
  flex: 1;
  min-width: 0;
}
h2.row,
.who > .row {
  align-items: baseline;
  gap: var(--space-3);
}
.name {
  font: 700 34px/40px var(--serif);
}
.field.name {
  flex: 2;
  width: 0;
  height: 36px;
  font-size: var(--text-title);
}
.player {
  flex: 1;
  width: 0;
}
h2 small {
  flex-shrink: 100;
  font-size: var(--text-body);
}
.about {
  color: var(--ink-soft);
  font: italic var(--text-entry) var(--serif);
  overflow-wrap: anywhere;
}
@media screen {
  .unfolded {
    max-height: 40vh;
    overflow-y: auto;
  }
  .folded {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
}
textarea.field.about {
  display: block;
  width: 100%;
  min-height: 30px;
  max-height: 100px;
}
.tools .button {
  height: var(--control);
  gap: 6px;
}
.colours {
  --mark-size: 20px;
  justify-content: end;
  margin-top: var(--space-2);
}
.colours label {
  position: relative;
  display: flex;
}
.colours input {
  position: absolute;
  inset: -3px;
  width: 26px;
  height: 26px;
  border-radius: 50%;
  appearance: none;
  cursor: pointer;
}
.colours input:checked {
  border: 1.5px solid var(--ink);
}
</style>
