<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'

/** One part of a sheet whose rows go by name. The default slot draws a row's fields. */
const { names, noun } = defineProps<{ legend: string; noun: string; names: string[] }>()
const emit = defineEmits<{ add: [name: string]; remove: [name: string] }>()

const typed = ref('')
const root = useTemplateRef('root')

/** Leaving the field adds the row too, so that a typed name is never lost to Save. */
function add(): string | undefined {
  const name = typed.value.trim()
  typed.value = ''
  if (name && !names.includes(name)) emit('add', name)
  return name
}

async function addAndEnter(event: Event): Promise<void> {
  const name = add()
  if (!name) return
  event.preventDefault()
  await nextTick()
  root.value?.querySelectorAll('li')[names.indexOf(name)]?.querySelector('input')?.focus()
}
</script>

<template>
  <div ref="root" role="group" :aria-label="legend">
    <p class="label">{{ legend }}</p>
    <ul>
      <li v-for="name in names" :key="name">
        <b class="clip" :title="name">{{ name }}</b>
        <span class="row wrap"><slot :row="name" /></span>
        <button
          type="button"
          class="icon-button"
          :aria-label="`Remove ${name}`"
          @click="emit('remove', name)"
        >
          ×
        </button>
      </li>
    </ul>
    <input
      v-model="typed"
      class="field new"
      :aria-label="`New ${noun}`"
      :placeholder="`+ Name a ${noun}, then Enter`"
      autocomplete="off"
      @keydown.enter="addAndEnter"
      @keydown.tab.exact="addAndEnter"
      @blur="add"
    />
  </div>
</template>

<style scoped>
.label {
  margin-top: var(--space-2);
}
li {
  display: grid;
  grid-template-columns: 104px minmax(0, 1fr) auto;
  align-items: baseline;
  gap: var(--space-2);
  padding-block: 2px;
}
li > .row {
  gap: 0 var(--space-2);
}
@container (max-width: 480px) {
  li {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0;
  }
  li > .row {
    grid-area: 2 / 1 / auto / -1;
  }
}
.new {
  width: 100%;
  border-bottom-style: dashed;
}
</style>
