import { expect, test } from 'vitest'
import { differences } from './alike'

const released = {
  id: 'ward',
  standing: 'live',
  detail: 'Forces 3, vulgar',
  needed: [
    ['Targets', 1],
    ['Potency', 3],
  ],
  switches: [{ key: 'mage', label: 'Mage rule set' }],
  rolls: [{ successes: 2 }],
}

test.each([
  { detail: 'Vulgar Forces 3' },
  { added: true },
  {
    needed: [
      ['Reach', 0],
      ['Victims', 1],
      ['Strength', 3],
    ],
  },
  {
    switches: [
      { key: 'newer', label: 'Newer' },
      { key: 'mage', label: 'Edition' },
    ],
  },
])('a release may answer %j', (change) => {
  expect(differences({ ...released, ...change }, released)).toEqual([])
})

test.each([
  { id: 'door' },
  { standing: 'undone' },
  { detail: undefined },
  {
    needed: [
      ['Targets', 1],
      ['Potency', 4],
    ],
  },
  { switches: [{ key: 'other', label: 'Mage rule set' }] },
  { rolls: [{ successes: 3 }] },
  { rolls: [{ successes: 2 }, { successes: 0 }] },
])('a release may not answer %j', (change) => {
  expect(differences({ ...released, ...change }, released)).toHaveLength(1)
})
