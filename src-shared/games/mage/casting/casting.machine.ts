import { assign, setup, type StateValueFrom } from 'xstate'

export interface CastingContext {
  successes: number
  needed: number
  rescued: boolean
}

export type CastingEvent =
  | { type: 'roll'; successes: number; botch: boolean }
  | { type: 'rescue' }
  | { type: 'end' }
  | { type: 'resist'; successes: number }
  | { type: 'spend' }

/** The life of one cast. It knows what may happen next; what that costs is decided around it. */
export const castingMachine = setup({
  types: {} as { context: CastingContext; events: CastingEvent; input: { needed: number } },
  actions: {
    takeOff: assign({ successes: ({ context }, by: number) => Math.max(0, context.successes - by) }),
  },
}).createMachine({
  id: 'casting',
  context: ({ input }) => ({ successes: 0, needed: input.needed, rescued: false }),
  initial: 'open',
  states: {
    open: {
      on: {
        roll: [
          {
            description: 'second botch',
            guard: ({ context, event }) => event.botch && context.rescued,
            target: 'botched',
          },
          { description: 'first botch', guard: ({ event }) => event.botch, target: 'botch-pending' },
          {
            description: 'enough',
            guard: ({ context, event }) => context.successes + event.successes >= context.needed,
            target: 'succeeded',
            actions: assign({ successes: ({ context, event }) => context.successes + event.successes }),
          },
          {
            description: 'still short',
            actions: assign({ successes: ({ context, event }) => context.successes + event.successes }),
          },
        ],
        resist: { actions: { type: 'takeOff', params: ({ event }) => event.successes } },
        end: 'failed',
      },
    },
    'botch-pending': {
      on: {
        rescue: {
          target: 'open',
          actions: assign({ rescued: true, successes: ({ context }) => Math.max(0, context.successes - 1) }),
        },
        end: 'botched',
      },
    },
    succeeded: {
      on: {
        resist: [
          {
            description: 'below what was needed',
            guard: ({ context, event }) => context.successes - event.successes < context.needed,
            target: 'resisted',
            actions: { type: 'takeOff', params: ({ event }) => event.successes },
          },
          { description: 'weakened', actions: { type: 'takeOff', params: ({ event }) => event.successes } },
        ],
        spend: 'succeeded',
      },
    },
    resisted: { type: 'final' },
    failed: { type: 'final' },
    botched: { type: 'final' },
  },
})

export type CastStatus = StateValueFrom<typeof castingMachine>
