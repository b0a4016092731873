/** Invented characters, in the shapes that other tools publish. */

const rote = {
  type: 'Rote',
  name: 'Spark',
  system: {
    forces: '2',
    prime: 1,
    spelltype: 'vulgar',
    description: '<p>Hot</p>',
    instrument: { ispersonalized: true },
  },
}

export const olderMage = {
  name: 'Ines',
  type: 'Mage',
  system: {
    advantages: { arete: { permanent: '3' }, willpower: { permanent: '6', temporary: '4' } },
    quintessence: { temporary: '5' },
    paradox: { temporary: 2, permanent: 1 },
    spheres: { forces: { value: '3' }, prime: { value: 1 }, time: { value: '' } },
  },
  items: [rote, { type: 'Armor', name: 'Coat', system: {} }],
}

const advantage = (id, permanent, temporary?) => ({
  type: 'Advantage',
  name: id,
  system: { id, permanent, temporary },
})

export const newerMage = {
  name: 'Ines',
  type: 'PC',
  _stats: { systemId: 'worldofdarkness' },
  system: {},
  items: [
    ...[
      advantage('arete', 3),
      advantage('willpower', 6, 4),
      advantage('quintessence', 0, 5),
      advantage('paradox', 1, 2),
    ],
    ...[
      { id: 'forces', value: 3 },
      { id: 'prime', value: 1 },
    ].map((system) => ({ type: 'Sphere', name: system.id, system })),
    ...olderMage.items,
  ],
}

export const foundrySorcerer = {
  name: 'Reed',
  type: 'character',
  system: {
    attributes: { intelligence: { value: 4 } },
    abilities: { occult: { value: '5' } },
    willpower: { value: 3, max: 7 },
    settings: { sorcerycircle: 'celestial', issorcerer: false },
    experience: { standard: { value: 6, total: 30 } },
  },
  items: [
    {
      type: 'spell',
      name: 'Cirrus Skiff',
      system: { circle: 'terrestrial', cost: 15, willpower: 1, controlspell: true },
    },
    { type: 'spell', name: 'Glass Tide', system: { circle: 'celestial', cost: '30', willpower: 2 } },
  ],
}

export const lotCastingSorcerer = {
  name: 'Reed',
  attr_intelligence: 4,
  abil_occult: 5,
  willpower_temporary: 3,
  willpower_permanent: 7,
  xp_total: 30,
  xp_log: [{ points: 20 }, { points: 4 }],
  spells: [
    { name: 'Cirrus Skiff', cost: '15sm, 1wp', circle: 'emerald', control: true },
    { name: 'Glass Tide', cost: '30 SM, 2WP', circle: 'sapphire', control: false },
  ],
}

export const partyCsv = [
  'name,game,arete,willpower,current willpower,forces,intelligence,circle,spells,ratings,hair',
  'Zoë,mage,3,5,2,3,,,,,red',
  'Reed,exalted,,6,,,4,celestial,"Cirrus Skiff, Glass Tide",,',
  'Kira,mastery,,,,,,,,"Fire 25, Long sword 5w2",',
].join('\n')
