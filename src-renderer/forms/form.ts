import type { Component } from 'vue'
import type { RawCall } from '@shared/ledger/input/validation'
import type { TableView } from '@shared/table/reads/table-reads'
import type { CharacterView } from '@shared/table/reads/subject-views'

/** A call being written. A field that is undefined is left out when it is sent. */
export type Draft = RawCall

export type Option = readonly [value: string | number, label: string]

export interface FormScope {
  table: TableView
  draft: Draft
}

/** One row of a form that needs no component of its own. `key` is a path in the draft, such as `roll.dice`. */
export type Field = { key: string; label: string; hint?: string; when?(scope: FormScope): boolean } & (
  | { control: 'text' | 'prose' | 'date' | 'flag' | 'gameDay' | 'startDate' }
  | { control: 'number'; min?: number; max?: number; placeholder?: string }
  | { control: 'dice'; pool?(scope: FormScope): number | undefined; sides?: number }
  | { control: 'choice' | 'select' | 'several'; options(scope: FormScope): Option[]; none?: string }
)

/** How a command is written, amended and inserted. Every command has one. */
export interface FormType {
  type: string
  /** Heads its dialog, and names it in lists: "Begin a cast". */
  label: string
  /** On its filled button. */
  submit: string
  /** Puts it in the composer, after the character's name: "casts". */
  verb?: string
  /** Under it in the composer, where the usual line about typing faces would mislead. */
  hint?: string
  /** True where it only makes sense from a button under Open or Owed, so the composer's list of verbs leaves it out. */
  follows?: boolean
  /** False where it is of no use: to this campaign or, in the composer, to the character who acts. */
  offered?: (table: TableView, actor?: CharacterView) => boolean
  /** The draft's field for whoever acts. The form's `lead` slot then holds a way to choose them. */
  who?: string
  /** With `who`: what to call the choice of nobody, where that is allowed. */
  nobody?: string
  /** The draft's first values. `call` is as much of the call as is known, and is laid over them. `previous` is the composer's last draft. */
  blank?(context: { table: TableView; character?: CharacterView; call: Draft; previous?: Draft }): object
  /** For most forms. */
  fields?: Field[]
  /** For the rest. `v-model` is the draft; it places the slots `lead` and `submit`, and marks its rows with `data-fields`. */
  component?: Component
  /** The width of its dialog, in pixels. */
  width?: number
}

/** False for corrections and rulings, which are about other entries. */
export function isPlayed({ type }: { type: string }): boolean {
  return !type.startsWith('entry.')
}

export function characterIn({ table, draft }: FormScope, key = 'character'): CharacterView | undefined {
  return table.characters.find(({ id }) => id === draft[key])
}

/** Options for a field that names a character: those of one game, or anyone. */
export function characterOptions(game?: string): (scope: FormScope) => Option[] {
  return ({ table }) =>
    table.characters.filter((character) => !game || character.game === game).map(({ id, name }) => [id, name])
}

/** Options for a field that names something under Open or Owed: whatever offers the draft's call there. */
export function pendingOptions(key: string): (scope: FormScope) => Option[] {
  return ({ table, draft }) =>
    table.docket.flatMap((item): Option[] => {
      const value = item.actions.find(({ call }) => call.type === draft.type)?.call[key]
      return typeof value === 'string' || typeof value === 'number' ? [[value, item.title]] : []
    })
}
