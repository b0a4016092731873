import { characterOf } from '@renderer/components/characters/lookup'
import { textIn } from '@renderer/drafts/draft'
import { isSet, type AnyField, type FormScope } from '@renderer/drafts/fields'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { counted } from '@shared/ledger/wording/words'

/** The commands that roll traits as an action, and so can be split or ignore pain. */
const acting = /^(dice\.roll|task\.|attack\.(begin|defend)|spell\.|distortion\.)/

function isAction({ draft }: FormScope): boolean {
  return acting.test(draft.type) && (draft.type !== 'dice.roll' || (draft.kind ?? 'action') === 'action')
}

function rollerOf({ table, draft }: FormScope): CharacterView | undefined {
  return characterOf(table, textIn(draft, 'character'))
}

function describeLeft(scope: FormScope): string | undefined {
  const turn = rollerOf(scope)?.splitTurn
  return turn && `${counted(turn.left, 'die', 'dice')} left this turn, of a smallest pool of ${turn.smallest}`
}

const rollOptions: AnyField[] = [
  {
    key: 'useDice',
    label: 'Split: dice to use',
    control: 'number',
    min: 1,
    max: 100,
    placeholder: 'all',
    when: (scope) => isAction(scope) || isSet(scope, 'useDice'),
    result: describeLeft,
    tucked: (scope) => !rollerOf(scope)?.splitTurn,
  },
  {
    key: 'ignorePain',
    label: 'Ignore pain',
    control: 'flag',
    when: (scope) => (isAction(scope) && !!rollerOf(scope)?.health?.penalty) || isSet(scope, 'ignorePain'),
    tucked: () => true,
  },
]

/** Split actions and ignoring pain. The window and the phone both list it. */
export const exertion = { name: 'exertion', forms: [], rollOptions }
