import { lowerFirst, upperFirst } from 'es-toolkit'
import { total, type Sum } from '@shared/ledger/model/sum'
import {
  say,
  shownSum,
  title,
  type Outcome,
  type ShownSum,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { counted, figure, joined } from '@shared/ledger/wording/words'
import { diceRolled } from '@shared/table/base/rolls/rolls'
import { attackMoved, type Attack, type Step } from '@shared/table/features/attacks/attacks'
import type { StepRow } from '@shared/table/features/attacks/wording/step-row'
import { sorcerers } from '../sheet'
import type { Blow } from './blow'
import { defenceOf } from './defence'
import { crashDealt } from './footing'
import { isGroup, sizesLost, viewGroup } from './groups'
import { describeMove } from './initiative-lines'

/** An attack with such of its terms as the reader may see. */
type Seen = Attack<Partial<Blow>>

const defenceIn = ({ terms: { guard } }: Seen): Sum | undefined => guard && defenceOf(guard)

function sumIf(label: string, terms: Sum | undefined): ShownSum[] {
  return terms?.length ? [shownSum(label, terms)] : []
}

function describeRoll(attack: Seen): string | undefined {
  const defence = defenceIn(attack)
  return defence && `against Defence ${total(defence)}`
}

/** "Hits, 3 over", where the reader has both figures. */
function verdict(attack: Seen, own: Outcome | undefined): Outcome | undefined {
  const defence = defenceIn(attack)
  if (!own || !defence || attack.shown || own.result !== 'open') return own
  const over = attack.successes - total(defence)
  return { ...own, text: over === 0 ? 'Hits, exactly' : `Hits, ${over} over` }
}

/** "Rai falls from 5 to −1. Tiger rises from 8 to 20: 6 taken, 1 for the hit, 5 for the Break." */
function describeInitiative(
  { character, defender, terms: { gains = [] } }: Seen,
  telling: Telling,
): string | undefined {
  const reasons = gains.map(([label, by]) => `${by} ${lowerFirst(label)}`).join(', ')
  const own = describeMove(telling, character)
  const moves = [describeMove(telling, defender), own && gains.length > 1 ? `${own}: ${reasons}` : own]
  return moves.filter(Boolean).join('. ') || undefined
}

/** Whether its damage came off Initiative, and so dealt no wound. */
function isSapping({ terms, fate }: Seen): boolean {
  return terms.style === 'withering' && fate === 'unharmed'
}

/** "loses 10 Magnitude, and falls to Size 1", where the target is a battle group whose numbers the reader has. */
function describeRanksLost(attack: Seen, telling: Telling): string | undefined {
  const [was, now] = [telling.before, telling.after].map((world) => sorcerers.find(world, attack.defender))
  const { levels } = attack.shown ?? attack
  if (!was || !now || !isGroup(now) || !levels) return undefined
  const fall = sizesLost(now) > sizesLost(was) ? `, and falls to Size ${viewGroup(now).size}` : ''
  return `loses ${levels} Magnitude${attack.fate === 'down' ? ', and is down' : fall}`
}

function landedOutcome(attack: Seen, telling: Telling, own: Outcome | undefined): Outcome | undefined {
  const { damage, levels } = attack.shown ?? attack
  const [was, now] = [telling.before, telling.after].map((world) => sorcerers.find(world, attack.defender))
  const result = 'succeeded'
  if (telling.first(crashDealt)) return { text: 'Crash', result }
  if (was && now && isGroup(now) && attack.fate === 'wounded')
    return { text: sizesLost(now) > sizesLost(was) ? 'Size lost' : `${levels} Magnitude`, result }
  if (!isSapping(attack)) return own
  return damage === 0
    ? { text: 'No damage', result: 'failed' }
    : { text: damage ? `${damage} Initiative` : 'Withered', result }
}

function tellLanding(told: Told, attack: Seen, telling: Telling): Told {
  const { character, defender, weaponName, terms } = attack
  const weapon = weaponName ? say` with ${title(weaponName)}` : []
  const verb = telling.first(crashDealt) ? 'crashes' : 'withers'
  const loss = describeRanksLost(attack, telling)
  return {
    ...told,
    ...(loss && {
      sentence: say`${telling.name(character)} hits ${telling.name(defender)}${weapon}. ${telling.label(defender)} ${loss}.`,
    }),
    ...(isSapping(attack) && {
      sentence: say`${telling.name(character)} ${verb} ${telling.name(defender)}${weapon}.`,
    }),
    outcome: landedOutcome(attack, telling, told.outcome),
    sums: [
      ...sumIf('Damage dice', terms.damageDice),
      ...(told.sums ?? []),
      ...sumIf('Initiative gained', terms.gains),
    ],
  }
}

function tellAiming(told: Told, step: Step, attack: Seen): Told {
  const { style = 'withering', range } = attack.terms
  const defence = defenceIn(attack)
  const lead =
    step === 'begin'
      ? [upperFirst(style), range && `${range} range`, describeRoll(attack)].filter(Boolean).join(', ')
      : attack.answer === 'defended' && defence && `Raised to Defence ${total(defence)}`
  return {
    ...told,
    detail: joined(lead, told.detail && (lead ? lowerFirst(told.detail) : told.detail)),
    outcome: verdict(attack, told.outcome),
    sums: [...sumIf('Defence', defence), ...(told.sums ?? [])],
  }
}

export function retell(own: Told, step: Step, attack: Seen, telling: Telling): Told {
  if (!telling.first(attackMoved)) return own
  const told = step === 'damage' ? tellLanding(own, attack, telling) : tellAiming(own, step, attack)
  const initiative = describeInitiative(attack, telling)
  return initiative ? { ...told, aftermath: [{ label: 'Initiative', text: `${initiative}.` }] } : told
}

function describeDamageDice(dice: Sum): string {
  // A line with a source is an item's, and its label is whatever the user called that.
  const last = dice.findLast(
    ([label, , source]) => !source && /^(Soak$|At least Overwhelming|Stopped by Hardness)/.test(label),
  )
  if (last && total(dice) === 0) return last[0]
  const why = last && (last[0] === 'Soak' ? `after soak ${figure(-last[1])}` : 'for Overwhelming')
  return [counted(total(dice), 'die', 'dice'), why].filter(Boolean).join(', ')
}

export function rewordRow(row: StepRow, step: Step, attack: Seen, telling: Telling): StepRow {
  if (step === 'begin')
    return {
      ...row,
      isDefenceBought: true,
      text: [row.text, describeRoll(attack)].filter(Boolean).join(' ') || undefined,
    }
  if (step === 'defend') return row
  const { damageDice } = attack.terms
  const text = damageDice ? describeDamageDice(damageDice) : row.text
  const successes = telling.first(diceRolled)?.data.successes
  const loss = describeRanksLost(attack, telling)
  if (loss) {
    const ending = `${telling.label(attack.defender)} ${loss}`
    return { ...row, text, ending, reading: successes && `${total(successes)} Magnitude` }
  }
  if (!isSapping(attack)) return { ...row, text }
  return { ...row, text, ending: undefined, reading: successes && `${total(successes)} Initiative` }
}
