import type { Command } from '../model/commands'
import type { CommandType } from './command-types'
import type { Event, EventType } from '../model/events'
import type { Reaction } from './reactions'
import { Refusal } from '../model/refusal'
import { validate, type RawCall } from '../input/validation'
import type { WritableWorld, Kind, Subject } from '../model/world'

/** What the table, or one game, adds to the rulebook. */
export interface RuleModule {
  commands: readonly CommandType[]
  events: readonly EventType[]
  kinds: readonly Kind[]
  reactions: readonly Reaction[]
}

/** All that the ledger knows of any game. */
export class Rulebook {
  readonly commands: ReadonlyMap<string, CommandType>
  readonly events: ReadonlyMap<string, EventType>
  private readonly kinds: ReadonlyMap<string, Kind>
  private readonly reactions: ReadonlyMap<string, Reaction[]>

  constructor(
    readonly revision: number,
    modules: readonly RuleModule[],
  ) {
    this.commands = indexed(
      modules.flatMap((module) => module.commands),
      (command) => command.type,
    )
    this.events = indexed(
      modules.flatMap((module) => module.events),
      (event) => event.type,
    )
    this.kinds = indexed(
      modules.flatMap((module) => module.kinds),
      (kind) => kind.name,
    )
    this.reactions = Map.groupBy(
      modules.flatMap((module) => module.reactions),
      (reaction) => reaction.to,
    )
  }

  command(type: string): CommandType {
    const command = this.commands.get(type)
    if (!command) throw new Refusal('input', `There is no call of the type “${type.slice(0, 60)}”.`, 'type')
    return command
  }

  parse(call: RawCall): Command {
    return validate(this.command(call.type).schema, call)
  }

  kindOf(subject: Subject): Kind {
    const kind = this.kinds.get(subject.kind)
    if (!kind) throw new Error(`The rulebook lists no kind “${subject.kind}”.`)
    return kind
  }

  /** The ids that an entry takes for good. */
  claimedBy(command: Command): string[] {
    const type = this.commands.get(command.type)
    return type?.creates ? [command.id as string] : (type?.claims?.(command) ?? [])
  }

  /** The ids that an entry is about. */
  about(command: Command): string[] {
    const type = this.commands.get(command.type)
    return [type?.subject?.(command), ...(type?.involves?.(command) ?? [])].filter((id) => id !== undefined)
  }

  sidesOf(command: Command): number {
    return this.commands.get(command.type)?.sides?.(command) ?? 10
  }

  evolve(world: WritableWorld, event: Event): void {
    const type = this.events.get(event.type)
    if (type?.version !== event.version) {
      throw new Refusal(
        'storage',
        `This version of Spell Ledger does not know the event ${event.type} ${event.version}.`,
      )
    }
    type.evolve(world, event.data, event.character)
  }

  asSeen(event: Event, players: WritableWorld, storyteller: WritableWorld): Event | undefined {
    const type = this.events.get(event.type)
    if (!type?.asSeen) return event
    const data = type.asSeen(event.data, event.character, players, storyteller)
    return data === undefined ? undefined : { ...event, data }
  }

  reactionsTo(event: Event): readonly Reaction[] {
    return this.reactions.get(event.type) ?? []
  }
}

function indexed<Item>(items: Item[], nameOf: (item: Item) => string): Map<string, Item> {
  const index = new Map<string, Item>()
  for (const item of items) {
    if (index.has(nameOf(item))) throw new Error(`The rulebook defines “${nameOf(item)}” twice.`)
    index.set(nameOf(item), item)
  }
  return index
}
