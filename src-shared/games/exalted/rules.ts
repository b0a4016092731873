import { pick } from 'es-toolkit'
import type { World } from '@shared/ledger/model/world'
import { campaignState } from '@shared/table/campaign/campaign-state'
import { choice, rulesReader, toggle, type RulesOf } from '@shared/table/campaign/switches'
import type { Fixes, FixFlags } from '@shared/ledger/versions/fixes'

export const switches = {
  workings: choice({
    label: 'Workings rule set',
    says: 'Core charges XP, reaches two circles up and can end in ruin. House is free, reaches only Celestial, and lets Finesse drop.',
    options: { core: 'Core', house: 'House' },
    initial: 'core',
    ruleSet: true,
  }),
  extendedProgress: choice({
    label: 'Progress on an extended roll',
    says: 'What a roll that meets its difficulty adds to a working or a distortion. Five successes at difficulty 3 add 3, 2 or 5. The rule texts do not say.',
    options: { 'threshold-plus-one': 'Surplus + 1', threshold: 'Surplus', all: 'Every success' },
    initial: 'threshold-plus-one',
  }),
  houseWorkingsCostXp: toggle({
    label: 'House workings cost XP',
    says: 'The house rules name no price. With this on, they charge the core one.',
    initial: false,
  }),
  oneSorceryAction: toggle({
    label: 'Enforce one sorcery action a round',
    says: 'Shaping, countering and distorting cannot be flurried. With this on, a second such roll before the round ends is refused.',
    initial: false,
  }),
}

export const fixes = {
  shortenedIntervalWaitsForToday: {
    revision: 2,
    says: 'Losing Extra Time shortens the running interval, but never to before today.',
  },
} satisfies Fixes

export type ExaltedRules = RulesOf<typeof switches> & FixFlags<typeof fixes>

const readRules = rulesReader(switches, fixes)

export function campaignRules(world: World): ExaltedRules {
  return readRules(campaignState.get(world).rules, world.revision)
}

/** What a working keeps from the day that it begins. A fix applies to it whenever it began, so none is among these. */
export type KeptSwitches = RulesOf<typeof switches>

export function switchesToKeep(world: World): KeptSwitches {
  return pick(campaignRules(world), Object.keys(switches) as (keyof KeptSwitches)[])
}
