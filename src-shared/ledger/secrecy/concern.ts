import { cloneDeep, difference, omit, partition } from 'es-toolkit'
import { unset } from 'es-toolkit/compat'
import type { CommandType } from '../deciding/command-types'
import type { Rulebook } from '../deciding/rulebook'
import type { Command } from '../model/commands'
import { nobody, type Subject, type Tables, type World } from '../model/world'
import { isListItem, mentionsIn, without, type Mention } from './mentions'
import { asHeard, isSame } from './private-parts'

/** What a command names, sorted by whether the players can see it. */
export interface Concern {
  /** The ids of the secret subjects, and of the characters whose part in the entry is secret. */
  secret: ReadonlySet<string>
  /** The ids that it names of subjects which the players can see, other than those in `secret`. */
  open: readonly string[]
  /** The ids that it names of subjects which the players do not have at all. */
  hidden: ReadonlySet<string>
  /** The command as the players may hear it. There is none where it cannot be worded without a secret. */
  command?: Command
  /** True where `command` lacks nothing that its sender wrote. */
  isWhole?: boolean
  /** The free text that is left out of `command`. */
  withheld: readonly string[]
}

const inLowerCase = (text: string): string => text.toLowerCase()

/** Whether a command names something on an open subject that only the Storyteller's copy has, such as a counter. */
function namesSecretPart(rulebook: Rulebook, tables: Tables, id: string, mentions: Mention[]): boolean {
  const [truth, seen] = [tables.storyteller.any(id), tables.players.any(id)]
  if (!truth || !seen || truth === seen) return false
  const kind = rulebook.kindOf(truth)
  const known = kind.parts?.(seen).map(inLowerCase) ?? []
  const unknown =
    kind
      .parts?.(truth)
      .map(inLowerCase)
      .filter((part) => !known.includes(part)) ?? []
  return mentions.some(({ kind, value }) => kind !== 'id' && unknown.includes(inLowerCase(value)))
}

function ownersOf(rulebook: Rulebook, subject: Subject | undefined): string[] {
  const owners = subject ? rulebook.kindOf(subject).owners(subject, () => []) : []
  return owners.filter((id) => id !== nobody)
}

/** A command without its note and its optional texts, any of which could mention a secret. */
export function withoutFreeText(
  type: CommandType,
  command: Command,
): { command: Command; withheld: string[] } {
  const texts = mentionsIn(type.fields, command).filter(
    ({ kind, isOptional }) => kind === 'text' && isOptional,
  )
  const bare = cloneDeep(omit(command, ['note'])) as Command
  for (const { path } of texts) unset(bare, path)
  return { command: bare, withheld: texts.map(({ value }) => value) }
}

/**
 * The ids that an entry names but that do not exist, because the entry that made them is undone. Each is treated as
 * secret, since it may have been.
 */
export function lostIds(rulebook: Rulebook, after: World, command: Command, mentions: Mention[]): string[] {
  const absent = mentions
    .filter(({ kind, value }) => kind === 'id' && !after.any(value))
    .map(({ value }) => value)
  return absent.length > 0
    ? difference(absent, [command.id, ...rulebook.claimedBy(command)] as string[])
    : absent
}

/** What is known of a command that is in the timeline. */
export interface Written {
  mentions: Mention[]
  /** True if a player sent it. Her texts are never withheld: hiding one would tell her that she had guessed a secret. */
  byPlayer?: boolean
  /** See `lostIds`. */
  lost?: readonly string[]
  /** The secret subjects that the entry makes known. */
  revealed?: readonly string[]
}

/**
 * Sorts what a command names into secret and open, and works out what the players may hear of it. `tables` are as they
 * stood before the entry.
 */
export function concernOf(
  rulebook: Rulebook,
  tables: Tables,
  whole: Command,
  { mentions: all, byPlayer, lost = [], revealed = [] }: Written = { mentions: rulebook.mentionsIn(whole) },
): Concern {
  const type = rulebook.command(whole.type)
  // A text can hold an id too, as a cast's target does.
  const isHidden = ({ kind, value }: Mention): boolean =>
    kind !== 'data' &&
    !revealed.includes(value) &&
    (tables.storyteller.isSecret(value) || lost.includes(value))
  const telling = (found: Mention[]): Mention[] =>
    byPlayer ? found.filter(({ kind }) => kind === 'id') : found
  const written = telling(all)
  const hidden = new Set(written.filter(isHidden).map(({ value }) => value))
  const heard = asHeard(rulebook, whole, tables)
  // A secret aid is simply dropped, unless the command also needs it elsewhere, as with a caster among her own patients.
  const [aids, others] = partition(written.filter(isHidden), ({ isAid }) => isAid === true)
  const secretAids = aids.map(({ value }) => value).filter((id) => !others.some(({ value }) => value === id))
  const asSeen = heard && secretAids.length > 0 ? without(heard, new Set(secretAids)) : heard
  if (!asSeen) return { secret: new Set(written.map(({ value }) => value)), open: [], hidden, withheld: [] }
  const records = Object.keys(type.meant ?? {})
  const isWhole = asSeen === whole || isSame(omit(asSeen, records), omit(whole, records))
  // The entry's note could mention the private part, so it is dropped too.
  const command = isWhole ? asSeen : (omit(asSeen, ['note']) as Command)

  const mentions = command === whole ? written : telling(rulebook.mentionsIn(command))
  const unseen = mentions.filter(({ kind, value }) => kind !== 'data' && hidden.has(value))
  const seen = mentions.filter(({ kind, value }) => kind === 'id' && tables.players.any(value))
  const owners = seen.filter(({ value }) => namesSecretPart(rulebook, tables, value, mentions))
  const secret = new Set([
    ...unseen.flatMap(({ value }) => [value, ...ownersOf(rulebook, tables.storyteller.any(value))]),
    ...owners.map(({ value }) => value),
  ])
  const open = seen.map(({ value }) => value).filter((id) => !secret.has(id))
  if (secret.size === 0) return { secret, open, hidden, command, isWhole, withheld: [] }

  const isTellable = mentions.every((mention) =>
    secret.has(mention.value)
      ? isListItem(mention)
      : mention.kind === 'id' || mention.isOptional || isListItem(mention),
  )
  if (!isTellable)
    return {
      secret,
      open,
      hidden,
      withheld: mentions.flatMap(({ kind, value }) => (kind === 'id' ? [] : value)),
    }
  return { secret, open, hidden, ...withoutFreeText(type, without(command, secret)) }
}
