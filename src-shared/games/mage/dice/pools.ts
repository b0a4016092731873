import { term, type Sum } from '@shared/ledger/model/sum'
import { fieldPool } from '@shared/table/rolls/roll-pool'
import type { Mage } from '../sheet'
import { sphereNames } from '../spheres'

export function areteDice({ sheet }: Mage): Sum {
  return fieldPool(sheet, term(sheet.names?.arete ?? 'Arete', sheet.arete))
}

export function primeDice({ sheet }: Mage): Sum {
  return fieldPool(sheet, term(sheet.names?.prime ?? sphereNames.prime, sheet.spheres.prime ?? 0))
}
