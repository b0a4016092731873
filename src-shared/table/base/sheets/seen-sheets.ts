import { isEqual, isPlainObject, mapValues, omit, pick, uniq } from 'es-toolkit'
import type { Tables, World } from '@shared/ledger/model/world'
import { withLinksAsText } from '../links'
import { withSeenLinks } from '../seen-links'
import { characters } from '../characters/characters'

type Fields = Record<string, unknown>

/** The fields of a sheet or a patch that the players do not get: a private note, and the id of a secret character. */
function privateFields({ privateNotes, companionOf }: Fields, storyteller: World): string[] {
  return [
    ...(privateNotes ? ['privateNotes'] : []),
    ...(typeof companionOf === 'string' && storyteller.isSecret(companionOf) ? ['companionOf'] : []),
  ]
}

/** A sheet or a patch, with the links of its description as the players get them. */
function withSeenAbout(sheet: Fields, players: World): Fields {
  const about = typeof sheet.about === 'string' ? withSeenLinks(players, sheet.about) : sheet.about
  return about === sheet.about ? sheet : { ...sheet, about }
}

/** A sheet whose description is only its words, so that a link which the players lack is not taken for a secret edit. */
function asRead(sheet: unknown): Fields {
  const fields = fieldsOf(sheet)
  return typeof fields.about === 'string' ? { ...fields, about: withLinksAsText(fields.about) } : fields
}

/** A newcomer as the players get her. */
export function seenArrival<Arrival extends { sheet: object }>(
  arrival: Arrival,
  { storyteller, players }: Tables,
): Arrival {
  const whole = fieldsOf(arrival.sheet)
  const hidden = privateFields(whole, storyteller)
  const sheet = withSeenAbout(hidden.length > 0 ? omit(whole, hidden) : whole, players)
  return sheet === whole ? arrival : { ...arrival, sheet }
}

const nameOf = (item: unknown): unknown => (isPlainObject(item) ? (item.name ?? JSON.stringify(item)) : item)

const itemNamed = (items: unknown[], name: unknown): unknown => items.find((item) => nameOf(item) === name)

/** A patch replaces a list whole, so it repeats items that it leaves alone. Those stay as the players had them. */
function seenList(list: unknown[], truth: unknown[], seen: unknown[]): unknown[] {
  const find = (items: unknown[], like: unknown): unknown => itemNamed(items, nameOf(like))
  const kept = list.flatMap((item) => {
    const [was, known] = [find(truth, item), find(seen, item)]
    if (was === undefined || isEqual(was, known)) return [item]
    return known === undefined ? [] : [known]
  })
  return [
    ...kept,
    ...seen.filter((item) => find(truth, item) === undefined && find(list, item) === undefined),
  ]
}

const fieldsOf = (value: unknown): Fields => (isPlainObject(value) ? value : {})
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** `was` and `known` are what the Storyteller and the players had there. */
function seenValue(value: unknown, was: unknown, known: unknown, isNamed: boolean): unknown {
  if (isEqual(was, known)) return value
  if (isNamed && was !== undefined && known === undefined) return undefined
  if (Array.isArray(value)) {
    const list = seenList(value, itemsOf(was), itemsOf(known))
    return isEqual(list, itemsOf(known)) ? undefined : list
  }
  if (isPlainObject(value)) {
    const patch = seenFields(value, fieldsOf(was), fieldsOf(known), true)
    return Object.keys(patch).length > 0 ? patch : undefined
  }
  // The players get no later draft of a text that was written in secret, since it may still hold the secret.
  return (typeof value === 'string' && was !== undefined) || isEqual(value, was) ? undefined : value
}

/** A patch without what a secret entry wrote in its texts and lists. With `isNamed`, its keys are names of things. */
export function seenFields(patch: Fields, truth: Fields, seen: Fields, isNamed: boolean): Fields {
  const fields = Object.entries(patch).map(([key, value]) => [
    key,
    seenValue(value, truth[key], seen[key], isNamed),
  ])
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined))
}

interface Edit {
  name?: string
  sheet?: object
}

/** An open edit, without the private notes and without whatever a secret entry put on that sheet. */
export function seenEdit<Given extends Edit>(edit: Given, id: string, tables: Tables): Given {
  const [truth, seen] = [tables.storyteller, tables.players].map((world) => world.find(characters, id))
  const whole = fieldsOf(edit.sheet)
  const patch = omit(whole, ['privateNotes', ...privateFields(whole, tables.storyteller)])
  const sheet = seenFields(
    withSeenAbout(patch, tables.players),
    asRead(truth?.sheet),
    asRead(seen?.sheet),
    false,
  )
  const isSecretName = seen && edit.name === truth?.name && edit.name !== seen.name
  return { ...(isSecretName ? (omit(edit, ['name']) as Given) : edit), sheet }
}

/** Whether the players get none of a patch that did change something. */
export function isEmptied(whole: Edit, seen: Edit): boolean {
  return Object.keys(seen.sheet ?? {}).length === 0 && Object.keys(whole.sheet ?? {}).length > 0
}

/**
 * A player replaces a list as she knows it. This names, in her edit's `keep`, the items that she leaves alone and that
 * a secret entry has added, changed or removed.
 */
export function keepingSecretItems<Given extends Edit & { character: string }>(
  command: Given,
  tables: Tables,
): Given {
  const [truth, seen] = [tables.storyteller, tables.players].map((world) =>
    fieldsOf(world.find(characters, command.character)?.sheet),
  )
  const kept = Object.entries(fieldsOf(command.sheet)).flatMap(([field, value]) => {
    const [hers, was, known] = [itemsOf(value), itemsOf(truth?.[field]), itemsOf(seen?.[field])]
    const names = uniq([...was, ...known].map(nameOf)).filter((name) => {
      const asKnown = itemNamed(known, name)
      return isEqual(itemNamed(hers, name), asKnown) && !isEqual(itemNamed(was, name), asKnown)
    })
    return names.length > 0 ? [[field, names]] : []
  })
  return kept.length > 0 ? { ...command, keep: Object.fromEntries(kept) } : command
}

/** A patch whose lists hold the items that `keep` names as the sheet has them now. */
export function withKeptItems(patch: Fields, keep: Record<string, string[]>, sheet: object): Fields {
  const lists = mapValues(pick(keep, Object.keys(patch)), (names, field) => {
    const [given, held] = [itemsOf(patch[field]), itemsOf(fieldsOf(sheet)[field])]
    const isKept = (name: unknown): boolean => names.includes(String(name))
    const unlisted = held.filter((item) => isKept(nameOf(item)) && !itemNamed(given, nameOf(item)))
    return [
      ...given.flatMap((item) => (isKept(nameOf(item)) ? (itemNamed(held, nameOf(item)) ?? []) : item)),
      ...unlisted,
    ]
  })
  return { ...patch, ...lists }
}
