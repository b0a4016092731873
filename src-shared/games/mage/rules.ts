import type { World } from '@shared/ledger/model/world'
import { campaignState } from '@shared/table/campaign/campaign-state'
import {
  chart,
  choice,
  rulesReader,
  toggle,
  type ChartRow,
  type RulesOf,
} from '@shared/table/campaign/switches'
import type { Fixes, FixFlags } from '@shared/ledger/versions/fixes'

const rows = (...labels: string[]): ChartRow[] => labels.map((label, index) => ({ value: index + 1, label }))

/** The switches that a cast keeps from the moment it begins. */
export const castSwitches = {
  mage: choice({
    label: 'Mage rule set',
    says: 'M20 makes each extra roll harder and charges 1 Paradox for vulgar magic. Revised charges by Sphere and stops at difficulty 9.',
    options: { m20: 'M20', revised: 'Revised' },
    initial: 'm20',
    ruleSet: true,
  }),
  mageTens: choice({
    label: '10s',
    says: 'What a 10 is worth. Arete has no specialty. A die rolled again is typed after the rest and counts like any other. A 10 that cancels is a hit, and makes one 1 take nothing away. The dice rules come from outside the casting texts.',
    options: {
      plain: 'Plain',
      specialty: 'Double with a specialty',
      double: 'Always double',
      again: 'Roll again',
      cancel: 'Cancel a 1',
    },
    initial: 'specialty',
  }),
  mageOnes: choice({
    label: '1s',
    says: 'Whether each 1 takes away a hit. A 1 that takes nothing away can still make a botch.',
    options: { subtract: 'Subtract', ignore: 'Ignore', specialty: 'Ignore with a specialty' },
    initial: 'subtract',
  }),
  mageBotch: choice({
    label: 'Botch',
    says: 'Whether 9 1 1 at difficulty 6 is a plain failure, because a die hit, or a botch.',
    options: { 'no-hits': 'A 1 and no hits', 'more-ones': 'More 1s than hits' },
    initial: 'no-hits',
  }),
  mageWillpower: choice({
    label: 'Willpower',
    says: 'Whether the success that Willpower buys is safe from the dice, or is one more hit. Some tables give 3 more dice instead, which also avert a botch.',
    options: { safe: 'A success', cancellable: 'A success that 1s can cancel', dice: '3 more dice' },
    initial: 'safe',
  }),
  extensionStep: toggle({
    label: 'Later rolls are 1 harder',
    says: 'M20. Off, a later roll of a cast is harder only for earlier rolls with no successes.',
    initial: true,
  }),
  extensionInsideLimit: toggle({
    label: 'Extending counts toward the limit of 3',
    says: 'M20. The ruling adds extension, failed rolls and anti-magick after modifiers are held to ±3, and stops at 10. On, they are held with the rest.',
    initial: false,
  }),
  thresholdAfterLimit: toggle({
    label: 'Threshold after the limit of 3',
    says: 'Revised. The ruling counts difficulty past 9 before modifiers are held to ±3. On, it is counted after.',
    initial: false,
  }),
  rescuedBotchParadox: toggle({
    label: 'A rescued botch adds Paradox',
    says: 'M20. By ruling, a botch adds 1 Paradox for each roll after the first even when it was rescued.',
    initial: true,
  }),
  equalsOwnRolls: toggle({
    label: 'Equals count their own rolls',
    says: 'M20. On, each equal’s first roll is a first roll, for extension, the roll limit and botch Paradox. Off, the group’s rolls are counted together.',
    initial: false,
  }),
  ritualTimes: toggle({
    label: 'Long rituals take hours',
    says: 'A roll takes an hour where more than 5 successes are needed, and five hours where more than 10 are.',
    initial: false,
  }),
}

export const charts = {
  correspondenceChart: chart({
    label: 'Correspondence ranges',
    says: 'Threshold by distance or link. These rows come from fan references, not the book.',
    initial: rows(
      'In sight; a body sample',
      'Very familiar; a close possession',
      'Familiar; a casual friend',
      'Visited once; an acquaintance',
      'Described; briefly met',
      'Anywhere; no link',
    ),
  }),
  gauntletChart: chart({
    label: 'The Gauntlet',
    says: 'Threshold by place. These rows come from one fan reference, not the book.',
    initial: rows('A Node', 'Deep wilderness', 'Countryside', 'Town', 'Downtown, laboratory'),
  }),
  timeChart: chart({
    label: 'Time lines',
    says: 'Threshold by reach into past or future. No trusted source was found, so the rows are yours to write.',
    initial: [],
  }),
  illusionChart: chart({
    label: 'Feats of illusion',
    says: 'Threshold by how much an illusion does. No trusted source was found, so the rows are yours to write.',
    initial: [],
  }),
}

export const switches = {
  ...castSwitches,
  mageSpecialty: choice({
    label: 'Specialty',
    says: 'What a specialty does to a plain roll. A difficulty never falls below 2.',
    options: { tens: 'As the rule for 10s says', die: '1 more die', easier: '1 off the difficulty' },
    initial: 'tens',
  }),
  mageOnesOnDamage: toggle({
    label: '1s count on damage',
    says: 'On, a 1 takes a hit from a damage roll as it does from an action. Damage never botches.',
    initial: false,
  }),
  mageOnesOnSoak: toggle({
    label: '1s count on soak',
    says: 'On, a 1 takes a hit from a soak roll as it does from an action. Soak never botches.',
    initial: false,
  }),
  woundsOnDamage: toggle({
    label: 'Wounds weaken damage',
    says: 'On, a damage roll by traits loses the wound penalty, as an action does.',
    initial: false,
  }),
  backlashDischarges: toggle({
    label: 'Backlash discharges Paradox',
    says: 'Each success on a backlash takes a point off the wheel, and a botch clears it. This comes from outside the casting texts.',
    initial: true,
  }),
  revisedBleed: toggle({
    label: 'Paradox bleeds under Revised',
    says: 'A total of 1 to 4 loses a point a week, as it always does under M20.',
    initial: false,
  }),
  ...charts,
}

export const fixes = {
  weakenedEffectUnweaves: {
    revision: 2,
    says: 'An effect ends when resistance leaves it no more successes than are already unwoven.',
  },
} satisfies Fixes

export type MageRules = RulesOf<typeof switches> & FixFlags<typeof fixes>

export const readRules = rulesReader(switches, fixes)

export function campaignRules(world: World): MageRules {
  return readRules(campaignState.get(world).rules, world.revision)
}
