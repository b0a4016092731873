import { differenceWith, isEqual } from 'es-toolkit'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { plainText, type Telling } from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import { characters, type Character } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import type { Action, PendingItem } from '@shared/table/base/declaring/pending'
import { sceneEnded, storyEnded } from '@shared/table/base/time/clock'
import type { Parts } from '@shared/table/base/feature'
import { causeOf, describeBlow, isSoakable } from './cause'
import { healthOf } from '../wounds'
import { nameCause } from '../health-lines'
import { hitsOf } from './hits'
import { owedDamage, type OwedBlow } from './owed-damage'

function itemFor(games: readonly Game[], world: World, blow: OwedBlow): PendingItem | undefined {
  const { from, character, reflected } = blow
  const cause = causeOf(games, world, from, reflected && character)
  if (!cause || total(cause.damage) === 0) return undefined
  const left = blow.targets - (reflected ? 0 : (cause.escaped ?? 0))
  if (left <= 0) return undefined
  const source = plainText(nameCause(cause, { after: world }))
  const more = hitsOf(world, from).length > 0 ? 'more ' : ''
  const whom = reflected ? ', reflected' : left > 1 || more ? `, for ${counted(left, `${more}target`)}` : ''
  const isOneOfTwo = owedDamage.get(world).blows.some((other) => other !== blow && other.from === from)
  return {
    key: `damage:${from}${reflected && isOneOfTwo ? ':reflected' : ''}`,
    list: 'owed',
    game: world.find(characters, character)?.game,
    character: cause.character,
    title: `${describeBlow(cause)} to apply`,
    detail: `From ${source}${whom}.${isSoakable(cause, cause.kind) ? '' : ' It cannot be soaked.'}`,
    urgent: true,
    actions: [
      {
        label: 'Apply to…',
        call: { type: 'health.harm', from, ...(reflected && { character }) },
        form: true,
        // A wound is open whatever dealt it, since its victim can see it. Its command withholds a secret cause.
        staysOpen: true,
      },
      {
        label: more && !reflected ? 'No one else' : 'No one',
        call: { type: 'health.dismiss', from, ...(isOneOfTwo && { reflected: reflected ?? false }) },
      },
    ],
  }
}

/** "5 lethal from Ana’s Bolt is let go", for each blow that was still waiting when an entry ended its scene or story. */
export function describeLetGo(games: readonly Game[], telling: Telling): string[] {
  if (!telling.first(sceneEnded) && !telling.first(storyEnded)) return []
  const { before, after } = telling
  return differenceWith(owedDamage.get(before).blows, owedDamage.get(after).blows, isEqual).flatMap(
    (blow) => {
      const cause =
        itemFor(games, before, blow) && causeOf(games, before, blow.from, blow.reflected && blow.character)
      if (!cause) return []
      const fate = !blow.reflected && hitsOf(before, blow.from).length > 0 ? 'hits no one else' : 'is let go'
      return `${describeBlow(cause)} from ${plainText(nameCause(cause, { after: before }))} ${fate}`
    },
  )
}

export function damageItems(games: readonly Game[], world: World): PendingItem[] {
  return owedDamage.get(world).blows.flatMap((blow) => itemFor(games, world, blow) ?? [])
}

/** A player may take damage that is waiting to be applied, unless it is her character's own doing. */
export function takingActions(
  world: World,
  item: PendingItem,
  character: Character,
  { games }: Parts,
): Action[] {
  const blow = owedDamage
    .get(world)
    .blows.find(({ from, reflected }) => !reflected && item.key === `damage:${from}`)
  if (!blow || !healthOf(character) || item.character === character.id) return []
  const { from } = blow
  const cause = causeOf(games, world, from, character.id)
  const isHit = hitsOf(world, from).some(({ target }) => target === character.id)
  if (!cause || isHit || total(cause.damage) === 0) return []
  const source = world.find(characters, item.character ?? '')
  const call = { type: 'health.harm', from, character: character.id }
  // The party's own blows are seldom meant for her.
  const isAside = source && !source.npc
  return [{ label: `Take ${describeBlow(cause)}`, call, form: true, ...(isAside && { isAside }) }]
}
