import { mapKeys } from 'es-toolkit'
import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { count, id, name, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, title } from '@shared/ledger/wording/telling'
import { characters } from '../characters/characters'
import { describeSheetEdit } from '../sheets/edits'
import type { Parts } from '../feature'
import { experienceLabel } from '../pools/experience-pools'
import { buying } from './purchases'
import { isEmptied, seenEdit } from '../sheets/seen-sheets'
import { checkRaisedFrom, raisedFrom } from './raises'
import { respeltPatch } from '../sheets/respelt-sheets'
import { sheetFields } from '../sheets/sheet-schemas'

export function spendExperience(parts: Parts) {
  const { fields, claims, buy } = buying(parts)
  return defineCommand({
    type: 'xp.spend',
    summary: 'Spends experience on anything, and can raise the trait in the same entry.',
    fields: {
      id: id.optional(),
      character: id,
      amount: count,
      on: name,
      sheet: sheetFields.default({}).describe('A JSON merge patch on the sheet’s traits.'),
      ...fields,
      from: z
        .record(name, whole(0))
        .optional()
        .describe('Recorded by the app: the rating that each raised trait started from.'),
    },
    creates: true,
    claims,
    meant: { from: ({ character, sheet }) => [character, sheet] },
    respell: ({ from, ...command }, spell, respelling) => ({
      ...command,
      sheet: respeltPatch(command.sheet ?? {}, spell, respelling),
      ...(from && { from: respelling.within ? from : mapKeys(from, (_, trait) => spell(trait)) }),
    }),
    subject: (command) => command.character,
    players: {
      hear(command, tables) {
        const seen = seenEdit(command, command.character, tables)
        return isEmptied(command, seen) ? undefined : seen
      },
      outline: 'nothing',
      maySend: false,
    },
    decide(decision, command) {
      const { character } = command
      if (!command.id && Object.keys(fields).some((field) => field !== 'pool' && field in command))
        throw new Refusal(
          'input',
          'This entry is from an older release. Undo it, and spend the XP again.',
          'item',
        )
      const before = decision.world.need(characters, character)
      buy(decision, command)
      const after = decision.world.need(characters, character)
      const from = decision.meant(command, 'from', () => raisedFrom(before.sheet, after.sheet))
      checkRaisedFrom(decision, before, from)
    },
    tell({ character, amount, on, sheet, pool }, telling) {
      const edit = describeSheetEdit(sheet, telling.before.find(characters, character)?.sheet)
      return {
        sentence: say`${telling.name(character)} spends ${amount} ${experienceLabel(parts.games, pool)} on ${title(on)}.`,
        detail: edit === on ? undefined : edit,
      }
    },
  })
}
