import { characterOptions, defineForm, pendingField, type FormType } from '@renderer/forms/form'
import { gameOptions, gamesInUse } from '@renderer/games/registry'

export const rollForms: FormType[] = [
  defineForm({
    type: 'dice.total',
    label: 'Free dice',
    submit: 'Roll',
    verb: 'throws free dice',
    who: 'character',
    nobody: 'The Storyteller',
    blank: () => ({ count: 1, sides: 10, plus: 0 }),
    fields: [
      { key: 'label', label: 'What for', control: 'text' },
      { key: 'count', label: 'How many', control: 'number', min: 1, max: 100 },
      { key: 'sides', label: 'Sides', control: 'number', min: 2, max: 100 },
      { key: 'plus', label: 'Plus', control: 'number', min: -1_000_000 },
      { key: 'dice', label: 'Dice', control: 'dice', sides: 100, pool: ({ draft }) => draft.count },
    ],
  }),
  defineForm({
    type: 'roll.ask',
    label: 'Ask for a roll',
    submit: 'Ask',
    blank: ({ table }) => ({ game: gamesInUse(table).find((game) => game.plainRoll)?.name, traits: [] }),
    fields: [
      {
        key: 'game',
        label: 'Game',
        control: 'choice',
        options: ({ table }) => gameOptions(gamesInUse(table).filter((game) => game.plainRoll)),
      },
      {
        key: 'characters',
        label: 'Who rolls',
        control: 'several',
        options: (scope) => characterOptions(scope.draft.game)(scope),
      },
      { key: 'traits.0', label: 'Trait', control: 'text' },
      { key: 'traits.1', label: 'Second trait', control: 'text' },
      { key: 'difficulty', label: 'Difficulty', control: 'number', max: 100 },
    ],
  }),
  defineForm({
    type: 'roll.close',
    label: 'Stop waiting for a roll',
    submit: 'Close',
    follows: true,
    fields: [pendingField('ask', 'Roll')],
  }),
]
