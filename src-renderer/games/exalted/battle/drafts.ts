import { staticLabels, versusValues } from '@shared/games/exalted/battle/static-names'
import type { Versus } from '@shared/games/exalted/battle/versus'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf } from '@renderer/components/characters/lookup'
import { defineDraft } from '@renderer/drafts/definition'
import { nameOptions, type Option } from '@renderer/drafts/fields'
import { opponentsOf } from '@renderer/features/rolls/opposition/opposing'

export const styleOptions = [
  ['withering', 'Withering'],
  ['decisive', 'Decisive'],
] as const

export const rangeOptions = [
  ['close', 'Close range'],
  ['short', 'Short range'],
  ['medium', 'Medium range'],
  ['long', 'Long range'],
  ['extreme', 'Extreme range'],
] as const

export const valueOptions = versusValues.map((value) => [value, staticLabels[value]] as const)

/** The fields of a roll that Exalted's own controls write. */
export const battleRollFields = ['versus', 'offer', 'binding', 'style', 'range', 'defenceBonus']

export function targetOptions(table: TableView | undefined, roller?: string): Option<string>[] {
  return nameOptions(opponentsOf(table, 'exalted', roller))
}

/** A roll against this character. It keeps the value that was chosen, but not another's Intimacy. */
export function against(character: string | undefined, was?: Versus): Versus | undefined {
  return character ? { character, value: was?.value ?? 'resolve' } : undefined
}

/** Each of the target's Intimacies twice: against the roller, and on her side. Without any, there is no choice. */
export function intimacyOptions(table: TableView | undefined, versus?: Versus): Option<string>[] {
  if (versus?.value !== 'resolve') return []
  const options = (characterOf(table, versus.character)?.items ?? [])
    .filter(({ kind, active, id }) => kind === 'intimacy' && (active || id === versus.intimacy))
    .flatMap(({ id, name }): Option<string>[] => [
      [`+${id}`, `Resists with “${name}”`],
      [`-${id}`, `Swayed by “${name}”`],
    ])
  return options.length > 0 ? [['', 'No Intimacy'], ...options] : []
}

export function intimacyIn({ intimacy, supports }: Versus): string {
  return intimacy ? `${supports ? '-' : '+'}${intimacy}` : ''
}

export function withIntimacy({ character, value }: Versus, choice = ''): Versus {
  return {
    character,
    value,
    ...(choice && { intimacy: choice.slice(1) }),
    ...(choice[0] === '-' && { supports: true }),
  }
}

export const declineDraft = defineDraft({
  type: 'battle.decline',
  label: 'Skip an offered roll',
  submit: 'Skip it',
  who: 'character',
  follows: true,
  fields: [
    {
      key: 'offer',
      label: 'Goes without',
      control: 'select',
      options: () => [
        ['rout', 'A rout check'],
        ['shift', 'A second Join Battle'],
        ['return', 'The return to Initiative 3'],
      ],
    },
  ],
})
