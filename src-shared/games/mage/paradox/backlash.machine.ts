import { setup, type StateValueFrom } from 'xstate'

export type BacklashEvent = { type: 'owe' | 'offer' | 'delay' | 'sceneEnd' | 'roll' | 'waive' }

/** Where a mage stands with Paradox. `owe` is M20's trigger and `offer` is Revised's. */
export const backlashMachine = setup({
  types: {} as { context: object; events: BacklashEvent },
}).createMachine({
  id: 'backlash',
  context: {},
  initial: 'none',
  states: {
    none: { on: { owe: 'owed', offer: 'optional', roll: 'none' } },
    optional: { on: { owe: 'owed', roll: 'none', waive: 'none' } },
    owed: { on: { delay: 'delayed', roll: 'none', waive: 'none' } },
    delayed: { on: { owe: 'owed', sceneEnd: 'owed', roll: 'none', waive: 'none' } },
  },
})

export type Backlash = StateValueFrom<typeof backlashMachine>
