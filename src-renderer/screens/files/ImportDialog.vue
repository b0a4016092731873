<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue'
import type { Reply } from '@shared/contract'
import { importCall } from '@shared/table/features/imports/planning/import-call'
import type { PlannedImport } from '@shared/table/features/imports/planning/import-plan'
import { callFromView } from '@renderer/drafts/draft'
import RefusalNote from '@renderer/forms/RefusalNote.vue'
import { useSending } from '@renderer/drafts/sending'
import { ask } from '@renderer/host/calls'
import { useApplication } from '@renderer/host/application'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { isPicture } from '@renderer/components/pictures/adding'
import { upload } from '@renderer/host/upload'
import { useImporting } from './importing'
import ImportPlan from './ImportPlan.vue'
import { chosenPages } from './pages/chosen-files'
import { savedText } from './saved'

const application = useApplication()
const importing = useImporting()
const chooser = useFileDialog({ reset: true })
const stage = ref<'choosing' | 'busy' | 'campaign' | 'characters'>('choosing')
const plan = shallowRef<PlannedImport[]>([])
const skipped = ref<string[]>([])
const said = ref<{ text: string; trouble?: boolean }>()

const close = (): void => void (importing.open = false)
const call = computed(() => {
  const planned = importCall(
    plan.value,
    importing.file?.name.slice(0, 200) ?? '',
    () => crypto.randomUUID().slice(0, 13),
    skipped.value,
  )
  return planned && callFromView(planned)
})
const { problem, submit, allow } = useSending(call, close)

function refuse(text: string): void {
  said.value = { text, trouble: true }
}

function accepted<View>(reply: Reply<View> | undefined): View | undefined {
  stage.value = 'choosing'
  said.value = reply?.ok === false ? { text: reply.error.message, trouble: true } : undefined
  return reply?.ok ? reply.view : undefined
}

async function read(file: File): Promise<void> {
  if (isPicture(file))
    return refuse('Drop a picture on a page in the Binder, or on the monogram of a character’s sheet.')
  stage.value = 'busy'
  function goOn(fraction: number): boolean {
    application.progress = fraction
    return importing.file === file && importing.open
  }
  const unreadable = {
    ok: false,
    error: { code: 'input', message: `“${file.name}” cannot be read.` },
  } as const
  const sent = accepted(await upload(file, goOn).catch(() => unreadable))
  if (sent?.isCopy) return compare(file)
  if (sent?.isCampaign) stage.value = 'campaign'
  if (sent?.isCampaign !== false) return
  if (!application.view?.path)
    return refuse('That is not a whole campaign. To add characters, open or make a campaign first.')
  const planned = accepted(await ask('files.characters', {}))
  if (planned) [plan.value, skipped.value, stage.value] = [planned, [], 'characters']
}

function compare({ name }: File): void {
  if (application.view?.path) [importing.open, importing.comparing] = [false, { name }]
  else refuse('To compare two copies of a campaign, open one, and then drop the other on it.')
}

async function makeCampaign(): Promise<void> {
  stage.value = 'busy'
  application.progress = 0
  if (accepted(await ask('files.campaign', { name: importing.file?.name ?? '' }))?.path) close()
}

async function saveTemplate(): Promise<void> {
  const reply = await ask('files.template', {})
  said.value = { text: savedText(reply), trouble: !reply.ok }
}

chooser.onChange((files) => {
  const pages = chosenPages(files ?? [])
  if (pages) importing.beginPages(pages)
  else if (files?.[0]) importing.begin(files[0])
})
watch(
  () => importing.file,
  (file) => {
    // The last file's plan must not stay on show, to be recorded under this one's name.
    if (stage.value !== 'busy') stage.value = 'choosing'
    if (file) void read(file)
  },
  { immediate: true },
)
onUnmounted(() => stage.value === 'busy' && ask('app.cancel', {}))
</script>

<template>
  <ModalDialog :kicker="importing.file?.name" title="Import" :width="720" @close="close">
    <template v-if="stage === 'choosing'">
      <div class="drop">
        <p>Drop a file anywhere on the window, or</p>
        <button type="button" class="button primary large" @click="chooser.open({ directory: false })">
          Choose a file
        </button>
        <button type="button" class="link" @click="chooser.open({ directory: true })">
          Choose a folder of Markdown files
        </button>
      </div>
      <p>
        It can be a party from a spreadsheet (.xlsx, CSV or TSV), a Foundry VTT actor, a Lot-Casting Atemi
        character, Markdown files for the binder, a whole campaign exported as JSONL, or another copy of this
        campaign, such as a sync folder’s “conflicted copy”. You see what it holds before anything is written.
        <button type="button" class="link" @click="saveTemplate">Save a spreadsheet template</button>
      </p>
      <p>
        <small
          >Lot-Casting Atemi has no export button. Mark the character Publicly Viewable there, or the site
          refuses with a 401. Then open /api/v1/characters/ID on it, with the ID from the character’s address,
          and save that page. For a quick character put qcs in place of characters, and for a battle group
          battlegroups.</small
        >
      </p>
    </template>
    <p v-else-if="stage === 'busy'" class="row">
      <progress :value="application.progress" aria-label="Import progress" />
      <button type="button" class="button" @click="close">Cancel</button>
    </p>
    <template v-else-if="stage === 'campaign'">
      <p>
        This is a whole campaign. It becomes a new file, once every entry has been checked against its hash.
        No other campaign is touched.
      </p>
      <p class="throw">
        <button type="button" class="button primary large push" @click="makeCampaign">
          Make the campaign
        </button>
      </p>
    </template>
    <template v-else>
      <ImportPlan v-model="skipped" :plan />
      <RefusalNote v-if="problem" :problem @allow="allow" />
      <p class="throw">
        <small>{{
          call ? 'It is one entry, so one undo takes it all back.' : 'There is nothing to change.'
        }}</small>
        <button type="button" class="button primary large push" :disabled="!call" @click="submit()">
          Import
        </button>
      </p>
    </template>
    <p class="said" :class="{ red: said?.trouble }" role="status">{{ said?.text }}</p>
  </ModalDialog>
</template>

<style scoped>
.drop {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  margin-bottom: var(--space-4);
  padding: var(--space-6);
  border: 1px dashed var(--edge);
  border-radius: var(--radius-large);
  font: italic var(--text-entry) var(--serif);
}
progress {
  flex: 1;
}
.said:not(:empty) {
  margin-top: var(--space-3);
  font-weight: 600;
}
</style>
