import {
  say,
  title,
  type Outcome,
  type Phrase,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { joined } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { gameNamed, type Game } from '@shared/table/base/game'
import { describeTerms } from '@shared/table/base/rolls/plain/plain-roll-lines'
import { describeTraits } from '@shared/table/base/rolls/plain/roll-pool'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { aboutWounds, describeHarm } from '../../health/health-lines'
import { harmed } from '../../health/wounds'
import type { OpeningCall } from '../attack-fields'
import { attackMoved, attacks, rollerOf, type Attack, type Step } from '../attacks'

type ToldCall = RollTerms & Partial<OpeningCall> & { attack: string; decline?: boolean }

const fates = { unharmed: 'is unharmed', wounded: 'is hurt', down: 'is down' }

/** "soaks 1 and takes 3 lethal", or only "is hurt" where her numbers are hidden. */
export function describeFate({ fate }: Attack, telling: Telling): string | undefined {
  const harm = telling.first(harmed)?.data
  return harm ? describeHarm(harm) : fate && telling.first(attackMoved) && fates[fate]
}

function withWeapon(name: string | undefined): Phrase[] {
  return name === undefined ? [] : say` with ${title(name)}`
}

function tellBegin(call: ToldCall, attack: Attack | undefined, telling: Telling): Phrase[] {
  const { character = '', defender = '', weapon = call.firstWeapon } = call
  const name = attack ? attack.weaponName : weapon && telling.label(weapon)
  return say`${telling.name(character)} attacks ${telling.name(defender)}${withWeapon(name)}.`
}

const withoutAttack: Record<Exclude<Step, 'begin'>, string> = {
  defend: 'Someone answers an attack.',
  damage: 'Someone rolls an attack’s damage.',
  soak: 'Someone soaks an attack.',
}

/** Each step names both sides, since History, Discord and a recap show it by itself. */
function sentenceOf(step: Step, call: ToldCall, attack: Attack | undefined, telling: Telling): Phrase[] {
  if (step === 'begin') return tellBegin(call, attack, telling)
  if (!attack) return [withoutAttack[step]]
  const [attacker, defender] = [telling.name(attack.character), telling.name(attack.defender)]
  const blow = say`${attacker}’s ${attack.weaponName ? title(attack.weaponName) : 'attack'}`
  const fate = describeFate(attack, telling)
  if (fate)
    return say`${attacker} hits ${defender}${withWeapon(attack.weaponName)}. ${telling.label(attack.defender)} ${fate}.`
  if (step === 'damage') return say`${attacker} rolls damage against ${defender}.`
  if (step === 'soak') return say`${defender} soaks ${blow}.`
  if (call.decline) return say`${defender} does not defend against ${blow}.`
  const isAvoided = telling.first(attackMoved)?.data.status === 'missed'
  return say`${defender} ${isAvoided ? 'avoids' : 'defends against'} ${blow}.`
}

function outcomeOf(step: Step, attack: Attack, telling: Telling): Outcome {
  const { status, fate = 'unharmed', shown, damageKind } = attack
  if (status === 'missed') return { text: step === 'begin' ? 'Missed' : 'Avoided', result: 'failed' }
  if (status === 'hit') return { text: 'Hit', result: 'open' }
  const { damage } = shown ?? attack
  if (status === 'soaking') return { text: damage ? `${damage} ${damageKind}` : 'To soak', result: 'open' }
  if (fate === 'unharmed') return { text: telling.first(harmed) ? 'No wound' : 'Unharmed', result: 'failed' }
  return {
    text: aboutWounds(telling).outcome?.text ?? (fate === 'down' ? 'Down' : 'Hurt'),
    result: 'succeeded',
  }
}

export function tellStep(games: readonly Game[], step: Step, call: ToldCall, telling: Telling): Told {
  const attack = telling.after.find(attacks, call.attack)
  const roller = telling.after.find(characters, attack ? rollerOf(attack, step) : (call.character ?? ''))
  const game = attack && gameNamed(games, attack.game)
  const traits = call.traits && describeTraits(game?.plainRoll, telling.after, call.traits, roller)
  const isUnarmed = step === 'begin' && attack?.isArmed === false
  const wounds = aboutWounds(telling)
  const told = {
    sentence: sentenceOf(step, call, attack, telling),
    // Someone whose numbers are hidden is not on the players' table, and her roll's terms stay out with her.
    detail: joined(
      roller && describeTerms(game?.plainRoll, call, isUnarmed && 'unarmed', traits),
      wounds.detail,
    ),
    outcome: attack && telling.first(attackMoved) && outcomeOf(step, attack, telling),
    sums: wounds.sums,
  }
  return (attack && game?.attacks?.retell?.(told, step, attack, telling)) ?? told
}
