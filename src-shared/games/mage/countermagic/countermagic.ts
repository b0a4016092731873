import { defineCommand } from '@shared/ledger/deciding/command-types'
import { defineEvent } from '@shared/ledger/model/events'
import { flag, id, name } from '@shared/ledger/input/fields'
import { total } from '@shared/ledger/model/sum'
import { bareOutcome, say, shownSum, type Telling, type Told } from '@shared/ledger/wording/telling'
import { counted, listed } from '@shared/ledger/wording/words'
import type { Fields } from '@shared/ledger/model/commands'
import { changePool } from '@shared/table/base/pools/pools'
import { resist } from '../resistance/resisting'
import { asListed, meantTarget, targetIdField } from '../resistance/named-targets'
import { afterResistance } from '../casting/cast-lines'
import { casts, checkMove } from '../casting/casts'
import { canCounter, checkSpheres } from '../casting/requirements'
import { reflectedDamage, successesAgainst } from '../results/results'
import { mages } from '../sheet'
import { sphereLevels, sphereName } from '../spheres'
import { changeHits } from '@shared/table/features/health/blows/hits'
import { oweDamage } from '@shared/table/features/health/blows/owed-damage'
import { counterFields, counterRolls, mayAnswerCast, rollCounter, takeParadox } from './counter-roll'

export const castReflected = defineEvent<{ cast: string; successes: number }>(
  'cast.reflected',
  'whole',
  (world, { cast, successes }, character) => {
    world.update(casts, cast, () => ({ reflected: successes }))
    // Each reflection is a fresh blow, which the caster has yet to take.
    changeHits(world, cast, (hits) => hits.filter(({ target }) => target !== character))
    oweDamage(world, { from: cast, character, reflected: true })
  },
)

const fields = {
  cast: id,
  ...counterFields,
  shielding: flag,
  reflecting: flag,
  target: name.optional().describe('With `shielding`: the one target shielded; else all.'),
  targetId: targetIdField,
}

function tellCounter(command: Fields<typeof fields>, telling: Telling): Told {
  const { cast: id, character, shielding, reflecting, target } = command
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
}

export const counterCast = defineCommand({
  type: 'cast.counter',
  summary: 'Rolls Arete against a cast: for oneself, to shield another, or to reflect it.',
  fields,
  meant: { targetId: (command) => [command.shielding, command.target ?? null] },
  subject: (command) => command.cast,
  involves: (command) => [command.character],
  players: {
    hear: 'whole',
    // Whether it stopped the cast or only weakened it is no number, and is what the table wants to know.
    outline(command, { whole }) {
      const { sentence, outcome } = tellCounter(command, whole)
      return { sentence, outcome: outcome?.tally ? bareOutcome(outcome) : outcome }
    },
    maySend: mayAnswerCast,
    actor: 'character',
  },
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
    const { successes } = rollCounter(decision, command, counterRolls['cast.counter'])
    // Unless it shields others, it protects the defender alone.
    const protects = command.shielding
      ? meantTarget(decision, cast, command)
      : { target: asListed(decision.world, cast, cast.targets > 1 ? mage.id : undefined) }
    const excess = successes - successesAgainst(cast, protects.target)
    resist(decision, cast, successes, protects)
    if (command.reflecting && excess > 0)
      decision.emit(castReflected.of(cast.character, { cast: cast.id, successes: excess }))
    takeParadox(decision, command)
  },
  tell: tellCounter,
})
