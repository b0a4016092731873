import type { Fields } from '@shared/ledger/model/commands'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { defineEvent } from '@shared/ledger/model/events'
import { count, faces, flag, id, name, whole } from '@shared/ledger/input/fields'
import { held, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import { say, shownSum } from '@shared/ledger/wording/telling'
import type { Decision } from '@shared/ledger/deciding/decision'
import { counted, listed } from '@shared/ledger/wording/words'
import { failedAttempt } from '@shared/table/history/own-outcome'
import { changePool, poolValue } from '@shared/table/pools/pools'
import { asListed, resist } from '../casting/aftermath'
import { antiMagickChanged, effectChanged, effectUnravelled } from '../casting/cast-events'
import { afterResistance } from '../casting/cast-lines'
import { casts, checkMove } from '../casting/casts'
import { modifiers } from '../design/design'
import { rollTrait, spendWillpower } from '../dice/dice'
import { areteDice, primeDice } from '../dice/pools'
import { effectAfter } from '../effects/effects'
import { modifierTerms } from '../design/intent'
import { canCounter, checkSpheres, spheresToUnweave } from '../casting/requirements'
import { reflectedDamage, successesAgainst } from '../casting/results'
import { campaignRules } from '../rules'
import { mages } from '../sheet'
import { sphereLevels, sphereName } from '../spheres'
import { oweDamage } from '@shared/table/health/owed-damage'

const counterFields = {
  character: id,
  dice: faces,
  willpower: flag,
  modifiers: modifiers.describe('None apply unless the Storyteller adds them.'),
  paradox: count.describe('None is taken unless the Storyteller adds it.'),
}

export type CounterFields = Fields<typeof counterFields>

export const counterBases = {
  standard: ({ shielding, reflecting }: { shielding: boolean; reflecting: boolean }): Sum =>
    sum(
      term('Countermagic', 7),
      shielding ? term('Shielding another', 1) : undefined,
      reflecting ? term('Reflecting', 2) : undefined,
    ),
  antiMagick: sum(term('Anti-magick', 8)),
  unweaving: sum(term('Unweaving', 8)),
}

export function counterDifficulty(base: Sum, added: CounterFields['modifiers']): Sum {
  const net = held(modifierTerms(added), 'Held to the limit of 3', -3, 3)
  return held([...base, ...net], 'Never above 10', 3, 10)
}

function rollCounter(
  decision: Decision,
  command: CounterFields,
  purpose: string,
  pool: Sum,
  base: Sum,
): ReturnType<typeof rollTrait> {
  const { character, willpower, modifiers } = command
  const rules = campaignRules(decision.world)
  if (willpower) spendWillpower(decision, character, rules)
  const difficulty = counterDifficulty(base, modifiers)
  return rollTrait(decision, character, command, {
    purpose,
    pool,
    difficulty,
    rules,
  })
}

/** Taken last, so that Quintessence is paid before Paradox can crowd it off the wheel. */
function takeParadox(decision: Decision, { character, paradox }: CounterFields): void {
  changePool(decision, character, { pool: 'paradox', by: paradox, reason: 'Countermagic' })
}

export const castReflected = defineEvent<{ cast: string; successes: number }>(
  'cast.reflected',
  (world, { cast, successes }, character) => {
    world.update(casts, cast, () => ({ reflected: successes }))
    oweDamage(world, { from: cast, character })
  },
)

export const counterCast = defineCommand({
  type: 'cast.counter',
  summary: 'Rolls Arete against a cast: for oneself, to shield another, or to reflect it.',
  fields: {
    cast: id,
    ...counterFields,
    shielding: flag,
    reflecting: flag,
    target: name.optional().describe('With `shielding`: the one target shielded; else all.'),
  },
  subject: (command) => command.cast,
  involves: (command) => [command.character],
  decide(decision, command) {
    const cast = decision.world.need(casts, command.cast)
    const mage = mages.need(decision.world, command.character)
    checkMove(cast, 'resist')
    if (mage.id === cast.character)
      decision.breach('own-cast', 'Countermagic is for another mage’s effect.', 'character')
    if (!canCounter(mage, cast)) {
      const names = listed(sphereLevels(cast.spheres).map(([sphere]) => sphereName(sphere, mage.sheet.names)))
      decision.breach(
        `counter:${mage.id}`,
        `${mage.name} needs a dot in a Sphere of the effect, which uses ${names}.`,
        'character',
      )
    }
    if (command.shielding || command.reflecting) {
      checkSpheres(
        decision,
        mage,
        { prime: 1 },
        command.shielding ? 'shielding another' : 'reflecting',
        'character',
      )
      changePool(decision, mage.id, { pool: 'quintessence', by: -1, reason: 'Countermagic' })
    }
    const { successes } = rollCounter(
      decision,
      command,
      'Countermagic',
      areteDice(mage),
      counterBases.standard(command),
    )
    // Unless it shields others, it protects the defender alone.
    const protects = command.shielding ? command.target : cast.targets > 1 ? mage.id : undefined
    const target = asListed(decision.world, cast, protects)
    const excess = successes - successesAgainst(cast, target)
    resist(decision, cast, successes, target)
    if (command.reflecting && excess > 0)
      decision.emit(castReflected.of(cast.character, { cast: cast.id, successes: excess }))
    takeParadox(decision, command)
  },
  tell({ cast: id, character, shielding, reflecting, target }, telling) {
    const [who, what] = [telling.name(character), telling.title(id)]
    const back = telling.first(castReflected)
    const told = afterResistance(id, telling)
    const cast = telling.after.find(casts, id)
    const damage = back && cast?.damageKind && reflectedDamage(cast, back.data.successes)
    const struck =
      back &&
      `${counted(back.data.successes, 'success strikes', 'successes strike')} ${telling.label(back.character)}${damage ? `, for ${total(damage)} ${cast?.damageKind}` : ''}`
    const failed = told.outcome?.result === 'failed'
    const reflects = back ? 'reflects' : 'tries to reflect'
    return {
      ...told,
      sentence: shielding
        ? say`${who} ${failed ? 'tries to shield' : 'shields'} ${target ?? 'the others'} from ${what}.`
        : say`${who} ${reflecting ? reflects : failed ? 'tries to counter' : 'counters'} ${what}.`,
      detail: struck ?? told.detail,
      sums: [...(told.sums ?? []), ...(damage ? [shownSum('Damage, reflected', damage)] : [])],
    }
  },
})

export const rollAntiMagick = defineCommand({
  type: 'antimagick.roll',
  summary: 'Rolls Prime to make a foe’s next casting roll harder, at 1 Quintessence a success.',
  fields: {
    ...counterFields,
    foe: id,
    quintessence: whole(0).optional().describe('The most to pay; else as much as the mage holds.'),
  },
  subject: (command) => command.character,
  involves: (command) => [command.foe],
  decide(decision, command) {
    const mage = mages.need(decision.world, command.character)
    const foe = mages.need(decision.world, command.foe)
    checkSpheres(decision, mage, { prime: 1 }, 'anti-magick', 'character')
    const holds = Math.max(0, poolValue(mage, 'quintessence'))
    const offered = command.quintessence ?? holds
    if (offered > holds || holds === 0)
      decision.breach(
        `below:${mage.id}:quintessence`,
        `${mage.name} has ${holds || 'no'} Quintessence, and each success takes 1.`,
        'quintessence',
      )
    const { successes } = rollCounter(
      decision,
      command,
      'Anti-magick',
      primeDice(mage),
      counterBases.antiMagick,
    )
    const paid = Math.min(successes, offered)
    changePool(decision, mage.id, { pool: 'quintessence', by: -paid, reason: 'Anti-magick' })
    if (paid > 0) decision.emit(antiMagickChanged.of(foe.id, { by: paid }))
    takeParadox(decision, command)
  },
  tell({ character, foe }, telling) {
    const by = telling.first(antiMagickChanged)?.data.by
    const verb = by || telling.events.length === 0 ? 'hardens' : 'tries to harden'
    const sentence = say`${telling.name(character)} ${verb} reality against ${telling.name(foe)}.`
    if (telling.events.length === 0) return { sentence }
    if (!by) return { sentence, outcome: { text: 'No effect', result: 'failed' } }
    return {
      sentence,
      detail: 'On the next casting roll',
      outcome: { text: `+${by} difficulty`, result: 'succeeded' },
    }
  },
})

export const unweaveEffect = defineCommand({
  type: 'effect.unweave',
  summary: 'One roll of an extended attempt to undo a running effect.',
  fields: { cast: id, ...counterFields },
  subject: (command) => command.cast,
  involves: (command) => [command.character],
  decide(decision, command) {
    const cast = decision.world.need(casts, command.cast)
    const mage = mages.need(decision.world, command.character)
    effectAfter(cast, { type: 'unweave', successes: 0, botch: false })
    checkSpheres(decision, mage, spheresToUnweave(cast), 'unweaving this', 'character')
    if (!cast.matched)
      changePool(decision, mage.id, {
        pool: 'quintessence',
        by: -cast.quintessence,
        reason: 'Matched an effect’s Quintessence',
      })
    const { successes, botch } = rollCounter(
      decision,
      command,
      'Unweaving',
      areteDice(mage),
      counterBases.unweaving,
    )
    const { value: to, context } = effectAfter(cast, { type: 'unweave', successes, botch })
    decision.emit(effectUnravelled.of(mage.id, { cast: cast.id, by: context.unravelled - cast.unravelled }))
    if (to !== cast.lasting) decision.emit(effectChanged.of(cast.character, { cast: cast.id, to }))
    takeParadox(decision, command)
  },
  tell({ cast: id, character }, telling) {
    const cast = telling.events.length > 0 ? telling.after.find(casts, id) : undefined
    const done = cast?.lasting === 'unwoven'
    const sentence = say`${telling.name(character)} ${done ? 'unweaves' : 'picks at'} ${telling.title(id)}.`
    if (!cast) return { sentence }
    if (done) return { sentence, outcome: { text: 'Unwoven', result: 'succeeded' } }
    const tally = { made: cast.unravelled, of: cast.successes }
    const lost = -(telling.first(effectUnravelled)?.data.by ?? 0)
    return {
      sentence,
      detail:
        lost > 0
          ? `The ${counted(lost, 'success', 'successes')} so far ${lost === 1 ? 'is' : 'are'} lost`
          : undefined,
      outcome: failedAttempt(telling) ?? { text: `${tally.made} of ${tally.of}`, result: 'open', tally },
    }
  },
})
