import { until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf } from '@renderer/components/characters/lookup'
import { callFromView, emptyDraft, type Changes, type CommandName, type Draft } from '@renderer/drafts/draft'
import { drafts, formOf, formsFor, type Form } from '@renderer/forms/registry'
import { useHeldRolls } from '@renderer/forms/sender'
import { useSending } from '@renderer/drafts/sending'
import { useApplication } from '@renderer/host/application'
import { useTable } from '@renderer/host/table'
import { isWrittenOn, itemFor, type Page } from '@renderer/drafts/pages'
import { nextStep, renewed, sequel } from './pages'
import { Shelf } from './shelf'

/** What a character, or else the Storyteller, can begin from the composer. The plain roll leads, being the commonest. */
function verbsFor(table: TableView, who: string | undefined): Form[] {
  const actor = characterOf(table, who)
  return formsFor(table, actor)
    .filter(({ verb, nobody, follows }) => verb && !follows && (actor || nobody))
    .sort((one, other) => Number(other.type === 'dice.roll') - Number(one.type === 'dice.roll'))
}

/** The verb to offer again when a page is done with. */
function verbAfter(page: Page | undefined): CommandName | undefined {
  const type = page?.draft.type
  return type && formOf(type).once ? undefined : type
}

/** Never one of the Storyteller's own, whose name the composer would then offer for a player's roll. */
function firstPlayer({ characters }: TableView): string | undefined {
  return characters.find(({ retired, npc }) => !retired && !npc)?.id
}

