import { differenceWith, isEqual, isPlainObject, upperFirst } from 'es-toolkit'
import { fieldLabel } from '@shared/ledger/wording/field-names'
import { figure, listed } from '@shared/ledger/wording/words'

/** Turns an id into its name. */
export type Labeller = (id: string) => string | undefined

/** A list of names or ids is read out. Any other has only changed. */
function describeItems(items: unknown[], labelOf: Labeller): string {
  if (!items.every((item) => typeof item === 'string')) return 'changed'
  return listed(items.map((item) => labelOf(item) ?? item)) || 'none'
}

function describeField(field: string, value: unknown, labelOf: Labeller): string {
  const label = fieldLabel(field)
  if (value === null) return `${label} removed`
  if (field === 'portrait') return `${label} changed`
  if (Array.isArray(value))
    return `${label} ${field === 'dice' ? value.join(' ') : describeItems(value, labelOf)}`
  if (typeof value === 'object')
    return Object.entries(value)
      .map(([inner, held]) =>
        // Fields two levels down belong to something with a name, and mean nothing without it.
        isPlainObject(held)
          ? `${upperFirst(inner)} (${describeEdit(held, labelOf)})`
          : describeField(inner, held, labelOf),
      )
      .join(', ')
  if (typeof value === 'boolean') return `${label} ${value ? 'on' : 'off'}`
  return `${label} ${typeof value === 'number' ? figure(value) : (labelOf(String(value)) ?? String(value))}`
}

/** A merge patch in words: "Arete 4, Forces 3". */
export function describeEdit(changes: object, labelOf: Labeller = () => undefined): string {
  return Object.entries(changes)
    .map(([field, value]) => describeField(field, value, labelOf))
    .join(', ')
}

/** Of a list of names, or of things that have one. Something edited under the same name has not left. */
function describeList(label: string, was: unknown[], now: unknown[]): string {
  const names = (items: unknown[]): unknown[] => items.map((item) => (isPlainObject(item) ? item.name : item))
  const gained = names(differenceWith(now, was, isEqual))
  const lost = names(was).filter((name) => !names(now).includes(name))
  const parts = [gained.join(', '), lost.length > 0 && `without ${lost.join(', ')}`].filter(Boolean)
  return parts.length > 0 ? `${label}: ${parts.join(', ')}` : `${label} changed`
}

type Named = Record<string, unknown>

/** Sheet fields that are told in words of their own. A long or private text is not repeated. */
const ownWords: Record<string, (value: Named) => string[]> = {
  about: () => ['Description changed'],
  privateNotes: () => ['Private note changed'],
  portrait: () => ['New portrait'],
  traits: (ratings) => Object.entries(ratings).map(([trait, rating]) => `${trait} ${rating ?? 'removed'}`),
  traitKinds: () => [],
  exalt: (kind) => [`Kind of Exalt: ${upperFirst(String(kind))}`],
  details: (all) =>
    Object.entries(all).map(([label, text]) => (text ? `${label}: ${text}` : `${label} removed`)),
  specialties: (all) =>
    Object.entries(all).map(([trait, text]) => (text ? `${trait} (${text})` : `No specialty in ${trait}`)),
  names: (all) =>
    Object.entries(all).map(
      ([usual, name]) => `${upperFirst(usual)} ${name ? `is called ${name}` : 'has its usual name'}`,
    ),
}

/** A rating's field under the table's own name for it, wherever it stands in the patch. */
function renamed(patch: Named, names: Named): Named {
  return Object.fromEntries(
    Object.entries(patch).map(([field, value]) =>
      isPlainObject(value)
        ? [field, renamed(value, names)]
        : [Object.hasOwn(names, field) ? names[field] : field, value],
    ),
  )
}

/** A merge patch on a sheet. It replaces a list whole, so the sheet as it was tells what came and went. */
export function describeSheetEdit(changes: object, before?: object, nameOf?: Labeller): string {
  const was = new Map(Object.entries(before ?? {}))
  const parts = Object.entries(changes).flatMap(([field, value]) => {
    if (field === 'companionOf')
      return value === null ? 'Nobody’s companion' : `Companion of ${nameOf?.(value) ?? 'someone'}`
    if (field === 'being' && value !== null) return `A ${value}`
    if (before && Array.isArray(value)) return describeList(fieldLabel(field), was.get(field) ?? [], value)
    return (
      (value !== null && ownWords[field]?.(value)) ||
      describeEdit(renamed({ [field]: value }, was.get('names') ?? {}))
    )
  })
  return parts.join(Object.values(changes).some(Array.isArray) ? '; ' : ', ')
}
