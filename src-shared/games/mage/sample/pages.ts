import type { RawCall } from '@shared/ledger/input/validation'

/** The binder of the sample campaign. */
export const samplePages: RawCall[] = [
  {
    type: 'page.add',
    id: 'porter',
    kind: 'person',
    title: 'The night porter',
    text: 'He has locked up [[St Orrin’s School]] for thirty years, and has *never* been down to the boiler.\n\n## What he knows\n\n- The heating comes on by itself at ten past three.\n- Somebody pays him to leave the side gate unchained.',
    privateNotes: 'He is paid by his own daughter, who left in 1998 and is still in the building.',
  },
  {
    type: 'page.add',
    id: 'school',
    kind: 'place',
    title: 'St Orrin’s School',
    text: 'Red brick, shut since the spring. [[Noor]] was a pupil here, and [[The night porter|the porter]] remembers her.',
  },
  {
    type: 'page.add',
    id: 'notice',
    kind: 'handout',
    title: 'The notice on the gate',
    text: '**Closed for repairs to the heating.**\n\nPupils who hear the bell are asked not to answer it.',
  },
  {
    type: 'page.add',
    id: 'tunnel',
    kind: 'scene',
    title: 'The coal tunnel',
    text: 'The only other way out of the boiler room. Two stokers are still on shift, and have been since 1961.',
    cast: { extras: [{ name: 'Stoker', count: 2, game: 'mage', defaultPool: 5 }] },
  },
]
