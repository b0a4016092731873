import type { World } from '@shared/ledger/model/world'
import type { Game } from '@shared/table/base/game'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { Feature } from '@shared/table/base/feature'
import { actionRegained, actionTaken, crashChanged, describeLostTurn, turnLost } from './spells/actions'
import { creation } from './calendar'
import { describeInitiation } from './circles'
import { afterRound, afterScene, counterSpell, setCrash } from './spells/combat'
import { abandonDistortion, afterEffect, beginDistortion, rollDistortion } from './distortions/distorting'
import {
  distortionBegun,
  distortionEnded,
  distortionRolled,
  distortions,
  spellDistorted,
} from './distortions/distortions'
import { agenda, pending } from './pending'
import { foundrySorcerer } from './importers/foundry'
import { lotCastingSorcerer } from './importers/lot-casting'
import { nextInterval } from './odds/interval-forecast'
import { nextDistortion, nextShaping, planSpell } from './odds/sorcery-forecast'
import { plainRoll } from './dice/plain-roll'
import { oddsOfWorking, planWorking } from './odds/planner'
import { phrases } from './phrases'
import { fixes, switches } from './rules'
import { sample } from './sample/sample'
import { solarBudgets, tally } from './tally'
import { sheetSwitches, traitRules } from './traits'
import { abortSpell, beginSpell, completeRitual, endSpell, gatherMotes, shapeSpell } from './spells/shaping'
import { opening, play, pools, traits, type Sorcerer, type SorcererSheet } from './sheet'
import { tellFading } from './spells/spell-lines'
import { costNoted, spellbook } from './spells/spellbook'
import {
  effectEnded,
  motesDispersed,
  motesDrained,
  motesFaded,
  motesGathered,
  refundCapped,
  shapingEnded,
  spellBegun,
  spells,
} from './spells/spells'
import { listWorkings } from './workings/tracks'
import { addMeans, dropFinesse, loseMeans } from './workings/working-changes'
import {
  abandonWorking,
  afterStory,
  complicateWorking,
  finalizeWorking,
  neutralizeWorking,
} from './workings/working-endings'
import { beginWorking, missInterval, rollWorking } from './workings/working-intervals'
import { workings } from './workings/workings'
import { attacks, droppedWithFight } from './battle/attacks'
import { crashes, tellCrashes } from './battle/crash'
import { crashDealt, footingFolds, onslaughtAdded } from './battle/footing'
import { groupTrack, track, viewGroup, type GroupView } from './battle/groups'
import { initiative } from './battle/join-battle'
import { offeredRolls } from './battle/offered-rolls'
import { afterHarm, declineOffer, offerItems, offerMade, offerSettled } from './battle/offers'
import { describeStatics, viewStatics, type StaticsView } from './battle/statics'
import { rollsVersus, valueWasMet } from './battle/versus'
import { listCastings, listSpells } from './spells/spell-lists'
import * as workingEvents from './workings/working-events'
import { afterLoss, endingUses, useBegun, useEnded } from './charms/lasting'
import { endItem, useItem } from './charms/using'
import { viewMotes, type MotesView } from './motes/mote-pools'
import { describeExalt } from './motes/exalts'
import { moteAsides } from './motes/paid-lines'
import { recovery } from './motes/recovery'
import { spendMotes } from './motes/spending'
import { itemRules } from './items/item-rules'
import { beingSummoned, bindingMoved } from './summoning/binding'
import { bindingAnswers, bindingRolls } from './summoning/binding-rolls'
import { bindBeing, serviceBegun } from './summoning/service'
import { exaltedHealing, rest } from './healing-times'

export interface SorcererView extends CharacterView<SorcererSheet>, MotesView, StaticsView, GroupView {
  willpower: number
  /** These four are an Exalt's alone. */
  personal?: number
  peripheral?: number
  anima?: number
  limit?: number
  crashed: boolean
  /** How many rounds must end before she can roll to shape. */
  reeling: number
}

