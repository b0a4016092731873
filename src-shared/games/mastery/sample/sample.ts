import type { RawCall } from '@shared/ledger/input/validation'
import { samplePages } from './pages'

const hero = (id: string, name: string, sheet: object, npc = false): RawCall => ({
  type: 'character.create',
  id,
  name,
  game: 'mastery',
  sheet,
  npc,
})

const contest = (id: string, label: string, ...sides: object[]): RawCall => ({
  type: 'contest.roll',
  id,
  label,
  sides,
})

export function* sample(): Generator<RawCall, void, number> {
  yield { type: 'campaign.set', name: 'The Heron Ford', games: ['mastery'] }
  yield hero('ketta', 'Ketta', {
    ap: 5,
    ratings: { Fire: '7w', Hunter: 15, 'Ford Clan': 13 },
    spheres: {
      Fire: { kind: 'ability', abilities: ['Hurl flame', 'Kindle'], room: 4 },
      'Ford Clan': { kind: 'group', conditions: 'Her aunt leads it, and they are not speaking.' },
    },
    items: {
      'Ash spear': { kind: 'tool', bonus: 3 },
      'Ember bead': { kind: 'talisma', bonus: 3, usedUp: 'active' },
      'Keen eyes': { kind: 'active', bonus: 2 },
    },
    virtues: { Loyal: { value: 4, onTable: true }, Reckless: { value: 3 } },
    concentration: 'Fire',
  })
  yield hero('oru', 'Oru', {
    ap: 3,
    ratings: { 'River Rites': '4w', Hearthsong: 18, Ferryman: 17 },
    spheres: {
      'River Rites': { kind: 'ritual', conditions: 'At dusk, standing in running water.' },
      Hearthsong: { kind: 'blessing' },
    },
    items: {
      'Water finds a way': { kind: 'lesson', bonus: 1 },
      'Willow hoop': { kind: 'dreamcatcher', bonus: 2, usedUp: 'always' },
      'Mother’s blessing': { kind: 'blessing', bonus: 2 },
    },
    virtues: { Patient: { value: 5 } },
  })
  yield hero('reeve', 'The Toll Reeve', { ratings: { Bully: '2w', Swordsman: 17 } }, true)

  yield* samplePages
  yield { type: 'night.begin', playedOn: '2026-03-14', title: 'High Water', present: ['ketta', 'oru'] }
  yield { type: 'scene.end', next: 'The flooded crossing' }
  yield contest(
    'crossing',
    'the crossing',
    {
      character: 'oru',
      trait: 'Ferryman',
      items: ['Willow hoop'],
      aid: [{ character: 'ketta', trait: 'Hunter' }],
      die: 11,
    },
    { name: 'The river', base: '3w', die: 14 },
  )
  yield contest('tracks', 'tracks in the mud', { character: 'ketta', trait: 'Keen eyes', die: 7 })

  yield { type: 'scene.end', next: 'The toll house' }
  yield { type: 'page.share', page: 'tolls' }
  const reeve = { character: 'reeve', trait: 'Bully' }
  yield contest(
    'toll',
    'the haggling',
    { character: 'ketta', trait: 'Ford Clan', die: 9 },
    { ...reeve, die: 13 },
  )
  yield contest(
    'threat',
    'the shouting match',
    { character: 'ketta', trait: 'Hunter', die: 18 },
    { ...reeve, die: 8 },
  )
  yield {
    type: 'damage.take',
    id: 'shamed',
    character: 'ketta',
    contest: 'threat',
    label: 'Shamed before the clan',
  }
  const flame = {
    character: 'ketta',
    trait: 'Fire',
    ability: 'Hurl flame',
    augmentWith: ['Hunter'],
    items: ['Ash spear'],
    aid: [{ character: 'oru', trait: 'Hearthsong', as: 'fifth' }],
    modifiers: [{ label: 'Driving rain', value: -5 }],
    wounds: ['shamed'],
    die: 10,
  }
  const sword = { character: 'reeve', trait: 'Swordsman', die: 9 }
  const duel = yield contest('duel', 'the duel', flame, sword)
  const loyal = { virtueName: 'Loyal', virtueStory: 'She steps between the blade and Oru.' }
  yield {
    type: 'entry.amend',
    entry: duel,
    changes: { sides: [{ ...flame, ...loyal }, sword] },
    note: 'We forgot her virtue.',
  }
}
