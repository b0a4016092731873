import type { RawCall } from '@shared/ledger/input/validation'

/** The binder of the sample campaign. */
export const samplePages: RawCall[] = [
  {
    type: 'page.add',
    id: 'pans',
    kind: 'place',
    title: 'The salt pans',
    text: 'Forty miles of white crust. [[The Glass Vizier]] taxes every caravan that crosses it.',
    privateNotes: 'The spring that Jade is raising will drain his cisterns.',
  },
  {
    type: 'page.add',
    id: 'writ',
    kind: 'handout',
    title: 'The writ of passage',
    text: 'The bearer may cross [[The salt pans|the salt pans]] **by daylight**, and dig no well there.',
  },
  {
    type: 'page.add',
    id: 'cistern',
    kind: 'scene',
    title: 'The dry cistern',
    text: 'The raiders’ camp, at the foot of two hundred steps.',
    cast: { extras: [{ name: 'Sentry', count: 3, game: 'exalted', defaultPool: 5 }] },
  },
]
