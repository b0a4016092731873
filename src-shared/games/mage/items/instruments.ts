import { z } from 'zod'
import type { Decision } from '@shared/ledger/deciding/decision'
import type { World } from '@shared/ledger/model/world'
import { signed } from '@shared/ledger/wording/words'
import type { Character } from '@shared/table/base/characters/characters'
import { defineItemKind } from '@shared/table/features/items/item-kinds'
import { checkUsable, items } from '@shared/table/features/items/items'
import { modifierKinds, modifierLine, type Modifier } from '../design/modifiers'

export const instrumentFields = {
  modifier: z
    .enum(modifierKinds.filter((kind) => modifierLine(kind).heading === 'Instruments'))
    .optional()
    .describe('Mage: an instrument’s line in the list of modifiers. `personalized` unless given.'),
}

export const instruments = defineItemKind('mage', {
  name: 'instrument',
  label: 'Instrument',
  heading: 'Instruments',
  fields: instrumentFields,
  figures: ({ modifier = 'personalized' }) => ({ modifier, value: modifierLine(modifier).values[0] ?? 0 }),
  describe: ({ modifier, value }) => ({
    about: modifierLine(modifier).label,
    does: `Cast difficulty ${signed(value)}`,
  }),
})

type Instrument = ReturnType<typeof instruments.of>[number]

export function asCastModifier({ id, fields, figures: { modifier: kind, value } }: Instrument): Modifier {
  return { kind, value, label: fields.name, item: id }
}

export function instrumentsOf(world: World, mage: string): { name: string; modifier: Modifier }[] {
  return instruments
    .of(world, mage)
    .map((item) => ({ name: item.fields.name, modifier: asCastModifier(item) }))
}

/** An item that is missing or not hers is labelled only "Instrument", because its name may have been a secret. */
function asItStands(world: World, mage: string, modifier: Modifier): Modifier {
  if (modifier.item === undefined) return modifier
  const item = world.find(items, modifier.item)
  if (!item || item.character !== mage || !instruments.is(item)) return { ...modifier, label: 'Instrument' }
  const own = asCastModifier(item)
  // Some lines have a range of values, of which the cast has chosen one.
  return modifierLine(item.figures.modifier).values.includes(modifier.value)
    ? { ...own, value: modifier.value }
    : own
}

/** The modifiers with each instrument's name and line read from its item, so that correcting that corrects the cast. */
export function withInstruments(world: World, mage: string, modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.map((modifier) => asItStands(world, mage, modifier))
}

export function checkInstruments(decision: Decision, mage: Character, modifiers: readonly Modifier[]): void {
  for (const id of modifiers.flatMap(({ item }) => item ?? [])) {
    const item = decision.world.find(items, id)
    if (item && !item.removed && instruments.is(item))
      checkUsable(decision, decision.world, item, mage, { field: 'modifiers' })
    else decision.breach(`no-instrument:${id}`, `${mage.name} does not have that instrument.`, 'modifiers')
  }
}
