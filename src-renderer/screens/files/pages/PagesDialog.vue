<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Reply } from '@shared/contract'
import { limits } from '@shared/ledger/input/limits'
import { counted } from '@shared/ledger/wording/words'
import { isMarkdownName, type PlannedPages } from '@shared/table/readers/import/planned-pages'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { useApplication } from '@renderer/host/application'
import { ask } from '@renderer/host/calls'
import { saveBefore } from '@renderer/host/unsaved'
import { upload } from '@renderer/host/upload'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import type { ChosenFiles } from './chosen-files'

const { chosen } = defineProps<{ chosen: ChosenFiles }>()
const emit = defineEmits<{ close: [] }>()

const [announcer, application, router] = [useAnnouncer(), useApplication(), useRouter()]
const plan = shallowRef<PlannedPages>()
const [isBusy, problem] = [ref(false), ref('')]
const changing = computed(() => plan.value?.pages.filter(({ fate }) => fate !== 'unchanged') ?? [])
const unchanged = computed(() => (plan.value?.pages.length ?? 0) - changing.value.length)
let isClosed = false

function viewOf<View>(reply: Reply<View>): View {
  if (!reply.ok) throw new Error(reply.error.message)
  return reply.view
}

/** The plan names whatever is too large to be sent, or cannot be read. */
async function send(paths: string[]): Promise<void> {
  for (const [index, path] of paths.entries()) {
    application.progress = index / paths.length
    const file = chosen.files.get(path)
    if (!file || file.size > limits.pictureBytes) continue
    const sent = await upload(file, () => !isClosed).catch(() => undefined)
    if (sent?.ok) viewOf(await ask('files.keep', { path }))
  }
}

async function whileBusy(work: () => Promise<void>): Promise<void> {
  ;[isBusy.value, problem.value, application.progress] = [true, '', 0]
  await work().catch(({ message }: Error) => (problem.value = message))
  isBusy.value = false
}

async function read(): Promise<void> {
  if (!application.view?.path) throw new Error('To add pages, open or make a campaign first.')
  await saveBefore('reading')
  const sizes = Object.fromEntries([...chosen.files].map(([path, { size }]) => [path, size]))
  viewOf(await ask('files.folder', { name: chosen.name, sizes }))
  await send(Object.keys(sizes).filter(isMarkdownName))
  await send(viewOf(await ask('files.wanted', {})))
  plan.value = viewOf(await ask('files.pages', {}))
}

async function write(): Promise<void> {
  const reply = await ask('files.pages', { write: true, ifHead: plan.value?.head })
  if (!reply.ok && reply.error.field === 'ifHead') plan.value = viewOf(await ask('files.pages', {}))
  for (const remark of viewOf(reply).remarks)
    if (!plan.value?.remarks.includes(remark)) announcer.warn(remark)
  announcer.show(`The binder has taken ${counted(changing.value.length, 'page')}.`)
  isBusy.value = false
  emit('close')
  await router.push('/binder')
}

void whileBusy(read)
onUnmounted(() => {
  isClosed = true
  if (isBusy.value) void ask('app.cancel', {})
})
</script>

<template>
  <ModalDialog :kicker="chosen.name" title="Import pages" :width="720" @close="emit('close')">
    <p v-if="isBusy" class="row">
      <progress :value="application.progress" aria-label="Import progress" />
      <button type="button" class="button" @click="emit('close')">Cancel</button>
    </p>
    <template v-else-if="plan">
      <ul v-if="changing.length" class="pages" tabindex="0" aria-label="Pages">
        <li v-for="{ path, title, fate } in changing" :key="path" class="row">
          <span class="clip title">{{ title }}</span>
          <small class="clip">{{ path }}</small>
          <small class="push fate">{{ fate === 'new' ? 'New' : 'Updates the page' }}</small>
        </li>
      </ul>
      <div class="remarks" tabindex="0" role="region" aria-label="Remarks">
        <p v-if="unchanged">Unchanged: {{ counted(unchanged, 'page') }}.</p>
        <p v-if="plan.pictures">With {{ counted(plan.pictures, 'picture') }}.</p>
        <p v-for="remark in plan.remarks" :key="remark">{{ remark }}</p>
      </div>
      <p class="throw">
        <small>{{
          changing.length
            ? 'Nothing is shared. It is one entry, so one undo takes it all back.'
            : 'There is nothing to change.'
        }}</small>
        <button
          type="button"
          class="button primary large push"
          :disabled="!changing.length"
          @click="whileBusy(write)"
        >
          Import
        </button>
      </p>
    </template>
    <p v-if="problem" class="red" role="alert">{{ problem }}</p>
  </ModalDialog>
</template>

<style scoped>
progress {
  flex: 1;
}
.pages {
  max-height: 40vh;
  margin-bottom: var(--space-3);
  overflow-y: auto;
}
li.row {
  align-items: baseline;
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--rule);
}
.title {
  font: var(--text-entry) var(--serif);
}
.fate {
  flex: none;
}
.remarks {
  max-height: 20vh;
  overflow-y: auto;
  color: var(--ink-soft);
}
</style>
