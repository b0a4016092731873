import { expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { beginsWard, mage } from '../../../support/mages'
import { given } from '../../../support/table'

const party = [mage('ana', 'Ana', { traits: { Ocult: 2 } }), mage('ben', 'Ben', { traits: { Ocult: 1 } })]
const grants = (character: string, grantsTo?: string[]) =>
  beginsWard({
    character,
    grants: [{ on: 'Ocult', by: 2 }],
    grantsTo,
    duration: 1,
    roll: { dice: [9, 9, 9] },
  })
const rolls = (character: string, count: number) => ({
  type: 'dice.roll',
  game: 'mage',
  character,
  traits: ['Ocult'],
  dice: Array(count).fill(7),
})
const respellsAna = {
  type: 'entry.amend',
  entry: 1,
  changes: { sheet: { traits: { Ocult: null, Occult: 2 } } },
}

test.each([grants('ana'), grants('ben', ['ana'])])(
  'a bonus that $character grants to Ana follows her respelt trait',
  async (cast) => {
    const table = await given(...party, cast, rolls('ana', 4), respellsAna)
    expect((await table.line(4)).flags).toEqual([])
    expect((await audit(table.path)).findings).toEqual([])
  },
)

test('a bonus that she grants to another keeps his spelling', async () => {
  const table = await given(...party, grants('ana', ['ben']), rolls('ben', 3), respellsAna)
  expect((await table.line(4)).flags).toEqual([])
})
