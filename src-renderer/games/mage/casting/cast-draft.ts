import type { Draft } from '@renderer/forms/draft'

/** A cast being written, with the fields that its form's `blank` fills. */
export type CastDraft = Draft<
  'cast.begin',
  | 'character'
  | 'effect'
  | 'spheres'
  | 'manner'
  | 'modifiers'
  | 'targets'
  | 'duration'
  | 'threshold'
  | 'potency'
  | 'participants'
  | 'cult'
>
