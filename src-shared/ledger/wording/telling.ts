import type { DiceSource } from '../model/dice'
import { isEvent, type Event, type EventType } from '../model/events'
import { total, type Sum } from '../model/sum'
import type { Kind, Subject, World } from '../model/world'

/** A run of words. A name is set in bold, a title in italics and a debt in red. */
export type Phrase = string | { style: 'name' | 'title' | 'debt'; text: string }

export type DieMark = 'hit' | 'miss' | 'one' | 'cancelled' | 'doubled' | 'plain'

export interface ShownRoll {
  dice: { face: number; mark: DieMark }[]
  /** Faces that were rolled again, and count for nothing. */
  replaced?: number[]
  /** 10 unless given. */
  sides?: number
  source: DiceSource
  /** What it was rolled against: "at 7". */
  against?: string
  /** What it came to: "2 successes". */
  reading?: string
}

export const outcomes = ['succeeded', 'failed', 'botched', 'open'] as const

export interface Outcome {
  text: string
  /** What the History screen files it under. */
  result?: (typeof outcomes)[number]
  tally?: Tally
}

const results = { succeeded: 'Succeeded', failed: 'Failed', botched: 'Botched', open: 'Under way' }

/** How it came out, without by how much. */
export function bareOutcome(outcome?: Outcome): Outcome | undefined {
  return outcome?.result && { text: results[outcome.result], result: outcome.result }
}

export interface Tally {
  made: number
  of: number
}

/** Something that is under way, and has come so far. */
export function soFar(made: number, of: number): Outcome {
  return { text: `${made} of ${of}`, result: 'open', tally: { made, of } }
}

export interface ShownSum {
  label: string
  terms: Sum
  /** Text where the total is not plain addition, or not a plain number. */
  total: number | string
  aside?: string
  debt?: boolean
}

export function shownSum(label: string, terms: Sum, rest?: Partial<ShownSum>): ShownSum {
  return { label, terms, total: total(terms), ...rest }
}

/** An entry in words. Pool changes are added to it afterwards, from its events. */
export interface Told {
  sentence: Phrase[]
  detail?: string
  rolls?: ShownRoll[]
  outcome?: Outcome
  sums?: ShownSum[]
  /** On the Table screen a divider is a heading, and a quiet entry takes no row. History lists both. */
  layout?: 'divider' | 'quiet'
}

/** What an entry is worded from: its events, and the world on either side of them. */
export class Telling {
  constructor(
    readonly before: World,
    readonly after: World,
    readonly events: readonly Event[],
    /** What a subject is called, even one whose first entry is undone. */
    readonly label: (id: string) => string,
  ) {}

  name(id: string): Phrase {
    return asName(this.label(id))
  }

  title(id: string): Phrase {
    return title(this.label(id))
  }

  /** A subject as the entry left it. An undone or orphaned entry has no events, and so left nothing. */
  asLeft<S extends Subject>(kind: Kind<S>, id: string): S | undefined {
    return this.events.length > 0 ? this.after.find(kind, id) : undefined
  }

  first<Data>(type: EventType<Data>): Event<Data> | undefined {
    return this.events.find((event) => isEvent(event, type))
  }

  every<Data>(type: EventType<Data>): Event<Data>[] {
    return this.events.filter((event) => isEvent(event, type))
  }
}

export function asName(text: string): Phrase {
  return { style: 'name', text }
}

export function title(text: string): Phrase {
  return { style: 'title', text }
}

export function debt(text: string): Phrase {
  return { style: 'debt', text }
}

/** Builds a sentence: say`${telling.name(id)} casts ${title(effect)}.` */
export function say(words: TemplateStringsArray, ...parts: (Phrase | Phrase[] | number)[]): Phrase[] {
  const phrases: Phrase[] = []
  words.forEach((run, index) => {
    const part = parts[index] ?? []
    if (run) phrases.push(run)
    if (Array.isArray(part)) phrases.push(...part)
    else phrases.push(typeof part === 'number' ? String(part) : part)
  })
  return phrases
}

export function plainText(sentence: readonly Phrase[]): string {
  return sentence.map((phrase) => (typeof phrase === 'string' ? phrase : phrase.text)).join('')
}
