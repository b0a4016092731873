import type { Commands } from '@shared/contract'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf, everyoneAt } from '@renderer/components/characters/lookup'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import type { CommandName, Draft, FieldName } from './draft'

export type Option<Value = string | number> = readonly [value: Value, label: string]

export interface FormScope<Written = Draft> {
  table: TableView
  draft: Written
  /** For a roll's options: what its forecast says that she could bring to it. */
  usable?: Usable[]
  /** The same, for what is not an item, such as an Excellency. */
  powers?: Usable[]
}

type Row<Key, Written> = {
  key: Key
  label: string
  hint?: string
  /** What its value comes to, in place of a hint. */
  result?(scope: FormScope<Written>): string | undefined
  /** Keeps it off a phone's form. */
  storytellers?: boolean
  /** Among a roll's options, it comes after the others. */
  isLast?: boolean
  /** Among a roll's options, its `result` stands in for its label. */
  resultIsLabel?: boolean
  when?(scope: FormScope<Written>): boolean
  /** For a roll's option that is seldom wanted. While this holds, it waits behind a link. */
  tucked?(scope: FormScope<Written>): boolean
} & (
  | { control: 'text' | 'prose' | 'date' | 'flag' | 'gameDay' | 'startDate' }
  | { control: 'number'; min?: number; max?: number; placeholder?: string }
  | { control: 'choice' | 'select' | 'several'; options(scope: FormScope<Written>): Option[]; none?: string }
)

type PartName<Value> = Value extends readonly unknown[]
  ? number
  : Value extends object
    ? keyof Value & string
    : never

type FieldPath<Type extends CommandName> = {
  [Name in FieldName<Type>]: Name | `${Name}.${PartName<Commands[Type][Name]>}`
}[FieldName<Type>]

/** One row of a form that needs no component of its own. `key` is a field, or a part of one such as `changes.title`. */
export type Field<Type extends CommandName> = Row<FieldPath<Type>, Draft<Type>>

/** A row of any command's form, for the components that draw them all. */
export type AnyField = Row<string, Draft>

export function shownFields(fields: AnyField[] | undefined, scope: FormScope): AnyField[] {
  return fields?.filter((field) => field.when?.(scope) ?? true) ?? []
}

/** A row, with what its options and words are worked out from. */
export interface ShownRow {
  field: AnyField
  scope: FormScope
}

export function shownRows(fields: AnyField[] | undefined, scope: FormScope | undefined): ShownRow[] {
  return scope ? shownFields(fields, scope).map((field) => ({ field, scope })) : []
}

/** What a list starts on, where it has no way to choose nothing. */
export function firstOption(field: AnyField, scope: FormScope): string | number | undefined {
  return field.control === 'select' && !field.none ? field.options(scope)[0]?.[0] : undefined
}

/** A roll's option that has a value stays on show after the roll has changed, so that nothing is paid for unseen. */
export function isSet({ draft }: FormScope, key: string): boolean {
  return Boolean(Reflect.get(draft, key))
}

export function characterIn({ table, draft }: FormScope<{ character?: string }>): CharacterView | undefined {
  return characterOf(table, draft.character)
}

export function nameOptions(named: readonly { id: string; name: string }[]): Option<string>[] {
  return named.map(({ id, name }) => [id, name])
}

/** Options for a field that names a character: those of one game, or anyone. */
export function characterOptions(game?: string): (scope: { table: TableView }) => Option[] {
  return ({ table }) => nameOptions(everyoneAt(table).filter((character) => !game || character.game === game))
}

function offeredValues(table: TableView | undefined, type: CommandName, key: string): Option[] {
  return (table?.pending ?? []).flatMap((item): Option[] => {
    const call: Record<string, unknown> | undefined = item.actions.find(
      ({ call }) => call.type === type,
    )?.call
    const value = call?.[key]
    return typeof value === 'string' || typeof value === 'number' ? [[value, item.title]] : []
  })
}

/** Options for a field that names something under Open or Owed: whatever offers this call there. */
export function pendingOptions<Type extends CommandName>(
  table: TableView | undefined,
  type: Type,
  key: FieldName<Type>,
): Option[] {
  return offeredValues(table, type, key)
}

/** A row that chooses among the `pendingOptions` of whichever form it is put in. */
export function pendingField<const Key extends string>(
  key: Key,
  label: string,
): { key: Key; label: string; control: 'select'; options(scope: FormScope): Option[] } {
  return {
    key,
    label,
    control: 'select',
    options: ({ table, draft }) => offeredValues(table, draft.type, key),
  }
}
