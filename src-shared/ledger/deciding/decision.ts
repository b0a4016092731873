import type { Command } from '../model/commands'
import { diceFields, type DiceSource, type Roller, type Thrown } from '../model/dice'
import type { Event } from '../model/events'
import { limits } from '../input/limits'
import { Refusal, type Breach } from '../model/refusal'
import type { Rulebook } from './rulebook'
import { WritableWorld, type World } from '../model/world'

/** A command with what the log knows about it. `rolled` lists the paths of the dice that the app rolled. */
export interface Playable {
  command: Command
  rolled: readonly string[]
  revision: number
}

class DiceNeeded extends Error {}

/** One command being decided. Each event takes effect in `world` as it is emitted. */
export class Decision {
  readonly world: WritableWorld
  readonly events: Event[] = []
  readonly breaches: Breach[] = []
  /** The rules revision to decide under. A fix that changes an outcome branches on it. */
  readonly revision: number
  /** True where the decision stopped at dice that it could not roll. */
  unrolled = false
  private readonly appRolled = new Set<object>()

  private constructor(
    private readonly rulebook: Rulebook,
    world: World,
    private readonly playable: Playable,
    private readonly roller?: Roller,
  ) {
    this.world = new WritableWorld(world)
    this.revision = playable.revision
    if (playable.rolled.length === 0) return
    for (const [path, { holder }] of diceFields(playable.command)) {
      if (playable.rolled.includes(path)) this.appRolled.add(holder)
    }
  }

  /** Throws an input or state refusal; rule breaches are collected. Dice that `roller` rolls are written into the command. */
  static decide(rulebook: Rulebook, world: World, playable: Playable, roller?: Roller): Decision {
    const decision = new Decision(rulebook, world, playable, roller)
    try {
      rulebook.command(playable.command.type).decide(decision, playable.command)
    } catch (error) {
      if (!(error instanceof DiceNeeded)) throw error
      decision.unrolled = true
    }
    return decision
  }

  /** The paths of the dice that the app rolled, now or when the command was first made. */
  get rolled(): string[] {
    if (this.appRolled.size === 0) return []
    return [...diceFields(this.playable.command)]
      .filter(([, { holder }]) => this.appRolled.has(holder))
      .map(([path]) => path)
  }

  emit(event: Event): void {
    this.rulebook.evolve(this.world, event)
    this.events.push(event)
    for (const reaction of this.rulebook.reactionsTo(event)) reaction.react(this, event.data, event.character)
  }

  /** Notes a broken rule. The decision must go on, and make sense, as if the Storyteller had allowed it. */
  breach(rule: string, message: string, field?: string): void {
    if (this.breaches.some((known) => known.rule === rule)) return
    this.breaches.push({ rule, message, ...(field ? { field } : {}) })
  }

  /** The ten-sided dice of `holder`, which is the command or a part of it. Typed faces all count, however many. */
  dice(holder: { dice?: number[] }, pool: number): Thrown {
    const wanted = Math.max(0, pool)
    if (!holder.dice && wanted > limits.dice) {
      throw new Refusal('input', `A pool of ${wanted} is past the limit of ${limits.dice} dice.`, 'dice')
    }
    holder.dice ??= this.roll(holder, wanted, 10)
    if (holder.dice.length !== wanted) {
      this.breach(
        'dice',
        `This roll takes ${wanted} ${wanted === 1 ? 'die' : 'dice'}, not ${holder.dice.length}.`,
        'dice',
      )
    }
    return { faces: holder.dice, source: this.sourceOf(holder) }
  }

  die(holder: { die?: number }, sides: number): { face: number; source: DiceSource } {
    holder.die ??= this.roll(holder, 1, sides)[0] as number
    return { face: holder.die, source: this.sourceOf(holder) }
  }

  private sourceOf(holder: object): DiceSource {
    return this.appRolled.has(holder) ? 'app' : 'typed'
  }

  private roll(holder: object, count: number, sides: number): number[] {
    const { roller } = this
    if (!roller) throw new DiceNeeded()
    this.appRolled.add(holder)
    return Array.from({ length: count }, () => roller(sides))
  }
}
