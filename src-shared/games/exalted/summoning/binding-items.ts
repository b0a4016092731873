import type { RawCall } from '@shared/ledger/input/validation'
import type { World } from '@shared/ledger/model/world'
import { callOf, type Action, type PendingItem } from '@shared/table/base/declaring/pending'
import { sorcerers } from '../sheet'
import { endSpell } from '../spells/shaping'
import type { Spell } from '../spells/spells'
import { unbound } from './binding'

/** What the being's form starts at. The app knows no being's dice. */
const usualPool = 5

export function bindingCall({ id, character }: Spell): RawCall {
  const traits = ['Intelligence', 'Occult']
  return { type: 'dice.roll', game: 'exalted', character, label: 'Binding', traits, binding: id }
}

export function resistingCall({ binding }: Spell, pool = usualPool): RawCall {
  return { type: 'dice.roll', game: 'exalted', label: 'The being’s resistance', pool, against: binding?.roll }
}

function nextStep(spell: Spell): { progress: string; actions: Action[] } {
  const bind = (label: string): Action => ({
    label,
    call: { type: 'spell.bind', spell: spell.id },
    form: true,
  })
  switch (spell.binding?.stage) {
    case 'summoned':
      return {
        progress: 'the being has come',
        actions: [
          { label: 'Roll the binding', call: bindingCall(spell), form: true, isOwnersAlone: true },
          bind('No roll'),
        ],
      }
    case 'rolled':
      return {
        progress: 'rolled, and the being has yet to resist',
        actions: [{ label: 'It resists', call: resistingCall(spell), form: true }, bind('It yields')],
      }
    default:
      return {
        progress:
          spell.binding?.stage === 'tied' ? 'a tie, for the Storyteller to settle' : 'the binding holds',
        actions: [bind('Add as a companion')],
      }
  }
}

export function bindingItems(world: World): PendingItem[] {
  return unbound(world).map((spell) => {
    const { id, character, name, binding } = spell
    const { progress, actions } = nextStep(spell)
    return {
      key: `binding:${id}`,
      list: 'owed',
      game: 'exalted',
      character,
      subject: binding?.roll ?? id,
      title: `Binding: ${name}`,
      detail: `${sorcerers.find(world, character)?.name ?? 'Someone'} · ${progress}`,
      actions: [...actions, { label: 'Let it go', call: callOf(endSpell, { spell: id }) }],
    }
  })
}