/** What the composer holds. It outlives the Table screen, and whatever it turns from is put aside, never dropped. */
export const useComposer = defineStore('composer', () => {
  const application = useApplication()
  const present = useTable()
  const page = ref<Page>()
  /** The page to go back to, while a button's form has borrowed the composer. */
  let lender: Page | undefined
  let shelf = new Shelf()
  /** By game: the verb that was dropped when Who changed to another game, and whose it was. It returns when Who does. */
  const displaced = new Map<string | undefined, { verb: CommandName; owner?: string }>()
  let sent: Page | undefined
  /** Rises with each page shown, so that no field keeps what was typed for the last. */
  const turn = ref(0)
  /** Rises when the page on show should take the focus. */
  const summons = ref(0)

  const who = computed(() => present.view && page.value && drafts.actorOf(present.view, page.value))
  const verbs = computed(() => {
    const offered = present.view ? verbsFor(present.view, who.value) : []
    const type = page.value?.draft.type
    return !type || offered.some((form) => form.type === type) ? offered : [...offered, formOf(type)]
  })

  function show(next: Page | undefined): void {
    page.value = next
    turn.value++
  }

  /** Puts away the page on show and the one under it, without their dice and spends. */
  function closeAll(table: TableView): void {
    for (const one of [lender, page.value]) if (one) drafts.close(one)
    shelf.put(table, lender, page.value)
    lender = undefined
  }

  function blankFor(table: TableView, actor: string | undefined, verb?: CommandName): Page | undefined {
    const offered = verbsFor(table, actor)
    const form = offered.find(({ type }) => type === verb) ?? offered[0]
    return form && drafts.open(table, emptyDraft(form.type), actor, page.value?.draft)
  }

  /** Turns to a verb, as `owner` left it if she did. The Secret tick comes along. */
  function turnToVerb(table: TableView, actor: string | undefined, verb?: CommandName, owner = actor): void {
    const secret = page.value?.draft.secret
    shelf.put(table, lender, page.value)
    lender = undefined
    const blank = blankFor(table, actor, verb)
    const owners = blankFor(table, owner, blank?.draft.type)
    const left = owners && owners.draft.type === blank?.draft.type ? shelf.take(table, owners) : undefined
    const next = left ? drafts.handedOver(table, left, actor) : blank
    if (page.value && secret) page.value.draft.secret = undefined
    if (next && secret) next.draft.secret = true
    show(next)
  }

  /** Shows a button's form, and gives it the focus. */
  function open(call: Draft): void {
    summons.value++
    offer(call)
  }

  /** Shows a button's form. What the composer held comes back afterwards. */
  function offer(call: Draft): void {
    const table = present.view
    if (!table) return
    const isShown = JSON.stringify(page.value?.call) === JSON.stringify(call)
    if (isShown && page.value && isWrittenOn(page.value)) return
    if (lender) shelf.put(table, page.value)
    else lender = page.value
    const blank = drafts.open(table, call, who.value, page.value?.draft)
    const next = shelf.take(table, blank) ?? blank
    const held = useHeldRolls().value
    const subject = next.following && itemFor(table, call)?.subject
    if (subject && formOf(call.type).follows) {
      Object.assign(next.draft, held[subject])
      held[subject] = undefined
    }
    show(next)
  }

  /** Leaves the page on show for the one that lent it the composer, or for a blank one. */
  function moveOn(table: TableView): void {
    const back = lender ?? page.value
    const kept = lender && isWrittenOn(lender) ? lender : undefined
    const isInterruption = page.value && formOf(page.value.draft.type).interrupts
    const last = lender && isInterruption ? drafts.actorOf(table, lender) : who.value
    const isHere = table.characters.some(({ id, retired }) => id === last && !retired)
    const actor = isHere || last === undefined ? last : firstPlayer(table)
    lender = undefined
    show(kept ?? blankFor(table, actor, verbAfter(back)))
  }

  /** Returns what to wait for, if her sheet has first to be read. */
  function chooseActor(actor: string | undefined): Promise<void> | void {
    const table = present.view
    if (!table || !page.value) return
    const coming = present.bringIn(actor)
    if (coming) return coming.then(() => chooseActor(actor))
    const { type } = page.value.draft
    const gameOf = (character?: string): string | undefined => characterOf(table, character)?.game
    const resumed = displaced.get(gameOf(actor))
    displaced.delete(gameOf(actor))
    if (resumed && !isWrittenOn(page.value, 'secret'))
      return turnToVerb(table, actor, resumed.verb, resumed.owner)
    if (verbsFor(table, actor).some((form) => form.type === type)) {
      const handed = drafts.handedOver(table, page.value, actor)
      return page.value.following && !itemFor(table, handed.draft)
        ? turnToVerb(table, actor, type)
        : show(handed)
    }
    const hers = table.pending
      .flatMap((item) => (item.character === actor && formOf(type).follows ? item.actions : []))
      .find(({ call }) => call.type === type)
    if (hers) return open(callFromView(hers.call))
    const usual = (lender ?? page.value).draft.type
    if (gameOf(who.value) !== gameOf(actor))
      displaced.set(gameOf(who.value), { verb: usual, owner: who.value })
    turnToVerb(table, actor, resumed?.verb ?? usual, resumed?.owner)
  }

  /** Offers a character a fresh roll, as when her turn comes. Nothing that was typed for another becomes hers. */
  function turnTo(character: string | undefined): void {
    if (!present.view || who.value === character) return
    closeAll(present.view)
    displaced.clear()
    show(blankFor(present.view, character))
  }

  /** Leaves one of the Storyteller's own, as when a fight ends on her turn, unless something is typed for her. */
  function turnToParty(): void {
    const player = present.view && firstPlayer(present.view)
    const isIdle = page.value && !isWrittenOn(page.value) && !page.value.following
    if (player && isIdle && characterOf(present.view, who.value)?.npc) turnTo(player)
  }

  const sending = useSending(
    computed(() => page.value?.draft),
    async ({ view, entry = 0 }) => {
      await until(() => (present.view?.head ?? Infinity) >= entry).toBe(true)
      const table = present.view
      if (!table || !sent) return
      if (page.value === sent) moveOn(table)
      else if (lender === sent) lender = blankFor(table, who.value, verbAfter(sent))
      else shelf.drop(sent)
      const call = sequel(table, sent.draft, view.id)
      if (call) open(call)
      else summons.value++
    },
  )

  // A followed draft can be turned to another item, such as another mage's cast.
  watch(
    () => present.view && page.value?.following && itemFor(present.view, page.value.draft)?.key,
    (key) => key && page.value && (page.value.following = key),
  )

  watch(
    () => application.view?.path,
    () => {
      page.value = lender = undefined
      shelf = new Shelf()
      displaced.clear()
    },
    { flush: 'sync' },
  )

  // The character may be undone or retired, and what is followed may end elsewhere.
  watch(
    () => present.view,
    (table, before) => {
      if (!table) return
      const shown = page.value
      const firstArrival = before && !firstPlayer(before) && firstPlayer(table)
      if (!shown || (firstArrival && !isWrittenOn(shown))) return show(blankFor(table, firstPlayer(table)))
      for (const one of [lender, shown]) if (one) drafts.follow(table, one)
      if (shown.following && !itemFor(table, shown.draft)) {
        moveOn(table)
        const step = before && nextStep(table, before, shown)
        return step && offer(step)
      }
      const isHere = table.characters.some(({ id, retired }) => id === who.value && !retired)
      if (who.value !== undefined && !isHere && !shown.following) return turnTo(firstPlayer(table))
      page.value = (before && renewed(table, before, shown)) ?? shown
    },
    { immediate: true },
  )

  return {
    page,
    who,
    verbs,
    turn,
    summons,
    problem: sending.problem,
    open,
    offer,
    turnTo,
    turnToParty,
    chooseActor,
    chooseVerb: (verb: CommandName) => present.view && turnToVerb(present.view, who.value, verb),
    submit(changes: Changes): Promise<void> {
      sent = page.value
      return sending.submit(changes)
    },
    allow: sending.allow,
    /** Stops following, or gives a borrowed composer back. */
    leave(): void {
      if (!present.view || !(lender || page.value?.following)) return
      if (page.value) drafts.close(page.value)
      shelf.put(present.view, page.value)
      moveOn(present.view)
      summons.value++
    },
    clear(): void {
      if (present.view && page.value) show(drafts.open(present.view, page.value.call, who.value))
      summons.value++
    },
  }
})
