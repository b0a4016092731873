import { describe, expect, test } from 'vitest'
import { drafts, formsFor } from '@renderer/forms/registry'
import { sorcerersAt } from '@renderer/games/exalted/sorcerers'
import { guards } from '../support/fighters'
import { hero } from '../support/moves/mastery'
import { given } from '../support/table'

const tableAfter = async (...calls: object[]) => (await given(...calls)).view({ type: 'table.show' })
const asSent = (value: unknown) => JSON.parse(JSON.stringify(value))

describe('among sorcerers', () => {
  const [jade, rival] = ['jade', 'rival'].map((id) => ({
    type: 'character.create',
    id,
    name: id,
    game: 'exalted',
    sheet: { occult: 3, circle: 'terrestrial' },
  }))
  const fog = (successes: number) => ({
    type: 'spell.begin',
    id: 'fog',
    character: 'jade',
    name: 'Fog',
    circle: 'terrestrial',
    motes: 5,
    duration: 'lasting',
    roll: { successes },
  })

  test.each([
    ['distortion.begin', 'character', 5],
    ['spell.counter', 'by', 1],
  ] as const)('%s never starts on the spell’s own caster', async (type, who, successes) => {
    const opened = async (...cast: object[]) =>
      drafts.open(await tableAfter(...cast, fog(successes)), { type, spell: 'fog' }, 'jade').draft[who]
    expect(await opened(jade, rival)).toBe('rival')
    expect(await opened(jade)).toBeUndefined()
  })

  test('extras are not offered as sorcerers', async () => {
    const table = await tableAfter(guards({ game: 'exalted' }), jade)
    expect(sorcerersAt(table).map(({ id }) => id)).toEqual(['jade'])
  })

  test('a closed spell keeps its cost, and nothing of its roll', async () => {
    const page = drafts.open(await tableAfter(jade), { type: 'spell.begin' }, 'jade')
    const spell = { name: 'Fog', motes: 5, willpower: 1 }
    const roll = { dice: [7, 8], willpower: true, bonusDice: 3, stunt: 1, reroll: [1] }
    Object.assign(page.draft, spell, { roll })
    drafts.close(page)
    expect(asSent(page.draft)).toEqual({ type: 'spell.begin', character: 'jade', ...spell, roll: {} })
  })
})

test('the composer offers magic only to those who have some', async () => {
  const one = (id: string, game: string, sheet: object) => ({
    type: 'character.create',
    id,
    name: id,
    game,
    sheet,
  })
  const table = await tableAfter(
    guards({ id: 'guard', game: 'mage' }),
    guards({ id: 'raider', name: 'Raider', game: 'exalted' }),
    one('mage', 'mage', { arete: 1 }),
    one('sleeper', 'mage', {}),
    one('bearer', 'mage', {}),
    { type: 'item.add', character: 'bearer', kind: 'wonder', name: 'Wand', arete: 2, spheres: { forces: 2 } },
    one('sorcerer', 'exalted', { circle: 'terrestrial' }),
    one('mortal', 'exalted', { circle: 'none' }),
  )
  const offered = (verb: string) =>
    table.characters
      .filter((actor) => formsFor(table, actor).some((form) => form.verb === verb))
      .map(({ id }) => id)
      .toSorted()
  expect(offered('casts')).toEqual(['bearer', 'mage', 'sorcerer'])
  for (const verb of ['uses anti-magick', 'has running', 'faces a backlash'])
    expect(offered(verb)).toEqual(['bearer', 'mage'])
})

describe('a change of Who in a contest', () => {
  const isk = {
    type: 'character.create',
    id: 'isk',
    name: 'Isk',
    game: 'mastery',
    sheet: { ratings: { Storm: 17 } },
  }
  const help = (character: string) => ({ character, trait: 'Hunter', as: 'help' })

  async function handed(sides: object[], who?: string) {
    const table = await tableAfter(hero('ketta', 'Ketta'), hero('oru', 'Oru'), hero('ulla', 'Ulla'), isk)
    const page = drafts.open(table, { type: 'contest.roll' }, 'ketta')
    Object.assign(page.draft, { sides })
    return asSent(drafts.handedOver(table, page, who).draft).sides
  }

  test.each([
    ['a typed base', { base: 31 }, 'oru', { base: 31 }],
    ['a typed base, for the Storyteller', { base: 31 }, undefined, { base: 31 }],
    ['a base from no sheet', { fallback: 'nothing' }, 'oru', { fallback: 'nothing' }],
    ['a rating that she has too', { trait: 'Hunter' }, 'oru', { trait: 'Hunter' }],
    ['no rating that she lacks', { trait: 'Hunter' }, 'isk', { trait: 'Storm' }],
  ])('keeps %s', async (_, base, who, expected) => {
    expect(await handed([{ character: 'ketta', ...base }], who)).toEqual([
      asSent({ character: who, ...expected }),
    ])
  })

  test('keeps the helpers but herself, and drops what was the other’s own', async () => {
    const kept = { base: 20, helpers: [15], augmentWith: ['Hunter'], die: 4 }
    const own = { items: ['Hoop'], virtueName: 'Loyal', aid: [help('oru'), help('ulla')] }
    expect(await handed([{ character: 'ketta', ...kept, ...own }], 'oru')).toEqual([
      { character: 'oru', ...kept, aid: [help('ulla')] },
    ])
  })

  test.each([[[12, 9]], [[12]]])(
    'to the second side leaves the dice %j in their order',
    async ([first, second]) => {
      const [ketta, oru] = [
        { character: 'ketta', base: 17 },
        { character: 'oru', trait: 'Hunter' },
      ]
      const rolled = (one: object, other: object) =>
        asSent([
          { ...one, die: first },
          { ...other, die: second },
        ])
      expect(await handed(rolled(ketta, oru), 'oru')).toEqual(rolled(oru, ketta))
    },
  )
})
