import { compact } from 'es-toolkit'
import { ifAny, sum, term } from '@shared/ledger/model/sum'
import {
  say,
  shownSum,
  soFar,
  title,
  type Outcome,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { counted, joined } from '@shared/ledger/wording/words'
import type { World } from '@shared/ledger/model/world'
import { circleNames } from '../circles'
import type { RollFields } from '../dice/dice'
import { dateMoved, withPool } from '../lines'
import { controls, sorcerers } from '../sheet'
import {
  costOf,
  isCrashed,
  moteCost,
  motesDispersed,
  motesFaded,
  motesGathered,
  refundCapped,
  shapingEnded,
  spells,
  spellStatusNames,
  type Spell,
} from './spells'

export function outcomeOfSpell(spell: Spell, world: World): Outcome {
  const cost = costOf(spell, world)
  if (spell.status !== 'shaping')
    return { text: spellStatusNames[spell.status], result: spell.status === 'cast' ? 'succeeded' : 'failed' }
  if (cost === null) return { text: 'Under way', result: 'open' }
  return soFar(spell.motes, cost)
}

function noRefund(spell: Spell, telling: Telling): string | undefined {
  if (telling.first(refundCapped)) return 'Willpower is full, so none returns'
  return spell.status === 'cast' && spell.crashed && spell.willpower > 0
    ? 'Crashed, so no Willpower returns'
    : undefined
}

/** The parts that every entry on a spell shares. One that casts it says so, whatever its own verb. */
export function tellOnSpell(id: string, telling: Telling, verb: string): Told {
  const spell = telling.after.find(spells, id)
  const caster = spell ? telling.name(spell.character) : 'Someone'
  if (!spell || telling.events.length === 0) return { sentence: say`${caster} ${verb} ${telling.title(id)}.` }
  const gathered = telling.first(motesGathered)?.data.by
  const spare = telling.every(motesDispersed).find(({ data }) => data.spell === id)?.data.by ?? 0
  const held = telling.before.find(spells, id)?.motes ?? 0
  return {
    sentence: say`${caster} ${spell.status === 'cast' ? 'casts' : verb} ${telling.title(id)}.`,
    detail: joined(dateMoved(telling), noRefund(spell, telling)),
    outcome: outcomeOfSpell(spell, telling.after),
    sums: compact([
      spell.baseCost !== null &&
        shownSum('Cost in motes', moteCost(spell.baseCost, isCrashed(spell, telling.after))),
      gathered !== undefined &&
        shownSum(
          'Motes',
          sum(term('Held', held), term('Gathered', gathered), ifAny('Spare, and gone', spare)),
        ),
    ]),
  }
}

export function tellBegin(
  { id, character, name, roll }: { id: string; character: string; name: string; roll?: RollFields },
  telling: Telling,
): Told {
  const verb = roll ? 'shapes' : 'begins'
  const spell = telling.after.find(spells, id)
  const caster = sorcerers.find(telling.after, character)
  if (!spell || !caster) return { sentence: say`${telling.name(character)} ${verb} ${title(name)}.` }
  const told = withPool(tellOnSpell(id, telling, verb), telling, roll)
  const aborted = telling.every(shapingEnded).find(({ data }) => data.spell !== id)?.data.spell
  const kind = `${circleNames[spell.circle]}${spell.baseCost === null ? ' Ritual' : ''}${controls(caster, name) ? ', control spell' : ''}`
  return { ...told, detail: joined(kind, aborted && `aborts ${telling.label(aborted)}`, told.detail) }
}

/** What the end of a round did to the spells being shaped. */
export function tellFading(telling: Telling): string[] {
  return telling.every(motesFaded).flatMap(({ data: { spell, by } }) => {
    if (by === 0) return []
    const lost = telling.after.find(spells, spell)?.status === 'lost'
    return `${telling.label(spell)} ${lost ? 'is lost' : `loses ${counted(-by, 'mote')}`}`
  })
}
