import { difference, intersection, union } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { id, list, whole } from '@shared/ledger/input/fields'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term } from '@shared/ledger/model/sum'
import { plainText, say } from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { gameNamed, type Game } from '@shared/table/base/game'
import { checkRoll } from '@shared/table/base/rolls/plain/make-roll'
import { addedFieldsOf } from '@shared/table/base/rolls/plain/rolling-games'
import { damageKinds } from '@shared/table/base/rolls/damage-kinds'
import { causeOf, isSoakable, needCause, type Cause } from './cause'
import { nameCause, outlineBlow, tellHarm } from '../health-lines'
import { hitsOf } from './hits'
import { owedDamage, settleDamage, type OwedBlow } from './owed-damage'
import { savedSoaksField, soakField, type Soak, type Soaking } from '../soak/soak'
import { isUsual } from '../soak/usual-soak'
import { inflict, needHealth } from '../wounds'
import { fixesIn } from '../fixes'
import { remedyOf, treatedBy } from '../healing/remedies'

const kind = z.enum(damageKinds)

interface Target {
  character: string
  soak?: Soak
}

/** Each target, with the path to its fields. */
function targetsOf(harm: Target & { others?: Target[] }): [Target, within: string][] {
  return [harm, ...(harm.others ?? [])].map((target, index) => [target, index ? `others.${index - 1}.` : ''])
}

/** A cause lands once on each target, and on no more of them than it was paid for. */
function checkTargets(decision: Decision, from: string, cause: Cause, targets: string[]): void {
  const { world } = decision
  const what = plainText(nameCause(cause, { after: world }))
  const hit = hitsOf(world, from).map(({ target }) => target)
  for (const id of intersection(targets, hit))
    decision.breach(`hit:${id}`, `${world.need(characters, id).name} has already taken ${what}.`, 'character')
  const settled = hitsOf(world, from).flatMap(({ target, staysOwed }) => (staysOwed ? [] : target))
  const reached = union(settled, targets).filter((id) => id !== cause.reflectedOn)
  const reachesAnother = difference(targets, hit).some((id) => reached.includes(id))
  if (cause.targets && reached.length > cause.targets && reachesAnother)
    decision.breach(
      'targets',
      `${what} has ${counted(cause.targets, 'target')}, and this would make ${reached.length}.`,
      'character',
    )
}

function rollSoakIn({ title, rollSoak }: Game, decision: Decision, soaking: Soaking): number {
  if (!rollSoak) throw new Refusal('input', `Soak is not rolled in ${title}.`, `${soaking.within}soak`)
  return rollSoak(decision, soaking)
}

