import { mapValues } from 'es-toolkit'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Decision, Judge } from '@shared/ledger/deciding/decision'
import type { World } from '@shared/ledger/model/world'
import { counted } from '@shared/ledger/wording/words'
import { characters, checkActive } from '@shared/table/base/characters/characters'
import type { Cast } from './cast'
import { castersOf, rollersOf, rollLimit, rollsCounted } from '../concert/concert'
import type { IntentFields } from '../design/intent'
import { excludes, type Modifier } from '../design/modifiers'
import { checkInstruments, withInstruments } from '../items/instruments'
import { campaignRules, type MageRules } from '../rules'
import { mages, type Mage } from '../sheet'
import { areteName, sphereLevels, sphereName, type OwnNames, type Spheres } from '../spheres'
import { checkNotDown } from '@shared/table/features/health/hindrance'
import { checkUsing } from '@shared/table/features/items/bonuses/bonuses'
import { checkUsable } from '@shared/table/features/items/items'
import { needWonder, wonderOf } from '../items/in-casts'
import { canSpecialize } from '../design/choices'

const mostQuintessence = 3

function aDotInEach(spheres: Spheres): Spheres {
  return mapValues(spheres, (level) => Math.min(1, level ?? 0))
}

export function hasSpheres(mage: Mage, spheres: Spheres): boolean {
  return sphereLevels(spheres).every(([sphere, level]) => (mage.sheet.spheres[sphere] ?? 0) >= level)
}

export function canCounter(mage: Mage, cast: Cast): boolean {
  return sphereLevels(cast.spheres).some(([sphere]) => mage.sheet.spheres[sphere])
}

export function spheresToUnweave(cast: Cast): Spheres {
  return { ...aDotInEach(cast.spheres), prime: 1 }
}

/** Whoever or whatever has Spheres. */
interface Adept {
  id: string
  name: string
  sheet: { spheres: Spheres; names?: OwnNames }
}

/** `what` finishes the sentence: "… ; unweaving takes Prime 1." */
export function checkSpheres(
  decision: Judge,
  mage: Adept,
  spheres: Spheres,
  what: string,
  field: string,
): void {
  for (const [sphere, level] of sphereLevels(spheres)) {
    const [known, name] = [mage.sheet.spheres[sphere] ?? 0, sphereName(sphere, mage.sheet.names)]
    if (known >= level) continue
    const has = known === 0 ? `no ${name}` : `${name} ${known}`
    decision.breach(
      `sphere:${mage.id}:${sphere}`,
      `${mage.name} has ${has}; ${what} takes ${name} ${level}.`,
      field,
    )
  }
}

export function checkModifiers(decision: Decision, leader: Mage, typed: readonly Modifier[]): void {
  checkInstruments(decision, leader, typed)
  const modifiers = withInstruments(decision.world, leader.id, typed)
  modifiers.forEach(({ kind, label }, index) => {
    const rival = modifiers.slice(0, index).find((earlier) => excludes(earlier.kind, kind))
    if (rival)
      decision.breach(`modifiers:${kind}`, `“${rival.label}” and “${label}” exclude each other.`, 'modifiers')
  })
}

/** For every roll of magic but a backlash. */
export function checkConscious(decision: Decision, mage: Mage): void {
  if (campaignRules(decision.world).noMagicWhileDown) checkNotDown(decision, mage)
}

function checkedWonder(decision: Decision, mage: Mage, id: string): Adept {
  const wonder = needWonder(decision.world, id)
  checkUsable(decision, decision.world, wonder, mage, { field: 'wonder', canBeShared: true })
  return { id, name: `“${wonder.fields.name}”`, sheet: { spheres: wonder.figures.spheres } }
}

function checkSpecialty(decision: Decision, { name, sheet }: Adept, spheres: Spheres): void {
  if (!canSpecialize(sheet.spheres, spheres))
    decision.breach(
      'specialty',
      `A specialty takes 4 dots in one of the effect’s Spheres, and ${name} has fewer.`,
      'specialty',
    )
}

