import { describe, expect, test } from 'vitest'
import { createSSRApp, effectScope, h, nextTick, ref } from 'vue'
import { renderToString } from 'vue/server-renderer'
import { Drafts, draftsKey } from '@renderer/drafts/drafts'
import { characterIn } from '@renderer/drafts/fields'
import { isWrittenOn } from '@renderer/drafts/pages'
import { areReadsCurrent, useReply } from '@renderer/drafts/reads'
import { provideActing, useRollOptions } from '@renderer/drafts/roll-options'
import { countedPool } from '@renderer/features/rolls/drafts'
import { drafts } from '@renderer/forms/registry'
import FieldTiles from '@renderer/players/phone/forms/FieldTiles.vue'
import { nextStep } from '@renderer/screens/table/composer/pages'
import { Shelf } from '@renderer/screens/table/composer/shelf'
import { guards } from '../support/attacks'
import { ana, mage } from '../support/mages'
import { given } from '../support/table'

const bo = mage('bo', 'Bo')
const tableAfter = async (...calls: object[]) => (await given(...calls)).view({ type: 'table.show' })

describe('typed faces', () => {
  const bare = { type: 'dice.roll', game: 'mage', character: 'ana' } as const

  test('count no pool that the sheet gives, and leave the usual one when they are deleted', async () => {
    const table = await tableAfter(ana)
    expect(countedPool(table, { ...bare, asked: 'look', dice: [9] })).toBeUndefined()
    expect(countedPool(table, { ...bare, traits: ['Arete'], dice: [9] })).toBeUndefined()
    expect(countedPool(table, { ...bare, dice: [9, 10, 2] })).toBe(3)
    expect(countedPool(table, { ...bare, dice: [9, 10, 2] }, 1)).toBe(2)
    expect(countedPool(table, bare)).toBe(5)
  })

  test.each([
    [[10, 4], 1],
    [[7, 4, 10, 8], 3],
    [[10, 10, 3, 10, 5], 2],
  ])('%j finish a roll where 10s roll again', async (dice, pool) => {
    const table = await given(ana, { type: 'rules.set', rules: { mageTens: 'again' } })
    expect(countedPool(await table.view({ type: 'table.show' }), { ...bare, dice })).toBe(pool)
    await table.play({ ...bare, pool, dice })
  })
})

describe('a form that closes', () => {
  test.each([
    [{ type: 'dice.roll' }, { willpower: true, dice: [9, 9], stunt: 2, label: 'Leap' }, { label: 'Leap' }],
    [{ type: 'dice.roll' }, { successes: 0, botch: true }, {}],
    [{ type: 'health.harm' }, { levels: 3, soak: { dice: [7, 2] } }, { levels: 3, soak: {} }],
    [{ type: 'effect.enter' }, { successes: 4 }, { successes: 4 }],
    [{ type: 'character.edit' }, { sheet: { willpower: 7 } }, { sheet: { willpower: 7 } }],
  ])('%j with %j keeps %j', async (call: any, typed, kept) => {
    const page = drafts.open(await tableAfter(ana), call, 'ana')
    Object.assign(page.draft, typed)
    drafts.close(page)
    expect(page.draft).toEqual({ ...page.blank, ...kept })
  })

  test('the end of the scene closes one that was left open', async () => {
    const page = drafts.open(await tableAfter(ana), { type: 'dice.roll' }, 'ana')
    Object.assign(page.draft, { willpower: true, dice: [9] })
    drafts.follow(await tableAfter(ana, bo), page)
    expect(isWrittenOn(page)).toBe(true)
    drafts.follow(await tableAfter(ana, { type: 'scene.end' }), page)
    expect(isWrittenOn(page)).toBe(false)
  })
})

test('a page that is put aside waits for its own character', async () => {
  const [table, shelf] = [await tableAfter(ana, bo), new Shelf()]
  const blankOf = (who: string) => drafts.open(table, { type: 'cast.begin' }, who)
  const page = blankOf('ana')
  Object.assign(page.draft, { effect: 'Bolt' })
  shelf.put(table, page)
  expect(shelf.take(table, blankOf('bo'))).toBeUndefined()
  expect(shelf.take(table, blankOf('ana'))).toBe(page)
  expect(shelf.take(table, blankOf('ana'))).toBeUndefined()
})

