import { yearAndADay } from '@shared/games/exalted/calendar'
import type { ItemView } from '@shared/table/features/items/item-view'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { defineDraft } from '@renderer/drafts/definition'
import type { Draft } from '@renderer/drafts/draft'
import { characterOf } from '@renderer/components/characters/lookup'
import { pendingField, type FormScope, type Option } from '@renderer/drafts/fields'
import { itemsFor } from '@renderer/features/items/lookup'
import { aidNames } from '../rolls/roll-draft'
import { hasSorcery, sorcerersAt } from '../sorcerers'

function casterOf(table: TableView, spell?: string): string | undefined {
  return table.pending.find(({ key }) => key === `spell:${spell}`)?.character
}

/** The caster herself is the least likely to oppose her spell, so a form starts on somebody else, or on nobody. */
function opponentOf(table: TableView, spell?: string, likeliest?: CharacterView): string | undefined {
  const caster = casterOf(table, spell)
  const candidates = [likeliest, ...sorcerersAt(table)]
  return candidates.find((one) => one && one.id !== caster && !one.retired)?.id
}

/** What every roll for or against a spell shares. A Charm's dice and tricks are bought for one roll. */
const rolled = { fleeting: aidNames }

export const spellDraft = defineDraft({
  ...rolled,
  type: 'spell.begin',
  label: 'Begin a spell',
  submit: 'Shape',
  who: 'character',
  offered: (_, actor) => !actor || hasSorcery(actor),
  blank: () => ({ name: '', roll: {} }),
  // This is the spell's cost, not a point spent on its roll.
  lasting: ['willpower'],
})

export const shapingDraft = defineDraft({
  ...rolled,
  type: 'spell.shape',
  label: 'Shape a spell',
  submit: 'Shape',
  follows: true,
})

/** The rituals that bank motes for whoever is shaping the spell. */
function banksFor({ table, draft }: FormScope<Draft<'spell.gather'>>): ItemView[] {
  const caster = characterOf(table, casterOf(table, draft.spell))
  return itemsFor(table, caster).filter(
    ({ id, kind, store, active }) => kind === 'ritual' && store && (active || id === draft.from),
  )
}

export const gatherDraft = defineDraft({
  type: 'spell.gather',
  label: 'Add motes from a shaping ritual',
  submit: 'Add',
  follows: true,
  blank: () => ({ motes: 1 }),
  fields: [
    { ...pendingField('spell', 'Spell'), storytellers: true },
    {
      key: 'from',
      label: 'From',
      control: 'select',
      none: 'No store',
      when: (scope) => banksFor(scope).length > 0,
      options: (scope) => banksFor(scope).map(({ id, name, holds }) => [id, `${name} (${holds})`]),
    },
    { key: 'motes', label: 'Motes', control: 'number', min: 1 },
    {
      key: 'label',
      label: 'Shaping ritual',
      control: 'text',
      storytellers: true,
      when: ({ draft }) => !draft.from,
    },
  ],
})

function beingOptions({ table, draft }: FormScope<Draft<'spell.bind'>>): Option[] {
  return table.characters
    .filter(
      ({ game, id, npc, retired, group }) =>
        id === draft.being || (game === 'exalted' && npc && !retired && !group),
    )
    .map(({ id, name }) => [id, name])
}

export const bindDraft = defineDraft({
  type: 'spell.bind',
  label: 'Bind a summoned being',
  submit: 'Bind',
  follows: true,
  blank: () => ({ days: yearAndADay, defaultPool: 5 }),
  call: ({ being }) => (being ? { name: undefined, defaultPool: undefined } : {}),
  fields: [
    { key: 'name', label: 'Name', control: 'text', when: ({ draft }) => !draft.being },
    {
      key: 'defaultPool',
      label: 'Dice',
      control: 'number',
      min: 1,
      hint: 'For any roll, until its sheet says more.',
      when: ({ draft }) => !draft.being,
    },
    {
      key: 'being',
      label: 'Sheet',
      control: 'select',
      none: 'A new one',
      when: (scope) => beingOptions(scope).length > 0,
      options: beingOptions,
    },
    {
      key: 'days',
      label: 'Days of service',
      control: 'number',
      hint: `A note falls due then. ${yearAndADay} is a year and a day, and 0 sets no term.`,
    },
  ],
})

export const counterDraft = defineDraft({
  ...rolled,
  type: 'spell.counter',
  label: 'Counter a spell',
  submit: 'Counter',
  who: 'by',
  blank: ({ table, call, character }) => ({ by: opponentOf(table, call.spell, character) }),
})

export const distortionDraft = defineDraft({
  ...rolled,
  type: 'distortion.begin',
  label: 'Distort a spell',
  submit: 'Distort',
  who: 'character',
  blank: ({ table, call, character }) => ({ character: opponentOf(table, call.spell, character), roll: {} }),
})

export const distortionRollDraft = defineDraft({
  ...rolled,
  type: 'distortion.roll',
  label: 'Roll for a distortion',
  submit: 'Roll',
  follows: true,
})
