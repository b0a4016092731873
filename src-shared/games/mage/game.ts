import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { Game } from '@shared/table/base/game'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { SheetPart } from '@shared/table/base/declaring/book'
import type { Feature } from '@shared/table/base/feature'
import {
  afflictionLifted,
  afflictions,
  backlashRecorded,
  describeAffliction,
  liftAffliction,
  recordBacklash,
} from './paradox/afflictions'
import { resistCast } from './resistance/resisting'
import { spendSpare } from './results/spare'
import {
  afterParadoxGain,
  backlashChanged,
  backlashPool,
  backlashRolled,
  delayBacklash,
  delaysRunOut,
  planBacklash,
  rollBacklash,
  waiveBacklash,
} from './paradox/backlash'
import type { Backlash } from './paradox/backlash.machine'
import {
  bleedCounted,
  bleeding,
  bleedRestarted,
  daysToBleed,
  mayBleed,
  paradoxOutlook,
} from './paradox/bleed'
import { beingNames, describeSpirit } from './beings'
import { mageBudgets, tally } from './tally'
import { attacks } from './attacks'
import { asides } from './asides'
import { unowedBacklash } from './paradox/unowed'
import * as castEvents from './casting/cast-events'
import { castJoined, concertActions, hasPartIn, joinCast } from './concert/joining'
import { beginCast, endCast, rescueCast, rollCast } from './casting/casting'
import { casts } from './casting/casts'
import { planCounter } from './countermagic/counter-forecast'
import { castReflected, counterCast } from './countermagic/countermagic'
import { agenda, pending } from './pending'
import { dropEffect, enterEffect, expiries, timeEffect } from './effects/effects'
import { foundryMage } from './foundry/actor'
import { oddsOfCast, planCast, planRoll } from './odds/cast-forecast'
import { plainRoll } from './dice/plain-roll'
import { phrases } from './phrases'
import { fixes, switches } from './rules'
import { sample } from './sample/sample'
import { sheetSwitches, traitRules } from './traits'
import { opening, play, pools, traits, type Mage, type MageSheet } from './sheet'
import { wheelBoxes } from './paradox/wheel'
import { areteName, describeSpheres, mannerNames } from './spheres'
import {
  setSurroundings,
  showSurroundings,
  surroundings,
  surroundingsChanged,
  surroundingsOf,
} from './design/surroundings'
import { causeOf, remedyOf } from './results/wounds'
import { initiative, ownTrack, track } from './combat'
import { soakOf, rollSoak } from './soak'
import { rollAntiMagick } from './countermagic/anti-magick'
import { unweaveEffect } from './countermagic/unweaving'
import { itemRules } from './items/item-rules'

import { mageHealing, rest } from './healing-times'

interface MageState {
  backlash: Backlash
  backlashDice: number
  /** Days until the next point of Paradox bleeds off, where one will. */
  bleedsIn?: number
  outlook?: string
  antiMagick: number
  afflictions: { id: string; text: string }[]
}

export interface MageView extends CharacterView<MageSheet>, MageState {
  willpower: number
  quintessence: number
  paradox: number
}

function viewCharacter(character: Mage, world: World): MageState {
  return {
    backlash: character.play.backlash,
    backlashDice: total(backlashPool(character)),
    bleedsIn: daysToBleed(world, character),
    outlook: paradoxOutlook(world, character),
    antiMagick: character.play.antiMagick,
    afflictions: world
      .all(afflictions)
      .filter((affliction) => affliction.character === character.id)
      .map((affliction) => ({ id: affliction.id, text: describeAffliction(affliction) })),
  }
}

function describeBeing(sheet: MageSheet): string {
  if (sheet.being === 'mortal') return beingNames.mortal
  if (sheet.being === 'spirit') return `${beingNames.spirit}: ${describeSpirit(sheet).join(', ')}`
  return [`${areteName(sheet.names)} ${sheet.arete}`, describeSpheres(sheet.spheres, sheet.names)]
    .filter(Boolean)
    .join(', ')
}

function describeBurdens(character: Mage, world: World): string[] {
  const { sheet, play } = character
  return [
    ...(sheet.permanentParadox > 0 ? [`Permanent Paradox ${sheet.permanentParadox}`] : []),
    ...(play.backlash === 'none' ? [] : [`Backlash ${play.backlash}`]),
    ...viewCharacter(character, world).afflictions.map(({ text }) => text),
  ]
}

function describeCharacter(character: Mage, world: World): string[] {
  const { sheet } = character
  return [
    describeBeing(sheet),
    ...(sheet.rotes.length > 0 ? [`Rotes: ${sheet.rotes.map(({ name }) => name).join(', ')}`] : []),
    ...describeBurdens(character, world),
  ]
}

function sheetParts(character: Mage, world: World): SheetPart[] {
  const { rotes, names } = character.sheet
  return [
    { rows: describeBurdens(character, world).map((name) => ({ name })) },
    {
      heading: 'Rotes',
      rows: rotes.map(({ name, spheres, manner }) => ({
        name,
        aside: `${describeSpheres(spheres, names)} · ${mannerNames[manner]}`,
      })),
    },
  ]
}

export const mage = {
  name: 'mage',
  title: 'Mage',
  otherTitles: /^(m20|mtas?|mage(theascension)?(m?20(th)?(anniversary)?|revised)?(edition)?|revised)$/,
  traits,
  namedParts: ['traits'],
  playersEdit: { rotes: 'rotes' },
  playersBuild: ['arete', 'willpower', 'spheres', 'avatar', 'cult', 'affinity', 'names'],
  traitRules,
  opening,
  pools,
  play,
  switches: { ...switches, ...sheetSwitches, mageBudgets, mageHealing },
  fixes,
  plainRoll,
  track,
  ownTrack,
  rest,
  tally,
  items: itemRules,
  causeOf,
  remedyOf,
  soakOf,
  rollSoak,
  attacks,
  initiative,
  phrases,
  importers: [foundryMage],
  kinds: [casts, afflictions, surroundings.kind],
  commands: [
    beginCast,
    rollCast,
    joinCast,
    rescueCast,
    endCast,
    resistCast,
    spendSpare,
    counterCast,
    rollAntiMagick,
    unweaveEffect,
    enterEffect,
    timeEffect,
    dropEffect,
    rollBacklash,
    delayBacklash,
    waiveBacklash,
    recordBacklash,
    liftAffliction,
    setSurroundings,
  ],
  events: [
    castJoined,
    ...Object.values(castEvents),
    castReflected,
    backlashChanged,
    backlashRolled,
    backlashRecorded,
    afflictionLifted,
    bleedCounted,
    bleedRestarted,
    surroundingsChanged,
  ],
  reactions: [afterParadoxGain, delaysRunOut, ...bleeding, ...expiries],
  reads: [planCast, planRoll, planCounter, planBacklash, oddsOfCast, showSurroundings],
  isAtRest: (mage: Mage) =>
    !mayBleed(mage) && mage.play.backlash === 'none' && !mage.play.unrecorded.some(Boolean),
  viewCharacter,
  viewTable: (world: World) => ({ surroundings: surroundingsOf(world) }),
  describeCharacter,
  inBook: {
    parts: sheetParts,
    hasPartIn,
    wheel: { boxes: wheelBoxes, pool: 'quintessence', debt: 'paradox' },
  },
  asides,
  pending,
  seatActions: concertActions,
  agenda,
  followUps: { [rollBacklash.type]: unowedBacklash },
  notable: ['backlash.roll', 'backlash.record', 'backlash.lift'],
  sample,
} as const satisfies Game & Feature
