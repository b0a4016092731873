import { assign, setup, type StateValueFrom } from 'xstate'

export type EffectEvent =
  | { type: 'hold' }
  | { type: 'expire' }
  | { type: 'drop' }
  | { type: 'time' }
  | { type: 'unweave'; successes: number; botch: boolean }

/** The life of what a cast leaves behind. `strength` is its recorded successes, which an unweaving must reach. */
export const effectMachine = setup({
  types: {} as { context: { strength: number; unravelled: number }; events: EffectEvent },
}).createMachine({
  id: 'effect',
  context: { strength: 1, unravelled: 0 },
  initial: 'none',
  states: {
    none: { on: { hold: 'running' } },
    running: {
      on: {
        expire: 'expired',
        drop: 'dropped',
        time: 'running',
        unweave: [
          { description: 'botch', guard: ({ event }) => event.botch, actions: assign({ unravelled: 0 }) },
          {
            description: 'enough',
            guard: ({ context, event }) => context.unravelled + event.successes >= context.strength,
            target: 'unwoven',
            actions: assign({ unravelled: ({ context }) => context.strength }),
          },
          {
            description: 'still short',
            actions: assign({ unravelled: ({ context, event }) => context.unravelled + event.successes }),
          },
        ],
      },
    },
    expired: { type: 'final' },
    dropped: { type: 'final' },
    unwoven: { type: 'final' },
  },
})

export type EffectStatus = StateValueFrom<typeof effectMachine>
