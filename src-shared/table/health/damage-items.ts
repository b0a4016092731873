import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { plainText } from '@shared/ledger/wording/telling'
import { characters } from '../characters/characters'
import type { Game } from '../game'
import type { PendingItem } from '../reads/pending'
import { describeBlow, isSoakable } from './cause'
import { causeOf } from './find-cause'
import { nameCause } from './health-lines'
import { owedDamage } from './owed-damage'

export function damageItems(games: readonly Game[], world: World): PendingItem[] {
  return owedDamage.get(world).blows.flatMap(({ from, character }): PendingItem[] => {
    const cause = causeOf(games, world, from, character)
    if (!cause || total(cause.damage) === 0) return []
    const source = plainText(nameCause(cause, { after: world }))
    return [
      {
        key: `damage:${from}`,
        list: 'owed',
        game: world.find(characters, character)?.game,
        character: cause.character,
        title: `${describeBlow(cause)} to apply`,
        detail: `From ${source}.${isSoakable(cause, cause.kind) ? '' : ' It cannot be soaked.'}`,
        urgent: true,
        actions: [
          { label: 'Apply to…', call: { type: 'health.harm', from }, form: true },
          { label: 'No one', call: { type: 'health.dismiss', from } },
        ],
      },
    ]
  })
}
