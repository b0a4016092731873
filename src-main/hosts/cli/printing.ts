import { upperFirst } from 'es-toolkit'
import { shownRound } from '@shared/table/base/time/round'
import { counted } from '@shared/ledger/wording/words'
import { describeSeat, type AuditReport } from '@shared/table/readers/audit/audit-report'
import { characters, type Character } from '@shared/table/base/characters/characters'
import { sheetText } from '@shared/table/base/sheets/sheet-text'
import { lineText, unfoldedText } from '@shared/table/readers/lines/line-text'
import type { Reader } from '@shared/table/base/declaring/reader'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { VeiledWorld } from '@shared/table/readers/secrecy/veiled-world'
import type { Line } from '@shared/table/base/declaring/line'
import { itemOnSheet, itemText, viewItem, viewItemsOf } from '@shared/table/features/items/item-view'
import { items, type Item } from '@shared/table/features/items/items'

/** Users' text stays text: no escape sequence or line break of theirs reaches the terminal. */
export function print(lines: string[], write: (text: string) => void = console.log): void {
  if (lines.length > 0) write(lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'))
}

export function entryLines(line: Line, withSums: boolean): string[] {
  return [
    `${String(line.entry).padStart(5)}  ${lineText(line)}`,
    ...unfoldedText(line, withSums).map((text) => `         ${text}`),
  ]
}

function sheetLines({ registry, world }: Reader, character: Character): string[] {
  return sheetText(registry, world, character).map((text, index) => (index === 0 ? text : `  ${text}`))
}

function itemLines({ registry, world }: Reader, item: Item): string[] {
  const view = viewItem(registry.games, world, item)
  const details = [items.describeStatus?.(item, world), ...(view.text?.split('\n') ?? [])]
  return [itemText(view), ...details.map((text) => `  ${text}`)]
}

export function subjectLines(reader: Reader, id: string): string[] {
  const { registry, world } = reader
  const character = world.find(characters, id)
  if (character) {
    // A sheet's text is fit to hand to her player, and this is for whoever is reading.
    const withheld = viewItemsOf(registry.games, world, id).filter((item) => item.withheld)
    return [...sheetLines(reader, character), ...withheld.map((item) => `  ${itemOnSheet(item)}`)]
  }
  const item = world.find(items, id)
  if (item) return itemLines(reader, item)
  const subject = world.any(id)
  if (!subject) return world instanceof VeiledWorld && world.outline(id) ? [world.labelOf(id)] : []
  const kind = registry.rulebook.kindOf(subject)
  const owner = world.find(characters, registry.rulebook.ownerOf(subject))?.name
  return [
    `${kind.label(subject)} (${owner ? `${owner}’s ` : ''}${kind.name})`,
    ...(kind.describeStatus ? [`  ${kind.describeStatus(subject, world)}`] : []),
  ]
}

export function tableLines(
  reader: Reader,
  { campaign, characters, partyItems = [], pending, fight, seal }: TableView,
): string[] {
  const lists = (['open', 'owed'] as const).flatMap((list) => {
    const listed = pending
      .filter((item) => item.list === list)
      .map((item) => `  ${item.title}: ${item.detail}`)
    return listed.length > 0 ? ['', upperFirst(list), ...listed] : []
  })
  // Each sheet has the party's items too, and here they are listed once.
  const shared = partyItems.map((item) => `  ${itemOnSheet(item)}`)
  const sheets = characters
    .flatMap(({ id }) => ['', ...subjectLines(reader, id)])
    .filter((line) => !shared.includes(line))
  return [
    campaign.name,
    `${campaign.date.full}. Scene ${campaign.scene}, round ${shownRound({ campaign, fight })}. Seal ${seal}`,
    ...sheets,
    ...(partyItems.length > 0 ? ['', 'The party’s', ...partyItems.map((item) => `  ${itemText(item)}`)] : []),
    ...lists,
  ]
}

const mostListed = 40

function numbers(entries: number[]): string {
  return entries.length > mostListed
    ? `${entries.slice(0, mostListed).join(', ')} and ${entries.length - mostListed} more`
    : entries.join(', ')
}

export function auditLines({
  entries,
  seal,
  findings,
  rebuilt,
  overrides,
  typedDice,
  rerolls,
  seats,
}: AuditReport): string[] {
  if (findings.length > 0) return findings.map((finding) => finding.message)
  return [
    `Clean: ${counted(entries, 'entry', 'entries')}, each true to its hash and to its dice.${rebuilt ? ' The projections were rebuilt.' : ''}`,
    `Seal: ${seal}`,
    'The chain shows damage and casual edits; only a seal kept elsewhere shows a rewritten or shortened log.',
    `Overrides: ${overrides.length || 'none'}`,
    ...overrides.map(
      ({ entry, reason, broken }) =>
        `  Entry ${entry}: ${reason}${broken.length ? ` (${broken.join(' ')})` : ''}`,
    ),
    `Typed dice: ${typedDice.length ? `${typedDice.length === 1 ? 'entry' : 'entries'} ${numbers(typedDice)}` : 'none'}`,
    `Undone and rolled again: ${rerolls.length || 'none'}`,
    ...rerolls.map(({ undone, again }) => `  Entry ${undone}, then entry ${again}`),
    ...(seats.length > 0
      ? ['From the players’ seats:', ...seats.map((seat) => `  ${describeSeat(seat)}`)]
      : []),
  ]
}
