import { dequal } from 'dequal/lite'
import { cloneDeep } from 'es-toolkit'
import { get, set } from 'es-toolkit/compat'
import type { Rulebook } from '../deciding/rulebook'
import type { Cells } from '../model/cells'
import type { Command } from '../model/commands'
import type { Entry, Respelling } from '../model/entries'
import type { World } from '../model/world'

/** Whose part a field names: the nearest `character` around it. */
function ownerAt(command: Command, path: readonly (string | number)[]): unknown {
  const holders = path.map((_, depth) => (depth === 0 ? command : get(command, path.slice(0, depth))))
  return holders.findLast((holder) => holder.character)?.character
}

/** `implied` is the owner of the parts that the command names without saying whose they are. */
function respeltOnce(rulebook: Rulebook, before: Command, respelling: Respelling, implied?: string): Command {
  const { owner, was, now, within } = respelling
  const type = rulebook.command(before.type)
  const spell = (name: string): string => (name.toLowerCase() === was.toLowerCase() ? now : name)
  const after = cloneDeep(before)
  for (const { isPart, value, path } of within ? [] : rulebook.mentionsIn(before))
    if (isPart && (ownerAt(before, path) ?? implied) === owner) set(after, path, spell(value))
  if (!type.respell) return after
  const concerned = [implied, type.subject?.(after), ...(type.involves?.(after) ?? [])]
  return concerned.includes(owner) ? type.respell(after, spell, respelling) : after
}

/** Whether a command, played on this table, names the part that is respelt. */
export function namesPart(
  rulebook: Rulebook,
  command: Command,
  respelling: Respelling,
  world: World,
): boolean {
  const implied = rulebook.command(command.type).partsOf?.(command, world)
  return !dequal(respeltOnce(rulebook, command, respelling, implied), command)
}

/** A command with each of the respellings that it follows made in turn. `namesPart` chose them, so this needs no table. */
export function respelt(rulebook: Rulebook, command: Command, respellings: readonly Respelling[]): Command {
  const { partsOf } = rulebook.command(command.type)
  return respellings.reduce(
    (before, respelling) => respeltOnce(rulebook, before, respelling, partsOf && respelling.owner),
    command,
  )
}

/** What a correction respells, from the subjects that its entry `found`, and the table that it left `before` and `after`. */
export function respellingsBy(
  rulebook: Rulebook,
  { number, revision }: Entry,
  found: Cells,
  before: World,
  after: World,
): Respelling[] {
  return after.current().flatMap((now) => {
    const was = before.any(now.id)
    const versions = was && { found: found.get(now.id)?.subject, was, now }
    const pairs = versions && rulebook.kindOf(now).respelt?.(versions, after, revision)
    return (pairs ?? []).map(([old, name, within]) => ({
      by: number,
      owner: now.id,
      was: old,
      now: name,
      ...(within && { within }),
    }))
  })
}
