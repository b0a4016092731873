import type { Component } from 'vue'
import type { Commands } from '@shared/contract'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import type { CommandName, Draft, FieldName } from './draft'
import type { AnyField, Field, FormScope } from './fields'

interface BlankContext<Written> {
  table: TableView
  character?: CharacterView
  /** As much of the call as is known. Its fields replace those that `blank` returns. */
  call: Written
  /** The composer's last draft. */
  previous?: Draft
  /** The last such call that this page wrote for her, in the fight that is on. */
  lastInFight?: Written
}

/** What else sending a form will do. It is not shown without items. */
export interface Notice {
  heading: string
  items: string[]
}

interface Parts<Written, Changed, Seen> {
  /** Heads its form, and names it in lists: "Begin a cast". */
  label: string
  /** The words on the button that sends it. */
  submit: string
  /** True where it only makes sense from a button under Open or Owed, so the composer's list of verbs leaves it out. */
  follows?: boolean
  /** False where it is of no use: to this campaign or, in the composer, to the character who acts. */
  offered?: (table: TableView, actor?: CharacterView) => boolean
  /** With `who`: what to call the choice of nobody, where that is allowed. */
  nobody?: string
  /** Who acts, where no one field says so. */
  actor?(draft: Written, table: TableView): string | undefined
  /**
   * The fields to change in a half-written draft when the user picks another character. Without this, all that was typed
   * stays.
   */
  handOver?(context: FormScope<Written> & Pick<BlankContext<Written>, 'character' | 'lastInFight'>): Changed
  /**
   * For defaults that come from the scene, such as witnesses. `of` reads them from the table, and `follow` returns the
   * fields to change. `follow` runs when the form opens, with no `before`, and again whenever the result of `of`
   * changes.
   */
  scene?: {
    of(scope: FormScope<Written>): Seen
    follow(draft: Written, now: Seen, before?: Seen): Changed
  }
  /** The names of the fields, at any depth, that go back to their first values when it closes. Dice and Willpower always do. */
  fleeting?: string[]
  /**
   * Top-level fields that keep their values when it closes, although a field of that name, such as `successes`, is
   * usually cleared.
   */
  lasting?: string[]
  /** Fields to add or replace as it is sent. */
  call?(draft: Written): Changed
  /** A question to put to the user about a value that the rules accept but that is probably a typing mistake. */
  query?(scope: FormScope<Written>): string | undefined
  /** Shown under its `fields`. */
  notice?(scope: FormScope<Written>): Notice
}

/** A `DraftDefinition` of any command, for the code that serves them all. */
export interface DraftType extends Parts<Draft, object, unknown> {
  type: CommandName
  who?: string
  blank?(context: BlankContext<Draft>): object
  fields?: AnyField[]
}

/**
 * What `Given` must be to hold only fields of `Shape`, at any depth. TypeScript does not itself check a callback's
 * result for unknown keys.
 */
type Within<Given, Shape> = unknown extends Shape
  ? Given
  : Given extends readonly (infer Item)[]
    ? Shape extends readonly (infer Wanted)[]
      ? readonly Within<Item, Wanted>[]
      : never
    : Given extends object
      ? { [Key in keyof Given]: Within<Given[Key], FieldValue<NonNullable<Shape>, Key>> }
      : Shape

/** A key that is only known to be a string may be any of the fields. */
type FieldValue<Shape, Key> = Key extends keyof Shape
  ? Shape[Key]
  : string extends Key
    ? Shape[keyof Shape]
    : never

/** How one command is written, wherever that is done. It knows neither how it is drawn nor how it is sent. */
export interface DraftDefinition<Type extends CommandName, Blank = object, Seen = unknown> extends Parts<
  Draft<NoInfer<Type>>,
  Partial<Commands[NoInfer<Type>]>,
  Seen
> {
  type: Type
  /** The field for whoever acts. */
  who?: FieldName<NoInfer<Type>>
  /** Its first values. */
  blank?(context: BlankContext<Draft<NoInfer<Type>>>): Blank & NoInfer<Within<Blank, Partial<Commands[Type]>>>
  /** Its rows. The window and the phone both draw these, unless they have a component for it. */
  fields?: Field<NoInfer<Type>>[]
}

/** Checks `who`, `blank` and `fields` against the command's own fields. */
export function defineDraft<Type extends CommandName, const Blank extends object, Seen>(
  definition: DraftDefinition<Type, Blank, Seen>,
): DraftDefinition<Type> {
  // Its blank has been checked, and nothing else needs that type.
  return definition as unknown as DraftDefinition<Type>
}

/** A component whose `v-model` takes the drafts of these commands. */
export type DrawingOf<Drawn> = Component &
  (new (...args: never[]) => { $props: { modelValue: { type: Drawn } } })

/** False for corrections and rulings, which are about other entries. */
export function isPlayed({ type }: { type: string }): boolean {
  return !type.startsWith('entry.')
}
