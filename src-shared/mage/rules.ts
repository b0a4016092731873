import type { World } from '../ledger/world'
import { campaign } from '../table/campaign'
import { choice, rulesReader, type RulesOf } from '../table/switches'

export const switches = {
  mage: choice({
    label: 'Mage rule set',
    says: 'M20 makes each extra roll harder and charges 1 Paradox for vulgar magic. Revised charges by Sphere and stops at difficulty 9.',
    options: { m20: 'M20', revised: 'Revised' },
    initial: 'm20',
    ruleSet: true,
  }),
}

export type MageRules = RulesOf<typeof switches>

export const readRules = rulesReader(switches)

export function campaignRules(world: World): MageRules {
  return readRules(campaign.get(world).rules)
}
