import type { Event } from '../model/events'
import type { Kind, Subject, Tables, World } from '../model/world'
import type { Telling, Told } from '../wording/telling'

/** A player who sends a command from her seat. Each refusal here has the code `seat`. */
export interface Sender {
  /** The players' table. A check may look at no other, or its refusal could give a secret away. */
  readonly world: World
  /** Refuses unless `isAllowed`. */
  only(isAllowed: unknown, message: string, field?: string): void
  /** Refuses unless each is one of her characters. */
  own(...ids: (string | undefined)[]): void
  /** Finds a subject, or refuses in the same words whether it is secret or does not exist. */
  see<S extends Subject>(kind: Kind<S>, id: string): S
  plays(id: string | undefined): boolean
}

/** An entry that names a character whose numbers are hidden, to be worded for the players. */
export interface Hearing {
  /** Without those characters. */
  telling: Telling
  /** With them, and all their numbers. */
  whole: Telling
}

/** What the players hear of a command, and whether one of them may send it. */
export interface CommandSight<C> {
  /**
   * What they hear of an entry that is not marked secret.
   * - `whole`: all of it. If it names a secret subject, they hear it without that subject and its free text, or not
   *   at all if it cannot be worded without them.
   * - `nothing`: it is always secret.
   * - a function: what it returns, such as the command without a private field. That is then treated as `whole` is.
   */
  hear: 'whole' | 'nothing' | ((command: C, tables: Tables) => C | undefined)
  /**
   * What they hear instead where it names a character whose numbers are hidden, or something of hers.
   * - `nothing`: only what it did to other characters, in plain words.
   * - `sentence`: how it came out, and its sentence as that reads without any events. That sentence must hold no number.
   * - `whole`: its own line, worded from the other characters' events.
   * - `others`: the same, but only if there are such events.
   * - a function: the line that it returns.
   */
  outline: 'nothing' | 'sentence' | 'whole' | 'others' | ((command: C, hearing: Hearing) => Told)
  /** False if only the Storyteller may. Otherwise it refuses, through `seat`, each call that this player may not make. */
  maySend: false | ((seat: Sender, command: C) => void)
  /**
   * True where how it comes out turns on hidden numbers. A player's preview and typed line then leave the outcome out,
   * or she could find those numbers by trying totals. `seen` is the players' table without them.
   */
  isBlind?(command: C, seen: World): boolean
  /** Refuses a typed line of a blind command where even its number of dice would tell those numbers. `world` has them. */
  checkBlind?(command: C, world: World): void
  /** The field that names who acts. A button under Open only guesses at that, so a seat's own character is put in. */
  actor?: keyof C & string
  /** For a command that replaces something of which a seat knows only a part, as an edit replaces a sheet's lists. */
  fromSeat?: {
    /** The command as it is stored, so that it leaves the secret parts alone. */
    stored(command: C, tables: Tables): C
    /** What it did to the players' table, worked out from that table alone. */
    seen(command: C, players: World): { command: C; events: Event[] } | undefined
  }
  /** For the form's Secret tick: what the players get even so. The call may be unfinished. */
  stillSeen?(call: Partial<C>): string | undefined
}
