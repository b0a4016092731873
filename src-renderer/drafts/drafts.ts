import { cloneDeep, pickBy } from 'es-toolkit'
import { get, set } from 'es-toolkit/compat'
import { inject, type InjectionKey } from 'vue'
import type { CommandCall } from '@shared/contract'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf } from '../components/characters/lookup'
import type { DraftType } from './definition'
import { changedIn, textIn, type Changes, type Draft } from './draft'
import { firstOption, shownFields, type AnyField } from './fields'
import { forgetFleeting } from './fleeting'
import { isWrittenOn, itemFor, type Page } from './pages'

/** What a feature or a game brings to the drafts. */
export interface Drafting<Form extends DraftType> {
  name: string
  forms: Form[]
  /** Rows that it adds to every roll. Their keys are within the roll, and their scope's draft is that roll. */
  rollOptions?: AnyField[]
  /** Further fields of a roll, which its own components write. They too are sent to previews, and last for one roll. */
  rollFields?: string[]
}

function placeInFight({ fight }: TableView, { type }: Draft, who?: string): string {
  return JSON.stringify([fight?.id, type, who])
}

/** The life of a draft, from its opening to its call. The window and the phone each make one over their own forms. */
export class Drafts<Form extends DraftType = DraftType> {
  readonly forms: (Form & { game?: string })[]
  readonly rollOptions: AnyField[]
  /** The fields of a roll that those rows write. A roll's preview must be sent them too. */
  readonly rollOptionNames: string[]
  /** The last call of each command for each character, by `placeInFight`. */
  private readonly written = new Map<string, Draft>()

  constructor(games: readonly Drafting<Form>[], features: readonly Drafting<Form>[]) {
    this.forms = [
      ...games.flatMap(({ name, forms }) => forms.map((form) => ({ ...form, game: name }))),
      ...features.flatMap(({ forms }) => forms),
    ]
    this.rollOptions = [...games, ...features].flatMap(({ rollOptions }) => rollOptions ?? [])
    this.rollOptionNames = [
      ...this.rollOptions.map(({ key }) => key.replace(/\..*/, '')),
      ...[...games, ...features].flatMap(({ rollFields }) => rollFields ?? []),
    ]
  }

  find(type: string): (Form & { game?: string }) | undefined {
    return this.forms.find((form) => form.type === type)
  }

  /** Keeps a call that was written during a fight, for her next draft of that command to start from. */
  remember(table: TableView | undefined, call: Draft): void {
    const who = textIn(call, this.find(call.type)?.who)
    if (table?.fight && who) this.written.set(placeInFight(table, call, who), cloneDeep(call))
  }

  /**
   * A new draft, from as much of the call as is known. `who` acts, unless the call or its item under Open names a
   * character.
   */
  open(table: TableView, call: Draft, who?: string, previous?: Draft): Page {
    const form = this.find(call.type)
    const item = Object.keys(call).length > 1 ? itemFor(table, call) : undefined
    const opener = textIn(call, form?.who) ?? item?.character ?? who
    const fitting = table.characters.find(({ game, retired }) => !retired && game === (form?.game ?? game))
    const character = characterOf(table, opener) ?? (form?.nobody ? undefined : fitting)
    const lastInFight = this.written.get(placeInFight(table, call, character?.id))
    const blank: Draft = cloneDeep({
      ...(form?.who && { [form.who]: character?.id }),
      ...form?.blank?.({ table, character, call, previous, lastInFight }),
      ...call,
    })
    const scope = { table, draft: blank }
    for (const field of shownFields(form?.fields, scope)) {
      const first = get(blank, field.key) === undefined ? firstOption(field, scope) : undefined
      if (first !== undefined) set(blank, field.key, first)
    }
    const seen = form?.scene?.of(scope)
    Object.assign(blank, form?.scene?.follow(blank, seen))
    const { scene } = table.campaign
    return { call, blank, draft: cloneDeep(blank), opener, following: item?.key, scene, seen }
  }

  /** Read from the draft, so that the name on show is always that of whoever will roll and pay. */
  actorOf(table: TableView, { draft, opener }: Pick<Page, 'draft' | 'opener'>): string | undefined {
    const { actor, who, follows } = this.find(draft.type) ?? {}
    if (actor) return actor(draft, table) ?? (follows ? opener : undefined)
    if (who) return textIn(draft, who)
    return follows ? (textIn(draft, 'character') ?? itemFor(table, draft)?.character ?? opener) : opener
  }

  /** Gives the page to another character. What the user typed stays, and the defaults are worked out again for her. */
  handedOver(table: TableView, page: Page, who: string | undefined): Page {
    if (this.actorOf(table, page) === who) return page
    const form = this.find(page.draft.type)
    const named = form?.who && { [form.who]: who }
    const fresh = this.open(table, { ...page.call, ...named }, who, page.draft)
    const character = characterOf(table, who)
    const lastInFight = this.written.get(placeInFight(table, page.draft, who))
    const own =
      isWrittenOn(page, 'secret') && form?.handOver?.({ table, character, draft: page.draft, lastInFight })
    Object.assign(fresh.draft, changedIn(page.draft, page.blank), named, own)
    return { ...fresh, call: page.call }
  }

  /** Brings a page up to date with the scene. It follows only what has changed, so a choice made by hand stays. */
  follow(table: TableView, page: Page): void {
    if (page.scene !== table.campaign.scene) this.close(page)
    page.scene = table.campaign.scene
    const { scene } = this.find(page.draft.type) ?? {}
    const now = scene?.of({ table, draft: page.draft })
    if (!scene || JSON.stringify(now) === JSON.stringify(page.seen)) return
    for (const draft of [page.draft, page.blank]) Object.assign(draft, scene.follow(draft, now, page.seen))
    page.seen = now
  }

  /**
   * Clears the dice, and whatever was to be spent on them, so that they cannot reach a later roll. The rest is kept for
   * next time.
   */
  close({ draft, blank }: Page): void {
    const { fleeting = [], lasting = [] } = this.find(draft.type) ?? {}
    const kept = pickBy({ ...draft }, (_, name) => lasting.includes(name))
    forgetFleeting(draft, blank, [...this.rollOptionNames, ...fleeting])
    Object.assign(draft, kept)
  }

  /** A draft as it is sent, finished or not. The host checks it, and its refusal names the field that is missing. */
  callOf(draft: Draft, changes: Changes = {}): CommandCall {
    return { ...draft, ...this.find(draft.type)?.call?.(draft), ...changes } as CommandCall
  }
}

export const draftsKey: InjectionKey<Drafts> = Symbol('drafts')

/** For code that a form itself uses, and that therefore cannot import the registry. */
export function useDrafts(): Drafts {
  return inject(draftsKey) as Drafts
}
