import { z } from 'zod'
import { characters } from '@shared/table/base/characters/characters'
import type { PurchaseRule } from '@shared/table/base/experience/purchases'
import type { Parts } from '@shared/table/base/feature'
import { gameNamed } from '@shared/table/base/game'
import { experiencePools } from '@shared/table/base/pools/experience-pools'
import type { ItemShape } from './item-fields'
import { itemShape, needKind } from './item-kinds'
import { itemWriter } from './writing'

declare module '@shared/table/base/experience/purchases' {
  interface PurchaseFields {
    item: z.ZodOptional<z.ZodObject<ItemShape, z.core.$strict>>
  }
}

/** A Charm or Merit that is bought with XP reaches her sheet in the same entry. */
export function buyingItems({ games }: Parts): PurchaseRule {
  const { add } = itemWriter(games)
  return {
    fields: {
      item: z
        .strictObject(itemShape(games))
        .optional()
        .describe('A Charm or Merit that it buys, as the fields of `item.add`. It takes the entry’s `id`.'),
    },
    made(decision, { id, character, item, pool }) {
      if (!item) return
      const { game } = decision.world.need(characters, character)
      const payer = experiencePools(games).find(({ name }) => name === pool)
      if (payer?.experience?.buysNo?.includes(item.kind)) {
        const { heading } = needKind(gameNamed(games, game), item.kind, 'item.kind')
        decision.breach('experience-use', `${payer.label} cannot pay for ${heading}.`, 'pool')
      }
      add(decision, { id, game, character }, item, ['item'])
    },
  }
}
