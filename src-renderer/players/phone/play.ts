import { createInjectionState, useLocalStorage, useSessionStorage } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import type { SeatIdentity } from '@shared/app-calls'
import type { CommandCall } from '@shared/contract'
import type { Action } from '@shared/table/base/declaring/pending'
import type { Draft } from '@renderer/drafts/draft'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { useDrafts } from '@renderer/drafts/drafts'
import type { Page } from '@renderer/drafts/pages'
import { useOutbox, type Outbox } from '../link/outbox'
import { unhurried } from '../link/transport'
import { useRead } from '@renderer/drafts/reads'
import { characterWith, table } from '../link/table'

/** A feature's tab goes by the feature's name. */
export type Tab = 'me' | 'main' | 'table' | `feature ${string}`

export interface Play {
  /** Her characters, and the one whose page is up. */
  mine: Readonly<Ref<CharacterView[]>>
  me: Readonly<Ref<CharacterView | undefined>>
  chosen: Ref<string>
  tab: Ref<Tab>
  /** The call whose form is open over the page. */
  opened: Ref<Draft | undefined>
  /** Each half-built form by name, or the call that it is to open with. They outlast a change of tab and a reload. */
  drafts: Ref<Record<string, Page | Pick<Page, 'call'> | undefined>>
  /** What her last entry was about, so that its next step can be offered. */
  subject: Readonly<Ref<string | undefined>>
  refusal: Ref<string>
  keypad: Ref<boolean>
  may: Readonly<Ref<{ typeDice: boolean; edit: boolean }>>
  outbox: Outbox
  perform(call: CommandCall): void
  act(action: Action): void
  /** Brings up the middle tab with this in its form. */
  prepare(character: string, draft: Draft): void
  /** The table waits on this character: shakes the phone, and turns to her unless a form is in use. */
  comeForward(character: string | undefined): void
}

export const mainDraft = (character: string): string => `main ${character}`

/** What these change is on her own page. Any other entry is shown to her in the ledger. */
const quiet = [
  'pool.adjust',
  'health.heal',
  'character.edit',
  'fight.next',
  'item.add',
  'item.remove',
  'xp.request',
  'xp.decline',
]

const [providePlay, injectPlay] = createInjectionState((seat: SeatIdentity): Play => {
  const owner = `${seat.campaign} ${seat.name}`
  const { view: seats } = useRead('seats.show', () => ({}), unhurried)
  const forms = useDrafts()
  const outbox = useOutbox(owner)
  const chosen = useSessionStorage(`character ${owner}`, '')
  const tab = useSessionStorage<Tab>(`tab ${owner}`, 'me')
  const drafts = useSessionStorage<Play['drafts']['value']>(`drafts ${owner}`, {})
  const opened = shallowRef<Draft>()
  const subject = ref<string>()
  const refusal = ref('')
  const mine = computed(() => {
    const hers = seats.value?.seats.find(({ name }) => name === seats.value?.seat)
    return hers?.characters.flatMap(({ id }) => characterWith(id) ?? []) ?? []
  })

  watch([tab, opened, chosen, outbox.waiting], () => (refusal.value = ''), { flush: 'sync' })
  outbox.onReply(({ sent, reply }) => {
    if (!reply.ok) return void (refusal.value = reply.error.message)
    forms.remember(table.value, sent.call as Draft)
    if (sent.draft) {
      drafts.value[sent.draft] = undefined
      opened.value = undefined
    }
    // While she builds her character, an edited item keeps her on that page.
    if (quiet.includes(sent.call.type) || (sent.call.type === 'item.edit' && tab.value !== 'me')) return
    subject.value = (reply.view as { id?: string }).id
    tab.value = 'table'
  })

  return {
    mine,
    me: computed(() => mine.value.find(({ id }) => id === chosen.value) ?? mine.value[0]),
    chosen,
    tab,
    opened,
    drafts,
    subject,
    refusal,
    keypad: useLocalStorage('keypad', false),
    may: computed(() => ({ typeDice: seats.value?.dice === 'any', edit: seats.value?.edits === true })),
    outbox,
    perform: (call) => outbox.post(call),
    act: ({ call, form }) => (form ? (opened.value = call as Draft) : outbox.post(call)),
    prepare(character, draft) {
      drafts.value[mainDraft(character)] = { call: draft }
      tab.value = 'main'
    },
    comeForward(character) {
      if (!character) return
      // A browser lets a page shake the phone only once it has been touched, and an iPhone never.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120)
      if (!opened.value && tab.value !== 'main') chosen.value = character
    },
  }
})

export { providePlay }

/** For any component inside the seat's page. */
export function usePlay(): Play {
  return injectPlay() as Play
}
