import { outlines, type Deeds } from '@shared/table/secrecy/deeds'

export const deeds: Deeds = outlines(
  'contest.roll',
  'damage.take',
  'damage.waive',
  'damage.heal',
  'virtue.set',
)
