import { omit } from 'es-toolkit'
import { nobody } from '@shared/ledger/model/world'
import { say, title, type Phrase, type Telling, type Told } from '@shared/ledger/wording/telling'
import { joined } from '@shared/ledger/wording/words'
import { describeEdit } from '@shared/table/base/sheets/edits'
import type { Game } from '@shared/table/base/game'
import type { OnItem } from './item-events'
import { viewItem } from './item-view'
import { items } from './items'

function holder(character: string, telling: Telling, party = 'The party'): Phrase {
  return character === nobody ? party : telling.name(character)
}

/** Whose it was, unless the item is not on this table. */
function ownerBefore(item: string, telling: Telling): string | undefined {
  return telling.before.find(items, item)?.character
}

function whatItDoes(games: readonly Game[], id: string, { after, events }: Telling): string | undefined {
  const item = events.length > 0 ? after.find(items, id) : undefined
  const view = item && viewItem(games, after, item)
  return view && joined(view.about, view.does)
}

export function tellAdded(
  games: readonly Game[],
  { id, character = nobody, name }: { id: string; character?: string; name: string },
  telling: Telling,
): Told {
  return {
    sentence: say`${holder(character, telling)} gains ${title(name)}.`,
    detail: whatItDoes(games, id, telling),
  }
}

/** Fields that are too long or too intricate to read out. */
const retold = ['name', 'text', 'bonuses', 'store']

export function tellEdited(
  games: readonly Game[],
  { item, changes }: OnItem & { changes: Record<string, unknown> },
  telling: Telling,
): Told {
  const [was, now] = [telling.before.find(items, item)?.fields.name, telling.title(item)]
  const { name, active, text, bonuses, store } = changes
  if (typeof active === 'boolean' && Object.keys(changes).length === 1)
    return { sentence: say`${now} is ${active ? 'active' : 'set aside'}.` }
  const isRenamed = was !== undefined && typeof name === 'string' && name !== was
  return {
    sentence: isRenamed ? say`${title(was)} is now ${title(name)}.` : say`${now} changes.`,
    detail: joined(
      describeEdit(omit(changes, retold)),
      text !== undefined && 'Text changed',
      (bonuses !== undefined || store !== undefined) && whatItDoes(games, item, telling),
    ),
  }
}

export function tellGiven({ item, to = nobody }: OnItem & { to?: string }, telling: Telling): Told {
  const giver = ownerBefore(item, telling)
  const what = telling.title(item)
  const taker = holder(to, telling, 'the party')
  return {
    sentence: giver ? say`${telling.name(giver)} gives ${what} to ${taker}.` : say`${what} goes to ${taker}.`,
  }
}

export function tellRemoved({ item }: OnItem, telling: Telling): Told {
  const [owner, what] = [ownerBefore(item, telling), telling.title(item)]
  return {
    sentence: owner === undefined ? say`${what} is gone.` : say`${holder(owner, telling)} loses ${what}.`,
  }
}
