import { cloneDeep, isEqual, isPlainObject, mapValues, pick } from 'es-toolkit'
import { set } from 'es-toolkit/compat'
import { registry } from '@shared/contract'
import { mentionsIn } from '@shared/ledger/secrecy/mentions'
import { Chooser } from '../support/chooser'
import { newTable, type Table } from '../support/table'

const mentionsOf = (command) => mentionsIn(registry.rulebook.command(command.type).fields, command)

/** The same command, for another cast of characters. */
export function recast(command, prefix: string, flags = {}) {
  const copy = cloneDeep(command)
  for (const { kind, path, value } of mentionsOf(command)) if (kind === 'id') set(copy, path, prefix + value)
  const arrivals = { 'character.create': [copy], 'party.import': copy.add }[command.type] ?? []
  for (const arrival of arrivals) Object.assign(arrival, { npc: true, ...flags })
  return copy
}

/** An aid does not count, since a secret one is only left out of an entry that stays open. */
export const namesAnother = (command) =>
  mentionsOf(command).some(({ kind, value, isAid }) => kind === 'id' && !isAid && value !== command.id)

/** Each text that the rules will take with a word added: all of them, or failing that the ones that name nothing. */
export function reworded(command, word: string) {
  const texts = mentionsOf(command).filter(({ kind }) => kind === 'text')
  const free = texts.filter(({ path }) =>
    /^(name|effect|intention|text|next|label|reason|on|from)$/.test(path.join()),
  )
  return [texts, free, []].map((chosen) => {
    const copy = { ...cloneDeep(command), note: word, author: word }
    for (const { path, value } of chosen) set(copy, path, `${value} ${word}`)
    if (copy.sheet && command.type.startsWith('character'))
      Object.assign(copy.sheet, { about: word, privateNotes: word })
    return copy
  })
}

/** Every die is another face, and with `all` about every other number is one more. */
function renumbered(value, choose: Chooser, all: boolean, key = '') {
  if (Array.isArray(value)) return value.map((item) => renumbered(item, choose, all, key))
  if (isPlainObject(value))
    return mapValues(value, (inner, name) => renumbered(inner, choose, all, String(name)))
  if (typeof value !== 'number' || key === 'days') return value
  if (key === 'dice' || key === 'die') return value === 1 ? 2 : choose.int(1, value - 1)
  return all && choose.oneIn(2) ? value + 1 : value
}

export const withOtherNumbers = (command, choose: Chooser) => [
  renumbered(command, choose, true),
  renumbered(command, choose, false),
  command,
]

/** Two campaigns whose entries have the same numbers. Their dice agree only in the entries that are played alike. */
export class Twins {
  head = 0
  /** Every command that was sent to the first. */
  readonly commands: any[] = []
  tables: Table[] = []
  private dice = new Chooser(0)

  static async begin() {
    const twins = new Twins()
    const options = {
      checkpointInterval: 7,
      now: () => new Date('2026-03-14T20:00:00Z'),
      roller: (sides: number) => twins.dice.int(1, sides),
      newId: () => `new-${twins.head}`,
    }
    twins.tables = [await newTable(options), await newTable(options)]
    return twins
  }

  /** Both replies to the same call. */
  async alike(call, seat?: string) {
    const replies = []
    for (const table of this.tables) {
      this.dice = new Chooser(this.head)
      replies.push(await table.send(call, seat))
    }
    if (!call.preview && !call.type.startsWith('entry.')) this.commands.push(call)
    this.head = replies[0].entry ?? this.head
    return replies
  }

  /**
   * Plays in each twin the first of its variants that is accepted. The pair stands only if both were, and `isAlike`.
   * Otherwise it is undone, which the players must not notice either.
   */
  async apart(variants: any[][], isAlike: (entry: number) => unknown = () => true) {
    const replies = []
    for (const [index, table] of this.tables.entries()) {
      let reply
      for (const command of variants[index]) {
        this.dice = new Chooser(this.head + 1000 * index)
        if (!reply?.ok) reply = await table.send({ ...command, override: `Twin ${index}` })
      }
      replies.push(reply)
      if (!replies[0].ok) return false
    }
    if (!variants[0][0].type.startsWith('entry.')) this.commands.push(variants[0][0])
    const entry = ++this.head
    if (!replies[1].ok) await this.tables[1].play({ type: 'note.add', text: 'In its place', secret: true })
    else if ((await this.agreeOnTime(variants[0][0])) && (await isAlike(entry))) return this.keep(entry)
    await this.alike({ type: 'entry.undo', entry })
    return false
  }

  /**
   * Undoes an entry in both if it ended a hidden character's deed in only one, as a round's end does to a spell with few
   * motes. How a deed comes out is no secret.
   */
  async keep(entry: number) {
    const deeds = ({ pending }) =>
      pending.flatMap(({ list, character, key }) =>
        list === 'open' && character?.startsWith('v-') ? key : [],
      )
    if (await this.agree({ type: 'table.show' }, deeds)) return true
    await this.alike({ type: 'entry.undo', entry })
    return false
  }

  /** Whether the Storyteller's own replies to a read agree in what `part` takes of them. */
  async agree(call: object, part: (view: any) => unknown) {
    const [one, other] = await Promise.all(this.tables.map((table) => table.view(call)))
    return isEqual(part(one), part(other))
  }

  /** The date is no secret. A correction can move it for a while and leave today's alike, since a later roll waits for its day. */
  private async agreeOnTime({ type }) {
    const now = (view) => pick(view, ['date', 'day', 'story', 'scene', 'round'])
    const days = ({ lines }) => lines.map(({ day }) => day)
    return (
      (await this.agree({ type: 'show' }, now)) &&
      (!type.startsWith('entry.') || this.agree({ type: 'log.show', limit: 200 }, days))
    )
  }
}
