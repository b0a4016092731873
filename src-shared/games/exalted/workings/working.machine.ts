import { assign, setup, type StateValueFrom } from 'xstate'

export interface WorkingContext {
  progress: number
  goal: number
  rollsMade: number
  terminus: number
  finesse: number
  /** A rolled botch ends it. */
  ruinous: boolean
  /** Losing Means always leaves it one roll. */
  forgiving: boolean
  priced: boolean
}

export type WorkingEvent =
  | { type: 'roll'; progress: number; botch: boolean }
  /** `rolls` is what the Means held from now on allow in all. */
  | { type: 'changeMeans'; rolls: number }
  | { type: 'dropFinesse'; to: number }
  | { type: 'miss' | 'finalize' | 'abandon' | 'neutralize' }

const reaches = (context: WorkingContext, progress: number): boolean =>
  context.progress + progress >= context.goal

/** The life of one working, under either rule set. */
export const workingMachine = setup({
  types: {} as { context: WorkingContext; events: WorkingEvent; input: WorkingContext },
  actions: {
    count: assign(({ context, event }) =>
      event.type === 'roll'
        ? { progress: context.progress + event.progress, rollsMade: context.rollsMade + 1 }
        : {},
    ),
  },
}).createMachine({
  id: 'working',
  context: ({ input }) => input,
  initial: 'open',
  states: {
    open: {
      on: {
        roll: [
          {
            description: 'ruinous botch',
            guard: ({ context, event }) => event.botch && context.ruinous,
            target: 'ruined',
            actions: 'count',
          },
          {
            description: 'enough, costs XP',
            guard: ({ context, event }) => reaches(context, event.progress) && context.priced,
            target: 'awaiting-xp',
            actions: 'count',
          },
          {
            description: 'enough, free',
            guard: ({ context, event }) => reaches(context, event.progress),
            target: 'complete',
            actions: 'count',
          },
          {
            description: 'out of rolls',
            guard: ({ context }) => context.rollsMade + 1 >= context.terminus,
            target: 'failed',
            actions: 'count',
          },
          { actions: 'count' },
        ],
        changeMeans: [
          {
            description: 'rolls left',
            guard: ({ context, event }) => event.rolls > context.rollsMade,
            actions: assign({ terminus: ({ event }) => event.rolls }),
          },
          {
            description: 'last chance',
            guard: ({ context }) => context.forgiving,
            actions: assign({ terminus: ({ context }) => context.rollsMade + 1 }),
          },
          {
            description: 'no rolls left',
            target: 'failed',
            actions: assign({ terminus: ({ event }) => event.rolls }),
          },
        ],
        dropFinesse: {
          description: 'lower',
          guard: ({ context, event }) => event.to < context.finesse,
          actions: assign({ finesse: ({ event }) => event.to }),
        },
        miss: 'open',
        abandon: 'abandoned',
      },
    },
    'awaiting-xp': { on: { finalize: 'complete', abandon: 'abandoned' } },
    complete: { on: { neutralize: 'neutralized' } },
    failed: { type: 'final' },
    ruined: { type: 'final' },
    abandoned: { type: 'final' },
    neutralized: { type: 'final' },
  },
})

export type WorkingStatus = StateValueFrom<typeof workingMachine>
