import { expect, test } from 'vitest'
import { damageChosen } from '@shared/games/mage/design/choices'

test('direct damage is instant, and has at least one target', () => {
  expect(damageChosen({ duration: 2 }, true)).toEqual({ damage: true, duration: 0, targets: 1 })
  expect(damageChosen({ targets: 3 }, true).targets).toBe(3)
})
