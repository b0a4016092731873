import type { RawCall } from '@shared/ledger/input/validation'
import { samplePages } from './pages'
import { sampleItems } from './items'

const mage = (id: string, name: string, sheet: object): RawCall => ({
  type: 'character.create',
  id,
  name,
  game: 'mage',
  sheet,
})

const instrument = { kind: 'personalized', label: 'Personalized instrument', value: -1 }

const soak = { name: 'Soak', traits: ['Stamina'], kind: 'soak' }
const pickALock = { name: 'Pick a lock', traits: ['Dexterity', 'Crafts'], difficulty: 7 }

function* fightAtTheGate(): Generator<RawCall, void, number> {
  const fight = 'gate-fight'
  const next = { type: 'fight.next', fight }
  const roll = { type: 'dice.roll', game: 'mage' }
  const damage = { ...roll, kind: 'damage', damageKind: 'bashing', traits: ['Strength'] }
  yield {
    type: 'extras.add',
    id: 'guard',
    name: 'Guard',
    count: 2,
    game: 'mage',
    defaultPool: 4,
    healthLevels: [0, 1, 2],
  }
  yield {
    type: 'fight.begin',
    id: fight,
    order: [
      { character: 'guard-1', also: ['guard-2'], die: 9 },
      { character: 'tobias', die: 4 },
      { character: 'ana', die: 5 },
      { character: 'noor', die: 2 },
    ],
  }
  yield { ...roll, character: 'guard-1', label: 'Baton', traits: ['Dexterity', 'Melee'], dice: [8, 6, 4, 3] }
  yield { ...damage, id: 'baton', character: 'guard-1', bonusDice: 1, dice: [9, 7, 7, 6, 1] }
  yield { type: 'health.harm', character: 'tobias', from: 'baton', soak: { dice: [8, 6, 2] } }
  yield next
  yield next
  yield { ...roll, character: 'tobias', traits: ['Dexterity', 'Brawl'], dice: [9, 7, 6, 5, 2] }
  yield { ...damage, id: 'punch', character: 'tobias', bonusDice: 2, dice: [10, 8, 8, 6, 6] }
  yield { type: 'health.harm', character: 'guard-1', from: 'punch', soak: { dice: [7, 5] } }
  yield { type: 'fight.leave', fight, character: 'guard-2', note: 'He runs for the telephone.' }
  yield { type: 'fight.end', fight }
}

