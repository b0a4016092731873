import { cloneDeep } from 'es-toolkit'
import { set } from 'es-toolkit/compat'
import type { Respelling } from '@shared/ledger/model/entries'
import { mentionsIn } from '@shared/ledger/secrecy/mentions'
import type { Game } from '@shared/table/base/game'
import { itemShape } from './item-kinds'

/** A patch on an item, with the traits that it names respelt. */
export function respeltEdit(
  games: readonly Game[],
  changes: Record<string, unknown>,
  spell: (name: string) => string,
  { within }: Respelling,
): Record<string, unknown> {
  const respelt = cloneDeep(changes)
  for (const { isPart, path, value } of within ? [] : mentionsIn(itemShape(games), changes))
    if (isPart) set(respelt, path, spell(value))
  return respelt
}