test('a defence that is answered on a phone leads the composer to the damage, and an attack that is dropped nowhere', async () => {
  const swing = {
    type: 'attack.begin',
    id: 'a',
    character: 'guard-1',
    defender: 'ana',
    dice: [9, 9, 9, 2, 2],
  }
  const before = await tableAfter(ana, guards(), swing)
  const page = drafts.open(before, { type: 'attack.defend', attack: 'a' })
  const after = async (call: object) => nextStep(await tableAfter(ana, guards(), swing, call), before, page)
  expect(await after({ type: 'attack.defend', attack: 'a', decline: true })).toEqual({
    type: 'attack.damage',
    attack: 'a',
  })
  expect(await after({ type: 'attack.drop', attack: 'a' })).toBeUndefined()
})

test('a reply to an earlier call is known to be stale until the app answers', async () => {
  const [dice, changes, isReachable] = [ref([1]), ref(1), ref(true)]
  const read = async (call: any): Promise<any> =>
    isReachable.value ? { ok: true, view: call.dice } : undefined
  const scope = effectScope()
  const { reply } = scope.run(() =>
    useReply(() => ({ type: 'roll.plan', dice: dice.value }), { changes: () => changes.value, read }),
  )
  await expect.poll(() => areReadsCurrent.value).toBe(true)

  isReachable.value = false
  dice.value = [1, 9, 9, 9, 10]
  await nextTick()
  expect([reply.value, areReadsCurrent.value]).toEqual([{ ok: true, view: [1] }, false])

  isReachable.value = true
  changes.value++
  await expect.poll(() => areReadsCurrent.value).toBe(true)
  expect(reply.value).toEqual({ ok: true, view: dice.value })
  scope.stop()
})

describe('a feature', () => {
  const omen = {
    name: 'omens',
    forms: [
      {
        type: 'dice.roll',
        label: 'Read an omen',
        submit: 'Read',
        blank: () => ({ bonusDice: 0 }),
        scene: { of: ({ table }) => table.campaign.day, follow: (_, day) => ({ label: `Day ${day}` }) },
        fleeting: ['bonusDice'],
        call: ({ label }) => ({ label: label.toUpperCase() }),
      },
    ],
    rollOptions: [
      {
        key: 'lucky',
        label: 'Lucky charm',
        control: 'flag',
        when: (scope) => characterIn(scope)?.name === 'Ana',
      },
    ],
  }
  const own = new Drafts([], [omen as any])

  test('follows only what changes in the scene, and has the last word on its call', async () => {
    const page = own.open(await tableAfter(ana), { type: 'dice.roll' })
    expect(own.callOf(page.draft)).toMatchObject({ label: 'DAY 0' })
    Object.assign(page.draft, { label: 'Mine', bonusDice: 2, lucky: true })
    own.follow(await tableAfter(ana, bo), page)
    own.close(page)
    expect(page.draft).toEqual({ type: 'dice.roll', label: 'Mine', bonusDice: 0 })
    own.follow(await tableAfter(ana, { type: 'time.advance', days: 2 }), page)
    expect(page.draft).toMatchObject({ label: 'Day 2' })
  })

  test('adds its options to a roll within any command, for those who can use them', async () => {
    const table = await tableAfter(ana, bo)
    const Pad = {
      setup() {
        const rows = useRollOptions(
          () => table,
          () => ({}),
          () => [],
        )
        return () => h(FieldTiles, { modelValue: {}, rows: rows.value })
      },
    }
    const drawnFor = (character: string) => {
      const setup = () => (provideActing(() => ({ type: 'cast.begin', character })), () => h(Pad))
      return renderToString(createSSRApp({ setup }).provide(draftsKey, own))
    }
    expect(await drawnFor('ana')).toContain('Lucky charm')
    expect(await drawnFor('bo')).not.toContain('Lucky charm')
  })
})