/** `others` are in the cast already. */
export function checkParticipants(
  judge: Judge,
  world: World,
  spheres: Spheres,
  participants: Cast['participants'],
  others: Cast['participants'] = [],
): void {
  for (const { character, role } of participants) {
    const mage = mages.need(world, character)
    checkActive(judge, mage)
    checkNotDown(judge, mage)
    if (role === 'equal') checkSpheres(judge, mage, spheres, 'casting as an equal', 'participants')
    else checkSpheres(judge, mage, aDotInEach(spheres), 'assisting', 'participants')
  }
  if (new Set([...others, ...participants].map(({ role }) => role)).size > 1)
    judge.breach('concert', 'A cast can have equals or assistants, but not both.', 'participants')
}

export function checkBeginning(decision: Decision, fields: IntentFields): void {
  const leader = mages.need(decision.world, fields.character)
  checkActive(decision, leader)
  checkNotDown(decision, leader)
  const adept = fields.wonder ? checkedWonder(decision, leader, fields.wonder) : leader
  checkSpheres(decision, adept, fields.spheres, 'this', 'spheres')
  if (fields.specialty) checkSpecialty(decision, adept, fields.spheres)
  for (const id of [...(fields.patients ?? []), ...(fields.grantsTo ?? [])])
    decision.world.need(characters, id)
  checkUsing(decision, decision.world, leader, fields.using)
  checkModifiers(decision, leader, fields.modifiers)
  checkParticipants(decision, decision.world, fields.spheres, fields.participants)

  if (fields.cult === 0) return
  const owner = mages.need(decision.world, fields.cultOwner ?? leader.id)
  if (!castersOf(fields).includes(owner.id))
    decision.breach(
      'cult-owner',
      `The acolytes’ dice go to ${owner.name}, who does not roll for this.`,
      'cult',
    )
  if (fields.cult > (owner.sheet.cult ?? Infinity))
    decision.breach(
      'cult',
      `${owner.name} has Cult ${owner.sheet.cult}, and acolytes add a die for each dot.`,
      'cult',
    )
}

/** The mage who rolls or rescues: an equal, or else the leader. */
export function casterIn(decision: Decision, cast: Cast, character = cast.character): Mage {
  const mage = mages.need(decision.world, character)
  if (castersOf(cast).includes(character)) return mage
  if (!cast.participants.some((one) => one.character === character))
    throw new Refusal('state', `${mage.name} has no part in “${cast.effect}”.`, 'character')
  decision.breach(
    `assistant:${character}`,
    `${mage.name} only assists; that is for the leader or an equal.`,
    'character',
  )
  return mage
}

export function checkRoll(
  decision: Decision,
  cast: Cast,
  mage: Mage,
  quintessence: number,
  rules: MageRules,
): void {
  checkConscious(decision, mage)
  const wonder = wonderOf(cast, mage)
  if (wonder) checkedWonder(decision, mage, wonder.id)
  const most = rollLimit(decision.world, cast, mage, rules)
  if (rollsCounted(rollersOf(cast), mage.id, rules) >= most)
    decision.breach(
      'roll-limit',
      `This effect can take ${counted(most, 'roll')} at most: Willpower plus ${areteName(mage.sheet.names)}.`,
      'dice',
    )
  if (quintessence > mostQuintessence) {
    decision.breach(
      'quintessence-limit',
      `One roll can take ${mostQuintessence} Quintessence at most.`,
      'quintessence',
    )
  } else if (quintessence > quintessenceLimit(cast, mage)) {
    decision.breach(
      'avatar',
      `${mage.name}’s Avatar channels ${mage.sheet.avatar} Quintessence a roll.`,
      'quintessence',
    )
  }
}

export function quintessenceLimit(cast: Cast, mage: Mage): number {
  // A Wonder’s Quintessence does not pass through her Avatar.
  return wonderOf(cast, mage) ? mostQuintessence : Math.min(mostQuintessence, mage.sheet.avatar ?? Infinity)
}
