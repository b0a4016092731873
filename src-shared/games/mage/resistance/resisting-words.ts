import type { PendingItem } from '@shared/table/base/declaring/pending'
import type { Acting, Phrasing } from '@shared/table/base/declaring/phrases'
import { ownedFrom } from '@shared/table/base/phrases/people'
import { actionFrom, rollingFrom } from '@shared/table/base/phrases/plain-roll-words'
import { unreadable, type Words } from '@shared/table/base/phrases/words'
import { recentActions } from '@shared/table/features/opposition/recent-actions'
import { pending } from '../pending'
import { resistCast } from './resisting'

/** The others' casts whose cards offer Resist. */
function resistible({ world, character, hiddenItems }: Acting): PendingItem[] {
  return [...pending(world), ...hiddenItems()].filter(
    (item) =>
      item.character !== character.id && item.actions.some(({ call }) => call.type === resistCast.type),
  )
}

/** By its caster's name or its own. Either may begin like a trait, so the words are also tried as naming neither. */
function castFrom(words: Words, context: Acting): PendingItem | undefined {
  const open = resistible(context)
  if (open.length === 0) throw unreadable(`No cast is open for ${context.character.name} to resist.`)
  if (open.length === 1 && words.choose([true, false])) return open[0]
  return ownedFrom(words, context, open, ({ title }) => title)
}

/** `resists`, `resists the bolt with dex+athletics`, `resists with her last roll`. She rolls Willpower unless it says. */
export const resisting: Phrasing<Acting> = {
  keyword: 'resists',
  read(words, table) {
    const context = words.next(/^resists?$/) && rollingFrom(words, table)
    const cast = context && castFrom(words, table)
    if (!context || !cast) return undefined
    const { id, name } = table.character
    const call = { type: resistCast.type, cast: cast.subject, target: name }
    if (!words.phrase(/(?:with )?(?:(?:her|his|their|my|the) )?last roll/))
      return { ...call, character: id, roll: actionFrom(words, context, ['Willpower']) }
    const last = recentActions.get(table.world).rolls.find(({ character }) => character === id)
    if (!last) throw unreadable(`${name} has made no roll in this scene to resist it with.`)
    return { ...call, from: last.id }
  },
  completions: (context) => (resistible(context).length > 0 ? ['resists'] : []),
}
