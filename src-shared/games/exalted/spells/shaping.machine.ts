import { assign, setup, type StateValueFrom } from 'xstate'

export interface ShapingContext {
  motes: number
  /** Null for a Ritual spell, which counts no motes. */
  cost: number | null
  /** Whether it has gained any motes this round. */
  fed: boolean
}

export type ShapingEvent =
  | { type: 'gather'; motes: number }
  | { type: 'counter'; drain: number }
  /** The cost may have come within reach, as when the sorcerer leaves Crash. */
  | { type: 'recount' }
  | { type: 'endRound' }
  | { type: 'complete' }
  | { type: 'abort' }

export const idleLoss = 3

const isMet = (cost: number | null, motes: number): boolean => cost !== null && motes >= cost

/** The life of one spell, up to its casting. */
export const shapingMachine = setup({
  types: {} as { context: ShapingContext; events: ShapingEvent; input: { cost: number | null } },
  guards: { countsMotes: ({ context }) => context.cost !== null },
  actions: {
    release: assign({ motes: ({ context }) => context.cost ?? 0 }),
    disperse: assign({ motes: 0 }),
  },
}).createMachine({
  id: 'shaping',
  context: ({ input }) => ({ motes: 0, cost: input.cost, fed: false }),
  initial: 'shaping',
  states: {
    shaping: {
      on: {
        gather: [
          {
            description: 'cost met',
            guard: ({ context, event }) => isMet(context.cost, context.motes + event.motes),
            target: 'cast',
            actions: 'release',
          },
          {
            description: 'still short',
            guard: 'countsMotes',
            actions: assign(({ context, event }) => ({
              motes: context.motes + event.motes,
              fed: context.fed || event.motes > 0,
            })),
          },
        ],
        recount: {
          description: 'cost met',
          guard: ({ context }) => isMet(context.cost, context.motes),
          target: 'cast',
          actions: 'release',
        },
        counter: [
          {
            description: 'every mote drained',
            guard: ({ context, event }) => event.drain > 0 && event.drain >= context.motes,
            target: 'countered',
            actions: 'disperse',
          },
          { actions: assign({ motes: ({ context, event }) => context.motes - event.drain }) },
        ],
        endRound: [
          { description: 'fed', guard: ({ context }) => context.fed, actions: assign({ fed: false }) },
          {
            description: 'idle',
            guard: ({ context }) => context.motes > idleLoss,
            actions: assign({ motes: ({ context }) => context.motes - idleLoss }),
          },
          {
            description: 'idle, last motes',
            guard: ({ context }) => context.motes > 0,
            target: 'lost',
            actions: 'disperse',
          },
        ],
        complete: { description: 'Ritual', guard: ({ context }) => context.cost === null, target: 'cast' },
        abort: { target: 'aborted', actions: 'disperse' },
      },
    },
    cast: { type: 'final' },
    lost: { type: 'final' },
    aborted: { type: 'final' },
    countered: { type: 'final' },
  },
})

export type SpellStatus = StateValueFrom<typeof shapingMachine>
