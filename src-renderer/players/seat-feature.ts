import type { Component } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import type { DrawsCards } from '../components/cards/card-bodies'
import type { Linking } from '../components/markdown/linking'
import type { DraftDefinition, DraftType, DrawingOf } from '../drafts/definition'
import type { CommandName, Draft } from '../drafts/draft'
import type { Drafting } from '../drafts/drafts'

/** A draft as a phone draws it. */
export interface SeatForm extends DraftType {
  title: string
  /** The words of a button that opens it, under “Anything else” on her page. A game's is shown only to its own characters. */
  chip?: string
  /** In place of `fields`. `v-model` is the draft, the prop `character` is whoever acts, and it emits `send`. */
  component?: Component
}

/** Checks what `defineDraft` does, and that `component` takes the draft. Without a `title`, its `label` heads it. */
export function defineSeatForm<
  Type extends Drawn,
  const Blank extends object,
  Seen,
  Drawn extends CommandName = CommandName,
>(
  form: DraftDefinition<Type, Blank, Seen> & { title?: string; chip?: string; component?: DrawingOf<Drawn> },
): SeatForm {
  // Forgets which command it is. The registry hands a form only drafts of its own type.
  return { title: form.label, ...form } as unknown as SeatForm
}

/** How a phone draws one feature. Like the window's, it holds no rules. */
export interface SeatFeature extends Drafting<SeatForm>, DrawsCards {
  /** Whether the table has the thing of its own that a call names, such as an item. A form closes once that is gone. */
  holds?(table: TableView, call: Draft): boolean
  /** What it adds to her page. Props: `character`. */
  Section?: Component
  /** That section comes before the others, and before her game's. */
  leads?: boolean
  /** Drawn above every tab, for news that she should not have to look for. */
  Notice?: Component
  /** What a `[[link]]` does on a phone. Only one feature may say. */
  useLinking?(): Linking
  /** A tab of its own. Its `Page` has the prop `character`. */
  tab?: {
    label: string
    icon: Component
    Page: Component
    isShown?(table: TableView, character: CharacterView, may: { edit: boolean }): boolean
  }
}
