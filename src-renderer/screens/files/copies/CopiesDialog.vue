<script setup lang="ts">
import { until } from '@vueuse/core'
import { xor } from 'es-toolkit'
import { computed, onMounted, ref, watch } from 'vue'
import { counted } from '@shared/ledger/wording/words'
import { partingText, type Parting, type TheirEntry } from '@shared/table/readers/import/parting'
import { when } from '@renderer/components/figures/times'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { ask } from '@renderer/host/calls'
import { useReply } from '@renderer/drafts/reads'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import { useRequests } from '@renderer/host/requests'
import CopyLine from './CopyLine.vue'

/** `name` is that of the file which was sent. Without one, the other copy is this machine's saved version. */
const { name } = defineProps<{ name?: string }>()
const emit = defineEmits<{ close: [] }>()

const announcer = useAnnouncer()
const { problem: trouble, tryAsk, tryCall } = useRequests()
const isRead = ref(false)
const unticked = ref<number[]>([])
/** Without a list, the host takes them all. */
const take = ref<number[]>()
const { reply, pending } = useReply<Parting>(() =>
  isRead.value ? { type: 'files.compare', take: take.value } : undefined,
)
const view = computed(() => (reply.value?.ok ? reply.value.view : undefined))
const all = computed(() => view.value?.theirs.map(({ line }) => line.entry) ?? [])
const problem = computed(() => trouble.value ?? (reply.value?.ok === false && reply.value.error.message))

const isTicked = ({ fate, line }: TheirEntry): boolean =>
  fate === 'fits' && !unticked.value.includes(line.entry)
const ticked = computed(() => view.value?.theirs.filter(isTicked).map(({ line }) => line.entry) ?? [])

onMounted(async () => {
  isRead.value = (await tryAsk('files.otherCopy', { name })) !== undefined
})
watch(unticked, () => (take.value = xor(all.value, unticked.value)))

async function bringIn(): Promise<void> {
  const done = await tryCall(async () => {
    // A tick can change which of the later entries fit.
    await until(pending).toBe(false)
    return ask('files.take', { take: ticked.value, ifHead: view.value?.head })
  })
  if (!done) return
  const brought = done.theirs.filter(({ fate }) => fate === 'brought').length
  announcer.show(`Brought in ${counted(brought, 'entry', 'entries')} from “${done.file}”.`)
  emit('close')
}
</script>

<template>
  <ModalDialog
    :kicker="view?.file ?? name"
    title="Two copies of this campaign"
    :width="980"
    @close="emit('close')"
  >
    <progress v-if="!view && !problem" aria-label="Reading the other copy" />
    <template v-if="view">
      <p>{{ partingText(view) }}</p>
      <small v-if="view.sharedAt">The last entry that they share: {{ when(view.sharedAt) }}.</small>
      <div v-if="view.theirs.length" class="sides">
        <section aria-labelledby="only-here">
          <h3 id="only-here" class="label row">
            Only here{{
              view.ours.length < view.head - view.shared ? `, the newest ${view.ours.length}` : ''
            }}
          </h3>
          <ul class="ruled" tabindex="0" aria-labelledby="only-here">
            <li v-for="line in view.ours" :key="line.entry"><CopyLine :line /></li>
            <li v-if="view.ours.length === 0" class="empty-note">Nothing.</li>
          </ul>
        </section>
        <section aria-labelledby="only-there">
          <div class="row">
            <h3 id="only-there" class="label">Only in the other copy</h3>
            <button type="button" class="link push" @click="unticked = unticked.length ? [] : all">
              {{ unticked.length ? 'Tick all' : 'Tick none' }}
            </button>
          </div>
          <ul class="ruled" tabindex="0" aria-labelledby="only-there">
            <li v-for="theirs in view.theirs" :key="theirs.line.entry">
              <label :class="{ left: theirs.fate !== 'fits' }">
                <input
                  type="checkbox"
                  :checked="isTicked(theirs)"
                  :disabled="theirs.fate !== 'fits'"
                  @change="unticked = xor(unticked, [theirs.line.entry])"
                />
                <CopyLine :line="theirs.line">
                  <small v-if="theirs.remark" class="remark" :class="theirs.fate">{{ theirs.remark }}</small>
                </CopyLine>
              </label>
            </li>
          </ul>
        </section>
      </div>
    </template>
    <p v-if="problem" class="red" role="alert">{{ problem }}</p>
    <p v-if="view?.theirs.length" class="throw">
      <small>Each is played after this copy’s entries, with its own dice. The other file is only read.</small>
      <button
        type="button"
        class="button primary large push"
        :disabled="ticked.length === 0"
        @click="bringIn"
      >
        {{ ticked.length ? `Bring in ${counted(ticked.length, 'entry', 'entries')}` : 'Nothing to bring in' }}
      </button>
    </p>
  </ModalDialog>
</template>

<style scoped>
progress {
  width: 100%;
}
.sides {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--space-6);
  margin-top: var(--space-4);
}
section > .row {
  height: 28px;
  border-bottom: 1px solid var(--edge);
}
ul {
  max-height: min(440px, 100vh - 340px);
  overflow-y: auto;
}
li {
  content-visibility: auto;
  contain-intrinsic-size: auto 44px;
}
label {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: baseline;
  padding-left: 4px;
}
.left {
  color: var(--ink-soft);
}
.left input {
  visibility: hidden;
}
.remark {
  display: block;
  font-weight: 600;
}
.remark.fits {
  color: var(--accent);
}
.remark.unfit,
.remark.sharedPast {
  color: var(--red);
}
</style>
