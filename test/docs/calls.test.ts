import { readFileSync } from 'node:fs'
import { kebabCase } from 'es-toolkit'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { registry, reads } from '@shared/contract'
import { correctionTypes } from '@shared/ledger/corrections/corrections'
import { envelope, handling, viewpoint } from '@shared/ledger/input/fields'
import { limits } from '@shared/ledger/input/limits'
import { sheetSchema } from '@shared/table/base/sheets/sheet-schemas'

const code = (value) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``
const figure = (value: number) => value.toLocaleString('en').replace('-', '−')

function typeOf(schema): string {
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf))].join(' or ')
  if (schema.enum || 'const' in schema) return (schema.enum ?? [schema.const]).map(code).join(', ')
  if (schema.type === 'array') return `list of ${typeOf(schema.items ?? {})}`
  if (schema.properties) return `{${Object.keys(schema.properties).map(code).join(', ')}}`
  if (schema.type !== 'integer')
    return { string: 'text', boolean: 'flag' }[schema.type] ?? schema.type ?? 'any'
  if (schema.maximum < limits.amount) return `${figure(schema.minimum)} to ${figure(schema.maximum)}`
  return schema.minimum >= 0 ? `${schema.minimum} or more` : 'whole number'
}

function fieldTable(shape: z.ZodRawShape) {
  const { properties = {}, required = [] } = z.toJSONSchema(z.object(shape), {
    io: 'input',
    unrepresentable: 'any',
  })
  const rows = Object.entries(properties).map(([name, schema]: [string, any]) => {
    const absent = required.includes(name) ? 'required' : 'default' in schema ? code(schema.default) : ''
    return `| ${code(name)} | ${typeOf(schema)} | ${absent} | ${schema.description ?? ''} |`
  })
  return rows.length > 0
    ? ['| Field | Takes | Default | Notes |', '| --- | --- | --- | --- |', ...rows, '']
    : []
}

const section = (title: string, calls) => [
  `## ${title}`,
  '',
  ...calls.flatMap(({ type, summary, fields }) => [
    `### ${code(type)}`,
    '',
    summary,
    '',
    ...fieldTable(fields),
  ]),
]

test('the call reference is what the schemas say (npm run docs rewrites it)', async () => {
  const ofGames = registry.games.flatMap((game) => [...game.commands, ...game.reads])
  const shared = (calls) => [...calls.values()].filter((call) => !ofGames.includes(call))
  const page = [
    '# Call reference',
    '',
    'Generated from the schemas by `npm run docs`. [Scripts](scripts.md) says how to send a call and read its reply.',
    '',
    ['A small bot', 'The table', 'Corrections', 'Reads', ...registry.games.map(({ title }) => title)]
      .map((title) => `[${title}](#${kebabCase(title)})`)
      .join(' · '),
    '',
    '## A small bot',
    '',
    'This is [examples/bot.js](../examples/bot.js), which takes [one-line entries](quick-entry.md). [Scripts](scripts.md#a-bot) shows it running.',
    '',
    '```js',
    readFileSync('examples/bot.js', 'utf8').trimEnd(),
    '```',
    '',
    '## Any command may carry',
    '',
    ...fieldTable({ ...envelope, ...handling }),
    '## Any read may carry',
    '',
    ...fieldTable(viewpoint),
    ...section('The table', shared(registry.rulebook.commands)),
    ...section('Corrections', [...correctionTypes.values()]),
    ...section('Reads', shared(reads)),
    ...registry.games.flatMap((game) =>
      section(game.title, [
        {
          type: 'sheet',
          summary: 'The fields of `sheet` in `character.create`.',
          fields: sheetSchema(game).shape,
        },
        ...game.commands,
        ...game.reads,
      ]),
    ),
  ]
  await expect(page.join('\n')).toMatchFileSnapshot('../../docs/calls.md')
})
