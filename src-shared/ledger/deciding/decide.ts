import { limits } from '../input/limits'
import type { Command, Playable } from '../model/commands'
import { diceFields, type DiceSource, type Roller, type Thrown } from '../model/dice'
import type { Event } from '../model/events'
import { Refusal, ruleRefusal, type Breach } from '../model/refusal'
import { WritableWorld, type World } from '../model/world'
import { BreachList, type Decision } from './decision'
import type { Rulebook } from './rulebook'
import { counted } from '../wording/words'

/** What a command came to. */
export interface Decided {
  world: WritableWorld
  events: Event[]
  breaches: Breach[]
  /** True where the decision stopped at dice that it could not roll. */
  unrolled: boolean
  /** The paths of the dice that the app rolled, now or when the command was first made. */
  rolled: string[]
  /** The fields in which this decision recorded what the command meant. */
  recorded: string[]
}

class DiceNeeded extends Error {}

class Deciding extends BreachList implements Decision, Decided {
  readonly world: WritableWorld
  readonly events: Event[] = []
  readonly recorded: string[] = []
  readonly isNewInput: boolean
  readonly isFromSeat: boolean
  unrolled = false
  private readonly appRolled = new Set<object>()

  constructor(
    private readonly rulebook: Rulebook,
    world: World,
    private readonly playable: Playable,
    private readonly roller?: Roller,
  ) {
    super()
    this.world = new WritableWorld(world, playable.revision)
    this.isNewInput = playable.isNewInput ?? false
    this.isFromSeat = playable.seat !== undefined
    if (playable.rolled.length === 0) return
    for (const [path, { holder }] of diceFields(playable.command)) {
      if (playable.rolled.includes(path)) this.appRolled.add(holder)
    }
  }

  get rolled(): string[] {
    if (this.appRolled.size === 0) return []
    return [...diceFields(this.playable.command)]
      .filter(([, { holder }]) => this.appRolled.has(holder))
      .map(([path]) => path)
  }

  isTaken(id: string): boolean {
    return this.world.any(id) !== undefined || (this.playable.isTaken?.(id) ?? false)
  }

  emit(event: Event): void {
    this.rulebook.evolve(this.world, event)
    this.events.push(event)
    for (const reaction of this.rulebook.reactionsTo(event)) reaction.react(this, event.data, event.character)
  }

  dice(holder: { dice?: number[] }, pool: number): Thrown {
    const wanted = Math.max(0, pool)
    if (!holder.dice && wanted > limits.dice) {
      throw new Refusal('input', `A pool of ${wanted} is past the limit of ${limits.dice} dice.`, 'dice')
    }
    holder.dice ??= this.roll(holder, wanted)
    if (holder.dice.length !== wanted) {
      this.breach(
        'dice',
        `This roll takes ${counted(wanted, 'die', 'dice')}, not ${holder.dice.length}.`,
        'dice',
      )
    }
    return { faces: holder.dice, source: this.sourceOf(holder) }
  }

  die(holder: { die?: number }): { face: number; source: DiceSource } {
    holder.die ??= this.roll(holder, 1)[0] as number
    return { face: holder.die, source: this.sourceOf(holder) }
  }

  meant<C extends object, Field extends keyof C & string, Now extends C[Field]>(
    command: C,
    field: Field,
    now: () => Now,
  ): NonNullable<C[Field]> | Now {
    const played = this.playable.command
    if (!this.rulebook.command(played.type).meant?.[field])
      throw new Error(`${played.type} does not list “${field}” under “meant”.`)
    const value = command[field] ?? now()
    if (this.isNewInput && value !== undefined && played[field] === undefined) {
      // A copy through JSON is what the log will give back, and shares nothing with the table.
      played[field] = JSON.parse(JSON.stringify(value))
      this.recorded.push(field)
    }
    return value
  }

  private sourceOf(holder: object): DiceSource {
    return this.appRolled.has(holder) ? 'app' : 'typed'
  }

  private roll(holder: object, count: number): number[] {
    const { roller } = this
    if (!roller) throw new DiceNeeded()
    const sides = this.rulebook.sidesOf(this.playable.command)
    this.appRolled.add(holder)
    return Array.from({ length: count }, () => roller(sides))
  }
}

/** Throws an input or state refusal; rule breaches are collected. Dice that `roller` rolls are written into the command, as is what new input meant. */
export function decide(rulebook: Rulebook, world: World, playable: Playable, roller?: Roller): Decided {
  const deciding = new Deciding(rulebook, world, playable, roller)
  try {
    rulebook.command(playable.command.type).decide(deciding, playable.command)
  } catch (error) {
    if (!(error instanceof DiceNeeded)) throw error
    deciding.unrolled = true
  }
  return deciding
}

/** The id of whatever a dry run creates. No caller's id may hold a control character. */
export const dryRunId = '\u0001dry-run'

/**
 * Decides a command for a read, so that a forecast and the entry itself cannot disagree. Nothing is kept or rolled:
 * without typed dice, it stops once it has made its rule checks.
 */
export function dryRun(rulebook: Rulebook, world: World, given: Command): Decided & { command: Command } {
  const command = rulebook.command(given.type).creates ? { ...given, id: dryRunId } : { ...given }
  const playable = { command, rolled: [], revision: rulebook.revision, isNewInput: true }
  return Object.assign(decide(rulebook, world, playable), { command })
}

/** Refuses a read as its command would be refused. */
export function checkAllowed({ breaches, command }: Decided & { command: Command }): void {
  if (breaches.length > 0 && !command.override) throw ruleRefusal(breaches)
}
