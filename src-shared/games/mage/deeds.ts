import { say } from '@shared/ledger/wording/telling'
import { outlines, type Deeds } from '@shared/table/secrecy/deeds'

export const deeds: Deeds = {
  ...outlines('cast.begin', 'cast.roll', 'cast.rescue', 'cast.end', 'cast.counter', 'antimagick.roll'),
  ...outlines('effect.enter', 'effect.unweave', 'effect.drop', 'backlash.roll', 'backlash.delay'),
  'cast.resist': ({ cast }, { whole }) => ({ sentence: say`${whole.title(String(cast))} meets resistance.` }),
}