export function harm(games: readonly Game[]) {
  const targetFields = { character: id, soak: soakField(addedFieldsOf(games)) }
  return defineCommand({
    type: 'health.harm',
    summary: 'Marks damage on a health track: so many levels, or whatever a cast or a damage roll deals.',
    fields: {
      ...targetFields,
      levels: whole(0).optional().describe('In place of `from`.'),
      from: id.optional().describe('A cast or a damage roll. Correcting it changes the wound.'),
      kind: kind.optional().describe('Unless given, its cause’s.'),
      others: list(z.strictObject(targetFields)).optional().describe('More targets of the same blow.'),
      savedSoaks: savedSoaksField,
    },
    meant: {
      savedSoaks: (command) => [
        command.from ?? null,
        targetsOf(command).flatMap(([{ character, soak }]) => (isUsual(soak) ? character : [])),
      ],
    },
    check(command) {
      const { levels, from } = command
      if ((levels === undefined) === (from === undefined))
        throw new Refusal('input', 'Give either the “levels” of damage, or what it comes “from”.', 'levels')
      if (from === undefined && !command.kind)
        throw new Refusal('input', '“kind” is missing: bashing, lethal or aggravated.', 'kind')
      const targets = targetsOf(command)
      if (new Set(targets.map(([{ character }]) => character)).size < targets.length)
        throw new Refusal('input', 'One blow cannot hit the same target twice.', 'others')
      for (const [{ soak = {} }, within] of targets) checkRoll(undefined, soak, `${within}soak.`)
    },
    subject: (command) => command.character,
    involves: ({ from, others = [] }) => [from, ...others.map(({ character }) => character)],
    players: {
      // A secret blow on an open character is still a wound that she can see.
      hear({ character, soak, others, from, savedSoaks, ...blow }, { storyteller }) {
        const [first, ...rest] = [{ character, ...(soak && { soak }) }, ...(others ?? [])].filter(
          (target) => !storyteller.isSecret(target.character),
        )
        const isKnown = from !== undefined && !storyteller.isSecret(from)
        return first && { ...blow, ...first, ...(others && { others: rest }), ...(isKnown && { from }) }
      },
      outline: (command, hearing) => outlineBlow(games, command, hearing),
      maySend(seat, { character, soak, from, kind, others = [] }) {
        for (const target of [{ character, soak }, ...others]) {
          seat.own(target.character)
          seat.only(
            !target.soak || isUsual(target.soak),
            'A player soaks with what her sheet gives her.',
            'soak',
          )
          const cause = from === undefined ? undefined : causeOf(games, seat.world, from, target.character)
          if (cause && kind)
            seat.only(kind === cause.kind, 'Only the Storyteller changes the kind of a blow.', 'kind')
        }
      },
    },
    decide(decision, command) {
      const { world } = decision
      const { from, levels = 0 } = command
      const blows = targetsOf(command).map(([target, within]) => {
        needHealth(world, target.character)
        const cause = from === undefined ? undefined : needCause(games, world, from, target.character)
        const kind = command.kind ?? cause?.kind ?? 'lethal'
        if (target.soak && cause && !isSoakable(cause, kind))
          decision.breach('unsoakable', `A cast’s ${kind} damage cannot be soaked.`, `${within}soak`)
        const threat = { kind, isMagic: cause?.isMagic }
        const character = world.need(characters, target.character)
        const { soakOf } = gameNamed(games, character.game)
        const mayBeAnothers = decision.isFromSeat && cause && cause.reflectedOn !== character.id
        return {
          character,
          staysOwed: (mayBeAnothers && fixesIn(world).seatLeavesDamageOwed) || undefined,
          soakOf,
          soak: target.soak,
          within,
          threat,
          damage: cause?.damage ?? sum(term('Damage', levels)),
        }
      })
      const targets = blows.map(({ character }) => character.id)
      if (from !== undefined && fixesIn(world).damageLandsOnce)
        checkTargets(decision, from, needCause(games, world, from), targets)
      const savedSoaks = decision.meant(command, 'savedSoaks', () => {
        const used = blows.flatMap(({ character, soakOf, soak, threat }) => {
          const saved = isUsual(soak) && soakOf?.(world, character, threat).saved
          return saved ? { character: character.id, ...saved } : []
        })
        return used.length > 0 ? used : undefined
      })
      for (const { soak, damage, staysOwed, ...soaking } of blows) {
        const { id, game } = soaking.character
        const saved = savedSoaks?.find(({ character }) => character === id)
        const soaked = soak && rollSoakIn(gameNamed(games, game), decision, { ...soaking, soak, saved })
        inflict(decision, id, { kind: soaking.threat.kind, damage, soaked, from, staysOwed })
      }
    },
    tell: (command, telling) => tellHarm(games, command, telling),
  })
}

interface Dismissal {
  from: string
  reflected?: boolean
}

function isDismissed({ from, reflected }: Dismissal): (blow: OwedBlow) => boolean {
  return (blow) => blow.from === from && (reflected === undefined || reflected === (blow.reflected ?? false))
}

export const damageDismissed = defineEvent<Dismissal>('damage.dismissed', 'whole', (world, dismissal) =>
  settleDamage(world, isDismissed(dismissal)),
)

export function dismissDamage(games: readonly Game[]) {
  return defineCommand({
    type: 'health.dismiss',
    summary:
      'Takes a cast’s or a roll’s damage, or a cast’s healing, off the Owed list, without applying it.',
    fields: {
      from: id,
      reflected: z.boolean().optional().describe('Only what was reflected, or only what was not. Else both.'),
    },
    subject: (command) => command.from,
    players: { hear: 'whole', outline: 'nothing', maySend: false },
    decide(decision, { from, reflected }) {
      const dismissal = { from, ...(reflected !== undefined && { reflected }) }
      const remedy = remedyOf(games, decision.world, from)
      const { character = nobody } = remedy ?? needCause(games, decision.world, from)
      if (!owedDamage.get(decision.world).blows.some(isDismissed(dismissal)))
        throw new Refusal('state', `That ${remedy ? 'healing' : 'damage'} is not owed.`, 'from')
      decision.emit(damageDismissed.of(character, dismissal))
    },
    tell({ from }, telling) {
      const [cause, remedy] = [causeOf(games, telling.after, from), remedyOf(games, telling.after, from)]
      const other =
        hitsOf(telling.after, from).length + treatedBy(telling.after, from).length > 0 ? ' else' : ''
      if (remedy) return { sentence: say`No one${other} is healed by ${nameCause(remedy, telling)}.` }
      return { sentence: say`No one${other} is hurt by ${cause ? nameCause(cause, telling) : 'the damage'}.` }
    },
  })
}
