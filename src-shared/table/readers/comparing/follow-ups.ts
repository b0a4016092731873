import { isPlainObject, mapValues, omit, pickBy, union } from 'es-toolkit'
import type { Command } from '@shared/ledger/model/commands'
import type { Slot } from '@shared/ledger/model/timeline'
import type { Rulebook } from '@shared/ledger/deciding/rulebook'
import { isListItem } from '@shared/ledger/secrecy/mentions'
import { listed } from '@shared/ledger/wording/words'
import { entriesText, type FollowUp } from '@shared/table/base/declaring/follow-ups'

const idIn = (item: unknown): unknown => (isPlainObject(item) ? item.character : item)

/** A command without the lists that nobody can be taken off. */
function shortenable(rulebook: Rulebook, command: Command): object {
  return omit(command, rulebook.commands.get(command.type)?.wholeLists ?? [])
}

/** The ids that a command holds in its own lists, such as those present at a night. */
function idsInLists(command: object): string[] {
  return Object.values(command)
    .flatMap((value) => (Array.isArray(value) ? value.map(idIn) : []))
    .filter((id) => typeof id === 'string')
}

/** The ids that can be taken off a command: those in its own lists, and in a list of one of its parts, such as its roll. */
export function listedIds(rulebook: Rulebook, command: Command): string[] {
  const { meant = {}, wholeLists = [] } = rulebook.commands.get(command.type) ?? {}
  const fixed = [...Object.keys(meant), ...wholeLists]
  const nested = (rulebook.commands.has(command.type) ? rulebook.mentionsIn(command) : []).filter(
    (mention) => mention.kind === 'id' && isListItem(mention) && !fixed.includes(String(mention.path[0])),
  )
  return union(
    idsInLists(shortenable(rulebook, command)),
    nested.map(({ value }) => value),
  )
}

/** Some data without this id in any of its lists, however deep, and without its rows in them. */
export function takenOff<Data>(data: Data, id: string): Data {
  if (Array.isArray(data))
    return data.filter((item) => idIn(item) !== id).map((item) => takenOff(item, id)) as Data
  return isPlainObject(data) ? (mapValues(data, (value) => takenOff(value, id)) as Data) : data
}

/** Each of a command's lists that names any of `ids`, without them. */
function listsWithout(command: object, ids: readonly string[]): Record<string, unknown[]> {
  const isKept = (item: unknown): boolean => !ids.some((id) => id === idIn(item))
  const lists = Object.entries(command).flatMap(([field, value]) =>
    Array.isArray(value) && !value.every(isKept) ? [[field, value.filter(isKept)]] : [],
  )
  return Object.fromEntries(lists)
}

/** An award with nobody left on it, or a round that would then end for everyone, is better orphaned. */
function changesWithout(rulebook: Rulebook, command: Command, ids: string[]): object {
  const makesSomething = rulebook.claimedBy(command).length > 0
  return pickBy(
    listsWithout(shortenable(rulebook, command), ids),
    (left) => makesSomething || left.length > 0,
  )
}

/** Offers to save the entries that are orphaned only by listing characters who would be gone. */
export function takingOff(
  rulebook: Rulebook,
  gone: readonly { id: string; name: string }[],
  orphans: readonly Slot[],
): FollowUp[] {
  const ids = gone.map(({ id }) => id)
  const calls = orphans
    .map(({ entry, command }) => ({
      type: 'entry.amend',
      entry,
      changes: changesWithout(rulebook, command, ids),
    }))
    .filter(({ changes }) => Object.keys(changes).length > 0)
  if (calls.length === 0) return []
  const names = listed(gone.map(({ name }) => name))
  const where = entriesText(calls.map(({ entry }) => entry))
  return [
    {
      says: `Without ${names}, ${where} can stand for everyone else.`,
      label: `Apply, and take ${names} off ${calls.length === 1 ? 'it' : 'them'}`,
      calls,
    },
  ]
}
