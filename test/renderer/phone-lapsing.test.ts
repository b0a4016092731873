import { expect, test } from 'vitest'
import { computed, nextTick, ref, shallowRef } from 'vue'
import { closeWhenLapsed } from '@renderer/players/phone/lapsing'
import { blow, fight, rai, tiger } from '../support/battle'
import { given } from '../support/table'

const ask = { type: 'roll.ask', id: 'look', game: 'exalted', characters: ['tiger'], traits: ['Wits'] }
const defence = { type: 'attack.defend', attack: 'a' }
const answer = { type: 'dice.roll', asked: 'look', character: 'tiger' }
const freeRoll = { type: 'dice.roll', game: 'exalted', character: 'tiger', pool: 5 }

/** Tiger's phone with a form open. The attack on her is entry 6. */
async function phoneWith(form: object) {
  const campaign = await given(
    ...tiger,
    rai(),
    fight({ tiger: 9, rai: 5 }),
    ...blow('a', 'rai', 'tiger', 7),
    ask,
  )
  const table = shallowRef(await campaign.view({ type: 'table.show' }))
  const mine = computed(() => table.value.characters.filter(({ id, retired }) => id === 'tiger' && !retired))
  const play = { opened: shallowRef(), refusal: ref(''), outbox: { waiting: shallowRef(null) }, mine }
  closeWhenLapsed(play as any, () => table.value, [])
  play.opened.value = form
  async function meanwhile(call: object) {
    await campaign.play(call)
    table.value = await campaign.view({ type: 'table.show' })
    await nextTick()
  }
  return { ...play, meanwhile }
}

test.each([
  [defence, { type: 'entry.undo', entry: 6 }],
  [defence, { type: 'attack.drop', attack: 'a' }],
  [defence, { ...defence, decline: true }],
  [answer, { ...answer, successes: 1 }],
  [freeRoll, { type: 'character.retire', character: 'tiger' }],
])('the form for %j closes after %j, and says why', async (form, call) => {
  const { opened, refusal, meanwhile } = await phoneWith(form)
  await meanwhile(call)
  expect(opened.value).toBeUndefined()
  expect(refusal.value).toContain('moved on')
})

test.each([
  [defence, { ...answer, successes: 1 }],
  [freeRoll, { type: 'entry.undo', entry: 6 }],
])('the form for %j outlasts %j', async (form, call) => {
  const { opened, meanwhile } = await phoneWith(form)
  await meanwhile(call)
  expect(opened.value).toBe(form)
})

test('a form whose entry is on its way waits for the reply', async () => {
  const { opened, refusal, outbox, meanwhile } = await phoneWith(defence)
  outbox.waiting.value = { call: defence }
  await meanwhile(defence)
  expect([opened.value, refusal.value]).toEqual([defence, ''])
})
