import { outlines, type Deeds } from '@shared/table/secrecy/deeds'

export const deeds: Deeds = {
  ...outlines('spell.begin', 'spell.shape', 'spell.gather', 'spell.complete', 'spell.abort'),
  ...outlines('spell.counter', 'spell.end', 'crash.set'),
  ...outlines('distortion.begin', 'distortion.roll', 'distortion.abandon'),
  ...outlines('working.begin', 'working.roll', 'working.miss', 'working.finalize'),
  ...outlines('working.abandon', 'working.neutralize'),
}