export function* sample(): Generator<RawCall, void, number> {
  yield { type: 'campaign.set', name: 'The Ferry Street Cabal', games: ['mage'], startDate: '2026-09-21' }
  yield mage('ana', 'Ana', {
    details: {
      Tradition: 'Society of Ether',
      Essence: 'Questing',
      Concept: 'Night electrician',
      Paradigm: 'The city is one circuit',
      Practice: 'Meters, solder and listening',
    },
    about: 'Night electrician on the ferries, and an Etherite who hears the city hum.',
    privateNotes: 'The hum that she hears in the wires is her Avatar, and not a fault.',
    traits: {
      Strength: 2,
      Dexterity: 2,
      Stamina: 2,
      Charisma: 3,
      Manipulation: 2,
      Appearance: 3,
      Perception: 3,
      Intelligence: 4,
      Wits: 3,
      Alertness: 2,
      Athletics: 1,
      Awareness: 2,
      Empathy: 1,
      Expression: 1,
      Streetwise: 2,
      Crafts: 3,
      Drive: 2,
      Meditation: 1,
      Melee: 1,
      Research: 2,
      Stealth: 1,
      Technology: 4,
      Academics: 1,
      Computer: 1,
      Enigmas: 1,
      Occult: 1,
      Science: 2,
      Contacts: 2,
      Node: 2,
    },
    traitKinds: { Contacts: 'background', Node: 'background' },
    specialties: { Intelligence: 'diagnosis', Technology: 'wiring' },
    avatar: 3,
    affinity: 'forces',
    arete: 3,
    willpower: 5,
    spheres: { forces: 3, mind: 2, prime: 1 },
    quintessence: 6,
    paradox: 3,
    rolls: [
      { name: 'Rewire', traits: ['Intelligence', 'Technology'], specialty: true },
      { name: 'Dodge', traits: ['Dexterity', 'Athletics'] },
      soak,
    ],
    rotes: [
      {
        name: 'Arc of sparks',
        spheres: { forces: 3 },
        manner: 'vulgar',
        targets: 1,
        damage: true,
        modifiers: [instrument],
      },
      { name: 'Read the room', spheres: { mind: 1 }, duration: 1 },
    ],
  })
  yield mage('tobias', 'Tobias', {
    about: 'A locksmith who holds that every door is the same door.',
    traits: {
      Strength: 3,
      Dexterity: 4,
      Stamina: 3,
      Charisma: 2,
      Manipulation: 2,
      Appearance: 2,
      Perception: 3,
      Intelligence: 2,
      Wits: 3,
      Alertness: 3,
      Athletics: 2,
      Awareness: 1,
      Brawl: 2,
      Streetwise: 3,
      Subterfuge: 2,
      Crafts: 3,
      Firearms: 2,
      Stealth: 3,
      Technology: 1,
      Enigmas: 2,
      Investigation: 2,
      Law: 1,
      Allies: 2,
      Resources: 2,
    },
    traitKinds: { Allies: 'background', Resources: 'background' },
    specialties: { Dexterity: 'steady hands' },
    avatar: 3,
    affinity: 'correspondence',
    arete: 3,
    willpower: 6,
    spheres: { correspondence: 2, matter: 2 },
    quintessence: 3,
    paradox: 2,
    rolls: [
      pickALock,
      { name: 'Pistol', traits: ['Dexterity', 'Firearms'] },
      { name: 'Pistol damage', pool: 4, kind: 'damage', damageKind: 'lethal' },
      soak,
    ],
  })
  yield mage('noor', 'Noor', {
    about: 'A hospice nurse, on good terms with what waits in the corridor.',
    traits: {
      Strength: 2,
      Dexterity: 2,
      Stamina: 3,
      Charisma: 3,
      Manipulation: 2,
      Appearance: 3,
      Perception: 4,
      Intelligence: 3,
      Wits: 2,
      Alertness: 1,
      Awareness: 3,
      Empathy: 3,
      Leadership: 2,
      Etiquette: 1,
      Meditation: 3,
      Survival: 2,
      Cosmology: 2,
      Esoterica: 2,
      Medicine: 4,
      Occult: 3,
      Dream: 2,
      Mentor: 1,
    },
    traitKinds: { Dream: 'background', Mentor: 'background' },
    specialties: { Perception: 'moods', Medicine: 'pain' },
    avatar: 4,
    affinity: 'life',
    arete: 4,
    willpower: 7,
    spheres: { life: 3, spirit: 2, time: 1 },
    quintessence: 9,
    paradox: 5,
    rolls: [{ name: 'First aid', traits: ['Intelligence', 'Medicine'], specialty: true }, soak],
    rotes: [{ name: 'Close a wound', spheres: { life: 3 }, manner: 'vulgar', targets: 1, potency: 2 }],
  })
  yield mage('halfpenny', 'Halfpenny', {
    about: 'A gull spirit who follows the ferries, and works for chips.',
    being: 'spirit',
    companionOf: 'noor',
    willpower: 3,
    traits: { Rage: 2, Gnosis: 4 },
  })
  yield* sampleItems
  yield {
    type: 'effect.enter',
    character: 'ana',
    effect: 'Hush the stairwell',
    spheres: { forces: 2 },
    successes: 4,
    duration: 3,
    days: 21,
  }
  yield {
    type: 'backlash.record',
    character: 'noor',
    result: 'flaw',
    level: 1,
    label: 'clocks run slow near her',
  }
  yield { type: 'time.advance', days: 2 }

  yield* samplePages
  yield {
    type: 'night.begin',
    playedOn: '2026-03-14',
    title: 'After Hours',
    present: ['ana', 'tobias', 'noor'],
  }
  yield { type: 'scene.end', next: 'The school gate' }
  yield { type: 'page.share', page: 'notice' }
  yield {
    type: 'roll.ask',
    id: 'listen',
    game: 'mage',
    characters: ['ana', 'tobias', 'noor'],
    traits: ['Perception', 'Awareness'],
  }
  const listens = { type: 'dice.roll', asked: 'listen' }
  yield { ...listens, character: 'noor', dice: [8, 3, 10, 6, 2, 5, 7] }
  yield { ...listens, character: 'ana', dice: [9, 4, 1, 6, 3] }
  yield { ...listens, character: 'tobias', dice: [5, 2, 4, 3] }
  const calm = {
    character: 'ana',
    effect: 'Calm the night porter',
    spheres: { mind: 2 },
    manner: 'coincidental',
    targets: 1,
    duration: 1,
  }
  yield { type: 'cast.begin', ...calm, roll: { dice: [7, 4, 9], willpower: true } }
  const { name: label, ...lock } = pickALock
  yield { type: 'dice.roll', game: 'mage', character: 'tobias', label, ...lock, dice: [7, 1, 5, 3, 6, 2, 4] }
  const shear = {
    character: 'tobias',
    effect: 'Shear the padlock',
    spheres: { matter: 2 },
    manner: 'witnessed',
  }
  yield { type: 'surroundings.set', witnesses: true }
  yield { type: 'cast.begin', id: 'shear', ...shear, roll: { dice: [5, 4, 1] } }
  yield { type: 'cast.end', cast: 'shear' }
  yield* fightAtTheGate()

  yield { type: 'scene.end', next: 'The boiler room' }
  const ward = {
    character: 'ana',
    effect: 'Ward the door',
    spheres: { forces: 3 },
    manner: 'vulgar',
    targets: 1,
    duration: 2,
    potency: 3,
  }
  yield {
    type: 'cast.begin',
    id: 'ward',
    ...ward,
    modifiers: [instrument],
  }
  yield { type: 'cast.roll', cast: 'ward', dice: [6, 8, 3] }
  yield { type: 'round.end' }
  const mistake = yield { type: 'pool.adjust', character: 'noor', pool: 'willpower', by: -1 }
  yield { type: 'entry.undo', entry: mistake }
  yield { type: 'cast.roll', cast: 'ward', dice: [7, 7, 2] }
  const wayOut = {
    character: 'tobias',
    effect: 'Find a way out',
    spheres: { correspondence: 2 },
    manner: 'coincidental',
    threshold: 2,
  }
  yield { type: 'cast.begin', ...wayOut, roll: { dice: [8, 6, 1] } }
  yield { type: 'round.end' }
  yield { type: 'cast.roll', cast: 'ward', dice: [7, 9, 4] }
}
