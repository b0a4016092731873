import { assign, setup, type StateValueFrom } from 'xstate'

export interface DistortionContext {
  progress: number
  goal: number
  rollsMade: number
}

export type DistortionEvent = { type: 'roll'; progress: number; botch: boolean } | { type: 'abandon' }

export const distortionTerminus = 5

/** One sorcerer's attempt to distort one casting. */
export const distortionMachine = setup({
  types: {} as { context: DistortionContext; events: DistortionEvent; input: { goal: number } },
  actions: {
    count: assign(({ context, event }) =>
      event.type === 'roll'
        ? { progress: context.progress + event.progress, rollsMade: context.rollsMade + 1 }
        : {},
    ),
  },
}).createMachine({
  id: 'distortion',
  context: ({ input }) => ({ progress: 0, goal: input.goal, rollsMade: 0 }),
  initial: 'open',
  states: {
    open: {
      on: {
        roll: [
          { description: 'botch', guard: ({ event }) => event.botch, target: 'botched', actions: 'count' },
          {
            description: 'enough',
            guard: ({ context, event }) => context.progress + event.progress >= context.goal,
            target: 'distorted',
            actions: 'count',
          },
          {
            description: 'out of rolls',
            guard: ({ context }) => context.rollsMade + 1 >= distortionTerminus,
            target: 'failed',
            actions: 'count',
          },
          { actions: 'count' },
        ],
        abandon: 'abandoned',
      },
    },
    distorted: { type: 'final' },
    failed: { type: 'final' },
    botched: { type: 'final' },
    abandoned: { type: 'final' },
  },
})

export type DistortionStatus = StateValueFrom<typeof distortionMachine>
