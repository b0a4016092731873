import { once } from 'es-toolkit'
import { defineCommand, parseStored, type CommandType } from '@shared/ledger/deciding/command-types'
import { dicePool, id, name, whole } from '@shared/ledger/input/fields'
import { defineEvent } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { asName, say } from '@shared/ledger/wording/telling'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { checkActive } from '@shared/table/base/characters/characters'
import { createCharacter, sheetEditor } from '@shared/table/base/sheets/sheets'
import type { Game } from '@shared/table/base/game'
import { buildingSet } from '@shared/table/features/making/building'
import { noteAdded } from '@shared/table/features/nights/notes'
import { yearAndADay } from '../calendar'
import { sorcerers } from '../sheet'
import { spells } from '../spells/spells'
import { bindingMoved, needSummoned } from './binding'

const noteOf = (id: string): string => `${id}-service`

/** The note is worded and dated as this is folded, so that the event holds no name and no date. */
export const serviceBegun = defineEvent<{ note: string; days: number }>(
  'service.begun',
  'whole',
  (world, { note, days }, being) => {
    const text = `${sorcerers.need(world, being).name}’s service ends`
    noteAdded.evolve(world, { note, text, dueDay: today(world) + days }, being)
  },
)

const fields = {
  id: id.optional().describe('The new companion’s. The note is `ID-service`.'),
  spell: id,
  name: name.optional().describe('For a being that has no sheet yet.'),
  defaultPool: dicePool.optional().describe('With `name`: the dice of any roll that it makes by traits.'),
  being: id.optional().describe('In place of `name`: a character who has a sheet already.'),
  days: whole(0, 1_000_000)
    .default(yearAndADay)
    .describe('How long it serves. With 0 there is no term, and no note.'),
}

/** `game` is asked for late, because the game lists this command. */
export function bindBeing(game: () => Game): CommandType<'spell.bind', typeof fields> {
  const sheets = once(() => ({ create: createCharacter([game()]), edit: sheetEditor([game()]) }))
  return defineCommand({
    type: 'spell.bind',
    summary: 'Makes a summoned being its sorcerer’s companion, with a note for when its service ends.',
    fields,
    check({ name, being, defaultPool }) {
      if (being === undefined && name === undefined)
        throw new Refusal('input', 'Give the being a name, or choose one that has a sheet.', 'name')
      if (being !== undefined && (name ?? defaultPool) !== undefined)
        throw new Refusal('input', 'A being that has a sheet keeps its own name and dice.', 'being')
    },
    creates: true,
    claims: ({ id }) => [noteOf(id)],
    subject: ({ id, being }) => being ?? id,
    involves: ({ spell }) => [spell],
    players: { hear: 'whole', outline: 'sentence', maySend: false },
    decide(decision, { id, name, defaultPool, being, days, ...command }) {
      const spell = needSummoned(decision.world, command.spell, 'spell')
      const { create, edit } = sheets()
      const companionOf = spell.character
      if (spell.binding.stage === 'lost')
        decision.breach('binding-lost', `What “${spell.name}” summoned resisted its binding.`, 'spell')
      if (being === undefined) {
        const sheet = { circle: 'none', willpower: 5, companionOf, ...(defaultPool && { defaultPool }) }
        const { npc, hideNumbers } = sorcerers.need(decision.world, companionOf)
        const arrival = { type: create.type, id, name, game: game().name, npc, hideNumbers, sheet }
        create.decide(decision, parseStored(create, arrival, Infinity))
      } else {
        checkActive(decision, sorcerers.need(decision.world, being))
        edit(decision, being, { sheet: { companionOf } })
      }
      // The sorcerer's player now plays it, but its ratings are the Storyteller's to set.
      decision.emit(buildingSet.of(being ?? id, { beingBuilt: false }))
      decision.emit(bindingMoved.of(companionOf, { spell: spell.id, stage: 'bound' }))
      if (days > 0) decision.emit(serviceBegun.of(being ?? id, { note: noteOf(id), days }))
    },
    tell({ spell, name = '', being }, telling) {
      const { after } = telling
      const caster = after.find(spells, spell)?.character
      const days = telling.first(serviceBegun)?.data.days
      const servant = being ? telling.name(being) : asName(name)
      return {
        sentence: caster ? say`${telling.name(caster)} binds ${servant}.` : say`${servant} is bound.`,
        detail: days ? `Serves until ${dateOn(after, today(after) + days).text}` : undefined,
      }
    },
  })
}