export const exalted = {
  name: 'exalted',
  title: 'Exalted',
  otherTitles: /^(exalted|ex|e)(3|3e|3rd|third)(ed|edition)?$/,
  traits,
  namedParts: ['traits'],
  playersBuild: [
    'intelligence',
    'occult',
    'willpower',
    'exalt',
    'circle',
    'spells',
    'controlSpells',
    'favoured',
  ],
  traitRules,
  opening,
  pools,
  play,
  switches: { ...switches, ...sheetSwitches, solarBudgets, exaltedHealing },
  fixes,
  calendar: creation,
  plainRoll,
  track,
  rest,
  ownTrack: groupTrack,
  attacks,
  // The order matters: a binding must be recorded before `rollsVersus` can settle it against the being's Resolve.
  diceRoll: [bindingRolls, rollsVersus, offeredRolls],
  tally,
  items: itemRules,
  initiative,
  phrases,
  importers: [foundrySorcerer, lotCastingSorcerer],
  kinds: [spells, spellbook.kind, distortions, workings],
  commands: [
    ...[beginSpell, shapeSpell, gatherMotes, completeRitual, abortSpell, counterSpell, setCrash, endSpell],
    ...[beginDistortion, rollDistortion, abandonDistortion],
    ...[beginWorking, rollWorking, missInterval, addMeans, loseMeans, dropFinesse],
    ...[finalizeWorking, abandonWorking, neutralizeWorking, complicateWorking],
    ...[spendMotes, useItem, endItem],
    declineOffer,
    bindBeing((): Game => exalted),
  ],
  events: [
    ...[costNoted, spellBegun, shapingEnded, refundCapped, effectEnded],
    ...[motesGathered, motesDrained, motesFaded, motesDispersed],
    ...[actionTaken, actionRegained, turnLost, crashChanged],
    ...[distortionBegun, distortionRolled, distortionEnded, spellDistorted],
    ...Object.values(workingEvents),
    ...[beingSummoned, bindingMoved, serviceBegun],
    ...[useBegun, useEnded],
    ...[onslaughtAdded, crashDealt, offerMade, offerSettled, valueWasMet],
  ],
  folds: footingFolds,
  reactions: [
    afterRound,
    afterScene,
    afterEffect,
    afterStory,
    ...bindingAnswers,
    ...crashes,
    ...droppedWithFight,
    afterHarm,
    ...endingUses,
    afterLoss,
    ...recovery,
  ],
  reads: [
    listSpells,
    listCastings,
    planSpell,
    nextShaping,
    nextDistortion,
    listWorkings,
    planWorking,
    nextInterval,
    oddsOfWorking,
  ],
  // Every sorcerer looks spell costs up on every sheet, so a sheet that has some must stay in memory.
  isAtRest: ({ play, sheet }: Sorcerer) =>
    !play.acted && !play.crashedByFight && play.reeling === 0 && !sheet.spellCosts?.length,
  viewCharacter: (sorcerer: Sorcerer, world: World) => ({
    crashed: sorcerer.play.crashed,
    reeling: sorcerer.play.reeling,
    ...viewMotes(sorcerer),
    ...viewStatics(world, sorcerer),
    ...viewGroup(sorcerer),
  }),
  inBook: { projects: { heading: 'Workings', begunBy: 'working.begin' } },
  describeCharacter: ({ id, name, sheet, play }: Sorcerer, world: World) => [
    ...describeExalt(sheet),
    ...(sheet.circle === 'none'
      ? []
      : [`${describeInitiation(sheet.circle)}, Intelligence ${sheet.intelligence}, Occult ${sheet.occult}`]),
    ...(sheet.spells.length > 0 ? [`Spells: ${sheet.spells.join(', ')}`] : []),
    ...(sheet.controlSpells.length > 0 ? [`Control spells: ${sheet.controlSpells.join(', ')}`] : []),
    ...describeStatics(world, id),
    ...(play.crashed ? ['Crashed'] : []),
    ...(play.reeling > 0 ? [`${name} ${describeLostTurn(play.reeling)}`] : []),
  ],
  pending: (world: World) => [...pending(world), ...offerItems(world)],
  agenda,
  asides: (telling) => [...moteAsides(telling), ...tellFading(telling), ...tellCrashes(telling)],
  notable: ['spell.bind', 'working.begin', 'working.complicate', 'working.neutralize'],
  sample,
} as const satisfies Game & Feature
