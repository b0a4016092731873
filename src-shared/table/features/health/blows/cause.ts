import { sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { UnknownSubject, type World } from '@shared/ledger/model/world'
import { plainRolls } from '@shared/table/base/rolls/plain/plain-roll'
import type { Game } from '@shared/table/base/game'
import { Refusal } from '@shared/ledger/model/refusal'

/** Something that deals damage, as it stands. */
export interface Cause {
  /** Whose it is, if anyone's. */
  character?: string
  /** What it is called, if it has a name. */
  title?: string
  kind: DamageKind
  damage: Sum
  /** Where only some kinds of it can be soaked. */
  soakable?: readonly DamageKind[]
  /** Armour is no help against it. */
  isMagic?: boolean
  /** How many targets it was paid for, where that limits it. */
  targets?: number
  /** How many of those it has not hit, and who have resisted all of it. */
  escaped?: number
  /** Whom it was turned back on. She is not one of its `targets`. */
  reflectedOn?: string
}

export function isSoakable({ soakable }: Cause, kind: DamageKind): boolean {
  return soakable?.includes(kind) ?? true
}

/** "5 lethal". */
export function describeBlow({ damage, kind }: Pick<Cause, 'damage' | 'kind'>): string {
  return `${total(damage)} ${kind}`
}

function damageRoll(world: World, id: string): Cause | undefined {
  const roll = world.find(plainRolls, id)
  if (roll?.rollKind !== 'damage') return undefined
  return {
    character: roll.character,
    title: roll.label,
    kind: roll.damageKind ?? 'lethal',
    damage: sum(term('Damage rolled', roll.successes)),
  }
}

/** A damage roll, or whatever a game has that deals damage. One `target` may take less of it than another. */
export function causeOf(
  games: readonly Game[],
  world: World,
  id: string,
  target?: string,
): Cause | undefined {
  return damageRoll(world, id) ?? games.map((game) => game.causeOf?.(world, id, target)).find(Boolean)
}

export function needCause(games: readonly Game[], world: World, id: string, target?: string): Cause {
  const cause = causeOf(games, world, id, target)
  if (cause) return cause
  if (!world.any(id)) throw new UnknownSubject('cast or damage roll', id)
  throw new Refusal('state', 'That is neither a damage roll nor a cast that deals damage.', 'from')
}
