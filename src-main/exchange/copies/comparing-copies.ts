import { range } from 'es-toolkit'
import { Refusal } from '@shared/ledger/model/refusal'
import { picturesIn } from '@shared/table/base/pictures'
import type { Parting } from '@shared/table/readers/import/parting'
import type { Campaign } from '@main/campaign/campaign'
import { wordEntries } from '@main/campaign/queries/wording'
import type { Projector } from '@main/store/projections/projector'
import { Carrying, type Carried } from './carrying'
import type { OtherCopy } from './other-copy'

/** Which of the other copy's entries are wanted, by their numbers there. */
export interface Choice {
  /** All of them, unless given. */
  take?: readonly number[]
  /** Refuses unless this is still our newest entry, so that what was shown is what is written. */
  ifHead?: number
  window?: string
}

const mostOfOursListed = 200

function compare(
  campaign: Campaign,
  { timeline }: Projector,
  other: OtherCopy,
  { take, ifHead, window }: Choice,
): { parting: Parting; carried: Carried[] } {
  const { file, shared, entries } = other
  const { head } = timeline
  if (ifHead !== undefined && ifHead !== head)
    throw new Refusal('state', 'An entry was made meanwhile. Look at the list again.', 'ifHead')
  const unknown = take?.find((number) => number <= shared || number > shared + entries.length)
  if (unknown !== undefined) {
    const cause = unknown <= shared ? 'is in both copies' : `is not in “${file}”`
    throw new Refusal('state', `Entry ${unknown} ${cause}. Nothing was written.`, 'take')
  }
  const wanted = take && new Set(take)
  const at = campaign.environment.now().toISOString()
  const carrying = new Carrying(timeline, campaign.store.log, other, { at, window })
  const theirs = entries.map((entry) => carrying.consider(entry, wanted?.has(entry.line.entry) ?? true))
  const newest = range(Math.max(shared, head - mostOfOursListed) + 1, head + 1)
  const placeOf = (number: number): string => timeline.placeOf(number)
  newest.sort((one, another) => (placeOf(one) < placeOf(another) ? -1 : 1))
  const ours = wordEntries(timeline, newest, 'storyteller')
  const parting = { file, shared, sharedAt: timeline.entry(shared)?.at, head, ours, theirs }
  return { parting, carried: carrying.carried }
}

/** What bringing in the chosen entries would come to. It writes nothing. */
export function compareCopies(campaign: Campaign, other: OtherCopy, choice: Choice = {}): Promise<Parting> {
  return campaign.store.read((present) => compare(campaign, present, other, choice).parting)
}

/** Plays those of the chosen entries that fit after ours, in one transaction. */
export function bringIn(campaign: Campaign, other: OtherCopy, choice: Choice): Promise<Parting> {
  return campaign.write((present, append) => {
    const { parting, carried } = compare(campaign, present, other, choice)
    for (const { entry, rows } of carried) append(entry, rows)
    const named = picturesIn(JSON.stringify(carried.map(({ entry }) => entry.command)))
    for (const picture of other.pictures)
      if (named.includes(picture.digest)) campaign.store.addPicture(picture)
    const numbers = new Map(carried.map(({ entry }) => [entry.facts.from?.entry, entry.number]))
    const theirs = parting.theirs.map((listed) => {
      const number = numbers.get(listed.line.entry)
      const remark = [`Brought in as entry ${number}.`, listed.remark].filter(Boolean).join(' ')
      return number === undefined ? listed : { line: listed.line, fate: 'brought' as const, remark }
    })
    return { ...parting, theirs }
  })
}
