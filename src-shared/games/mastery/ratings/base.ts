import type { Term } from '@shared/ledger/model/sum'
import { withoutAbility } from './rating'
import { named } from '../sheet'
import type { Gathering } from './gathering'
import { activeKinds, fallbacks, itemKinds } from '../vocabulary'

const sphereReminders: Partial<Record<string, string>> = {
  ritual: 'mind the ritual’s time, place and tools.',
  blessing: 'this sets a variable augment or lays a curse. Mind its ritual and any community support.',
  group: 'relationships may bear on this.',
}

/** The base, and what a missing ability takes from it. */
export function baseSteps(gathering: Gathering): Term[] {
  const { side, sheet } = gathering
  const [label, rating] = chosenBase(gathering)
  const isAbilitySphere = named(sheet?.spheres, side.trait ?? '')?.kind === 'ability'
  if (side.ability && side.trait) checkAbility(gathering, side.trait, side.ability)
  const missing = !side.buyAbility && (side.missingAbility || (isAbilitySphere && !side.ability))
  if (!missing) return [[side.ability ? `${label}: ${side.ability}` : label, rating]]
  return [
    [label, rating],
    ['No fitting ability', withoutAbility(rating) - rating],
  ]
}

function chosenBase(gathering: Gathering): Term {
  const { side, sheet, who } = gathering
  if (side.base !== undefined) return ['Base', side.base]
  if (side.trait === undefined) {
    // The rule asks for a different kind of magic, and only the table knows which kind is being resisted.
    if (side.fallback === 'magic' && sheet?.concentration)
      gathering.reminders.push(`${who} resists at 5w unless this magic is ${sheet.concentration}.`)
    if (side.fallback === 'concentration' && sheet && !sheet.concentration)
      gathering.breach('concentration', `${who} has no Magical Concentration.`, 'base')
    const { label, rating } = fallbacks[side.fallback ?? 'nothing']
    return [label, rating]
  }

  const { trait } = side
  const rating = named(sheet?.ratings, trait)
  if (rating !== undefined) {
    const sphere = named(sheet?.spheres, trait)
    const reminder = [sphereReminders[sphere?.kind ?? ''], sphere?.conditions].filter(Boolean).join(' ')
    if (reminder) gathering.reminders.push(`${trait}: ${reminder}`)
    return [trait, rating]
  }
  const item = gathering.useItem(trait, 'active')
  if (!item) return [fallbacks.nothing.label, fallbacks.nothing.rating]
  if (!activeKinds.includes(item.kind))
    gathering.breach('passive', `${trait} is a ${itemKinds[item.kind]}, which cannot be a base.`, 'base')
  return [`${trait}, ${item.bonus} × 10`, item.bonus * 10]
}

function checkAbility(gathering: Gathering, trait: string, ability: string): void {
  const sphere = named(gathering.sheet?.spheres, trait)
  if (sphere?.kind !== 'ability')
    return gathering.breach('ability', `${trait} is not an ability sphere.`, 'ability')
  if (sphere.abilities.includes(ability)) return
  if (!gathering.side.buyAbility)
    return gathering.breach('ability', `${gathering.who}’s ${trait} has no ability “${ability}”.`, 'ability')
  if (sphere.abilities.length >= (sphere.room ?? Infinity))
    gathering.breach('room', `${gathering.who}’s ${trait} has no room for another ability.`, 'ability')
  gathering.bought = { trait, ability }
}
