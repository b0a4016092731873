import type { RawCall } from '@shared/ledger/input/validation'

/** The binder of the sample campaign. */
export const samplePages: RawCall[] = [
  {
    type: 'page.add',
    id: 'ford',
    kind: 'place',
    title: 'Heron Ford',
    text: 'Knee deep in summer. [[Oru]] poled the ferry here until [[The Toll Reeve]] sank it.',
    privateNotes: 'The river rises because nobody has fed it since.',
  },
  {
    type: 'page.add',
    id: 'tolls',
    kind: 'handout',
    title: 'The board of tolls',
    text: '- On foot, one copper\n- With a beast, two\n- **Swimmers pay double**',
  },
  {
    type: 'page.add',
    id: 'moot',
    kind: 'scene',
    title: 'The moot on the far bank',
    text: 'The clans meet to settle who owns [[Heron Ford]].',
    cast: { characters: ['reeve'] },
  },
]
