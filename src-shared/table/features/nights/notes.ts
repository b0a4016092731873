import { truncate } from 'es-toolkit/compat'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { id, whole, writtenText } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, title } from '@shared/ledger/wording/telling'
import type { Kind, World } from '@shared/ledger/model/world'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { characters } from '@shared/table/base/characters/characters'
import { callOf, type Appointment, type PendingItem } from '@shared/table/base/declaring/pending'
import { unmarked } from '@shared/table/base/links'
import { withSeenLinks } from '@shared/table/base/seen-links'

interface Note {
  kind: 'note'
  id: string
  text: string
  character?: string
  dueDay?: number
  closed: boolean
  /** The app worded it from her sheet or her items, so it is hidden with her numbers. */
  isOfSheet?: true
}

function statusOf({ closed, dueDay = Infinity }: Note, world: World): 'open' | 'due' | 'closed' {
  return closed ? 'closed' : dueDay <= today(world) ? 'due' : 'open'
}

export const notes: Kind<Note> = {
  name: 'note',
  owners: ({ character = nobody }) => [character],
  outline: {
    trimmed: (note, veiled) => (note.isOfSheet && veiled.has(note.character ?? nobody) ? undefined : note),
  },
  label: ({ text }) => truncate(unmarked(text), { length: 70, separator: ' ', omission: '…' }),
  // A note with no date waits for nothing, so it lives in the ledger alone.
  finished: ({ closed, dueDay }) => closed || dueDay === undefined,
  describeStatus: (note, world) => ({ open: 'Open', due: 'Due', closed: 'Closed' })[statusOf(note, world)],
  view: (note, world) => ({
    id: note.id,
    text: note.text,
    character: note.character,
    dueDay: note.dueDay,
    status: statusOf(note, world),
  }),
}

function asSeen<Written extends { text: string }>(written: Written, players: World): Written {
  const text = withSeenLinks(players, written.text)
  return text === written.text ? written : { ...written, text }
}

export const noteAdded = defineEvent<{ note: string; text: string; dueDay?: number }>(
  'note.added',
  (written, _, { players }) => asSeen(written, players),
  (world, { note, ...written }, character) =>
    world.put<Note>({
      kind: 'note',
      id: note,
      ...written,
      ...(character !== nobody && { character }),
      closed: false,
    }),
)

export const noteClosed = defineEvent<{ note: string }>('note.closed', 'whole', (world, { note }) =>
  world.update(notes, note, () => ({ closed: true })),
)

export const addNote = defineCommand({
  type: 'note.add',
  summary: 'Writes a note. With a day, it falls due then.',
  fields: {
    id: id.optional(),
    text: writtenText,
    character: id.optional(),
    dueDay: whole(0, Number.MAX_SAFE_INTEGER).optional(),
  },
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [command.character],
  players: {
    hear: (command, { players }) => asSeen(command, players),
    outline: 'whole',
    maySend: (seat, { character }) => seat.own(character),
  },
  decide(decision, { id, text, character, dueDay }) {
    if (character) decision.world.need(characters, character)
    decision.emit(
      noteAdded.of(character ?? nobody, { note: id, text, ...(dueDay !== undefined && { dueDay }) }),
    )
  },
  tell: ({ text, character, dueDay }, telling) => ({
    sentence: say`${character ? say`On ${telling.name(character)}` : 'Note'}: ${title(text)}`,
    outcome: dueDay === undefined ? undefined : { text: `Due ${dateOn(telling.after, dueDay).text}` },
  }),
})

export const closeNote = defineCommand({
  type: 'note.close',
  summary: 'Closes a note.',
  fields: { id },
  subject: (command) => command.id,
  players: { hear: 'whole', outline: 'nothing', maySend: false },
  decide(decision, { id }) {
    const { closed, character = nobody } = decision.world.need(notes, id)
    if (closed) throw new Refusal('state', 'That note is already closed.', 'id')
    decision.emit(noteClosed.of(character, { note: id }))
  },
  tell: ({ id }, telling) => ({ sentence: say`A note is closed: ${telling.title(id)}` }),
})

function described(note: Note, world: World): Pick<PendingItem, 'key' | 'title' | 'detail' | 'actions'> {
  const about = world.find(characters, note.character ?? nobody)?.name
  const due = note.dueDay === today(world) ? 'today' : dateOn(world, note.dueDay ?? 0).text
  return {
    key: `note:${note.id}`,
    title: notes.label(note),
    detail: `Note${about ? ` on ${about}` : ''} · due ${due}`,
    actions: [{ label: 'Close the note', call: callOf(closeNote, { id: note.id }) }],
  }
}

export function noteItems(world: World): PendingItem[] {
  return world.all(notes).map((note) => ({
    ...described(note, world),
    list: statusOf(note, world) === 'due' ? 'owed' : 'open',
    character: note.character,
  }))
}

export function noteAppointments(world: World): Appointment[] {
  return world
    .all(notes)
    .map((note) => ({ ...described(note, world), title: unmarked(note.text), day: note.dueDay ?? 0 }))
}
