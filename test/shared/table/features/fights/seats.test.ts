import { expect, test } from 'vitest'
import { plainText } from '@shared/ledger/wording/telling'
import { brawler, fightOf, guards, takes } from '../../../../support/fighters'
import { given } from '../../../../support/table'

const party = [brawler('ana', { player: 'Priya' }), brawler('ben', { player: 'Sam' })]
const codeOf = async (table, call: object) => (await table.send(call, 'Priya')).error?.code

test('a seat wounds only its own character, and heals only what the players see', async () => {
  const table = await given(...party, takes('ana', 2, 'lethal', { secret: true }))
  const heals = (levels: number) => ({ type: 'health.heal', character: 'ana', kind: 'lethal', levels })
  expect(await codeOf(table, takes('ben', 1, 'lethal'))).toBe('seat')
  expect(await codeOf(table, takes('ana', 1, 'lethal', { others: [{ character: 'ben' }] }))).toBe('seat')
  expect(await codeOf(table, takes('ana', 1, 'lethal'))).toBeUndefined()
  expect(await codeOf(table, heals(2))).toBe('seat')
  expect(await codeOf(table, heals(1))).toBeUndefined()
  expect((await table.show('ana')).health.lethal).toBe(2)
})

test('the players are told that a hidden enemy takes a new initiative, not that he joins again', async () => {
  const table = await given(...party, guards(), fightOf({ ana: 9, 'guard-1': 3 }))
  const told = async (character: string) => {
    const entry = await table.entry({ type: 'fight.join', fight: 'f', character, initiative: 5 })
    return plainText((await table.send({ type: 'entry.show', entry }, 'Priya')).view.line.sentence)
  }
  expect(await told('guard-1')).toBe('Guard 1 takes a new initiative.')
  expect(await told('guard-2')).toBe('Guard 2 joins the fight.')
})

test('a fight’s first line does not go on waiting for rolls that were asked', async () => {
  const table = await given(...party)
  const entry = await table.entry({ ...fightOf({ ana: 9 }), ask: ['ben'] })
  await table.play({ type: 'fight.join', fight: 'f', character: 'ben', die: 4 })
  expect((await table.line(entry)).outcome).toBeUndefined()
})

test('a seat ends only its own turn', async () => {
  const table = await given(...party, fightOf({ ana: 9, ben: 3 }))
  const next = { type: 'fight.next', fight: 'f' }
  expect(await codeOf(table, { type: 'fight.end', fight: 'f' })).toBe('seat')
  expect(await codeOf(table, next)).toBeUndefined()
  expect(await codeOf(table, next)).toBe('seat')
  expect((await table.show('f')).turn).toBe('ben')
})
