import { ifAny, sum, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { armourOf } from '@shared/table/features/items/bonuses/bonuses'
import { armourFields } from '@shared/table/features/items/item-fields'
import { armsHeading, defineItemKind } from '@shared/table/features/items/item-kinds'
import { counted, figure } from '@shared/ledger/wording/words'

export const armours = defineItemKind('mage', {
  name: 'armour',
  label: 'Armour',
  heading: armsHeading,
  fields: armourFields,
  figures: ({ soak = 0, penalty = 0 }) => ({ soak, penalty }),
  describe: ({ soak, penalty }) => ({
    does: `Soak +${counted(soak, 'die', 'dice')}${penalty > 0 ? `, Dexterity ${figure(-penalty)}` : ''}`,
  }),
})

function armourTerms(world: World, character: string, part: 'soak' | 'penalty', sign: number): Sum {
  const worn = armourOf(world, character)
  return worn && armours.is(worn) ? sum(ifAny(worn.fields.name, sign * worn.figures[part], worn.id)) : []
}

export function armourSoak(world: World, character: string): Sum {
  return armourTerms(world, character, 'soak', 1)
}

/** What her armour takes from an action whose traits include Dexterity. */
export function armourPenalty(world: World, character: string): Sum {
  return armourTerms(world, character, 'penalty', -1)
}
