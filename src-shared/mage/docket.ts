import { total } from '../ledger/sum'
import type { World } from '../ledger/world'
import type { Action, DocketItem } from '../table/docket'
import { poolValue } from '../table/pools'
import { nextDifficulty } from './casting'
import type { CastingEvent } from './casting.machine'
import { casts, nextMoves, type Cast } from './casts'
import { mages, type Mage } from './sheet'

function actionFor(move: CastingEvent['type'], { id: cast, rolls, status }: Cast): Action {
  switch (move) {
    case 'roll':
      return {
        label: rolls.length > 0 ? 'Roll again' : 'Roll',
        call: { type: 'cast.roll', cast },
        form: true,
      }
    case 'rescue':
      return { label: 'Rescue', call: { type: 'cast.rescue', cast } }
    case 'end':
      return { label: status === 'open' ? 'End' : 'Let it fall', call: { type: 'cast.end', cast } }
  }
}

function castItem(world: World, cast: Cast): DocketItem {
  const pending = cast.status === 'botch-pending'
  const ahead = pending
    ? 'botched. A rescue costs 1 Willpower and a banked success.'
    : `needs ${total(cast.needed) - cast.successes} more; next roll at ${total(nextDifficulty(cast, 0).terms)}`
  return {
    key: `cast:${cast.id}`,
    list: 'open',
    character: cast.character,
    subject: cast.id,
    title: cast.effect,
    detail: `${mages.need(world, cast.character).name} · ${ahead}`,
    urgent: pending,
    tally: { made: cast.successes, of: total(cast.needed) },
    actions: nextMoves(cast).map((move) => actionFor(move, cast)),
  }
}

function backlashItem(mage: Mage): DocketItem {
  return {
    key: `backlash:${mage.id}`,
    list: 'owed',
    character: mage.id,
    title: `Backlash for ${mage.name}`,
    detail: `${poolValue(mage, 'paradox') + mage.sheet.permanentParadox} dice at 6.`,
    urgent: mage.play.backlash === 'owed',
    actions: [],
  }
}

export function docket(world: World): DocketItem[] {
  return [
    ...world.all(casts).map((cast) => castItem(world, cast)),
    ...mages.all(world).flatMap((mage) => (mage.play.backlash === 'none' ? [] : backlashItem(mage))),
  ]
}
