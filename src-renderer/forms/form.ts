import type { Component } from 'vue'
import type { DraftDefinition, DraftType, DrawingOf } from '../drafts/definition'
import type { CommandName } from '../drafts/draft'

interface Layout {
  /** Puts it in the composer, after the character's name: "casts". */
  verb?: string
  /** Under it in the composer, where the usual line about typing faces would mislead. */
  hint?: string
  /** It only interrupts, as a soak does: afterwards the composer goes back to whoever had it. */
  interrupts?: boolean
  /** It is seldom wanted twice running, so afterwards the composer goes back to its first verb. */
  once?: boolean
  /** The width of its dialog, in pixels. */
  width?: number
}

/** A draft as the window draws it, to write, amend or insert its command. Every command has one. */
export interface FormType extends DraftType, Layout {
  /** In place of `fields`. `v-model` is the draft; it places the slots `lead` and `submit`, and marks its rows with `data-fields`. */
  component?: Component
}

/** Checks what `defineDraft` does, and that `component` takes the draft. */
export function defineForm<
  Type extends Drawn,
  const Blank extends object,
  Seen,
  Drawn extends CommandName = CommandName,
>(form: DraftDefinition<Type, Blank, Seen> & Layout & { component?: DrawingOf<Drawn> }): FormType {
  // Forgets which command it is. The registry hands a form only drafts of its own type.
  return form as unknown as FormType
}
