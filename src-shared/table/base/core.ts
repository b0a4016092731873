import { purchase } from './traits/phrases'
import { campaignState, rulesChanged, settingsChanged } from './campaign/campaign-state'
import { characterListing, charactersThatRest } from './characters/character-kind'
import { fixes } from './sheets/respelt-sheets'
import { daysPassed, endStory, roundEnded, sceneEnded, storyEnded } from './time/clock'
import { endScene } from './time/scene-end'
import { adjustPool, definePool } from './pools/pool-commands'
import { counterAdopted, poolClosed } from './pools/sheet-pools'
import { freeDice, plainRoll, savedRoll, willpowerRoll } from './rolls/phrases'
import { spendExperience } from './experience/experience'
import { calendarsOf } from './game'
import { characterRestored, characterRetired, restoreCharacter, retireCharacter } from './characters/party'
import { restoreWillpower } from './pools/willpower'
import { diceTotalled, totalDice, totals } from './rolls/free-dice'
import { plainRolls, rollDice, rollMade } from './rolls/plain/plain-roll'
import { checkPoolRange, poolNeeded, poolOpened } from './pools/pools'
import { diceRolled } from './rolls/rolls'
import { poolChangedIn } from './pools/seen-pools'
import { setCampaign, setRules } from './campaign/settings'
import { createCharacter, editCharacter } from './sheets/sheets'
import { characterCreated, characterEdited } from './sheets/sheet-events'
import { sharedTitles } from './seen-links'
import { thisRound } from './time/this-round'
import { defineFeature } from './feature'
import { scene, timePassing } from './time/phrases'
import { traitReads } from './traits/trait-reads'
import { downtimeNext } from './time/downtime'
import { planPlainRoll, rollOdds } from './rolls/plain/roll-forecast'
import { advanceTime } from './time/advance'
import { adjustment } from './pools/phrases'

/** What the base adds to the registry. */
export const core = defineFeature({
  name: 'core',
  commands: ({ games, features }) => [
    setCampaign(games),
    setRules(features),
    createCharacter(games),
    editCharacter(games),
    retireCharacter,
    restoreCharacter,
    spendExperience({ games, features }),
    adjustPool(games),
    definePool(games),
    restoreWillpower(games),
    rollDice({ games, features }),
    totalDice,
    advanceTime({ games, features }),
    endScene({ games, features }),
    endStory,
  ],
  events: ({ games }) => [
    settingsChanged(calendarsOf(games)),
    rulesChanged,
    characterCreated(games),
    characterEdited(games),
    characterRetired,
    characterRestored,
    poolOpened,
    poolNeeded,
    counterAdopted,
    poolClosed,
    poolChangedIn(games),
    diceRolled,
    rollMade,
    diceTotalled,
    daysPassed,
    roundEnded,
    sceneEnded,
    storyEnded,
  ],
  kinds: ({ games }) => [
    campaignState.kind,
    charactersThatRest(games),
    plainRolls,
    totals,
    thisRound.kind,
    sharedTitles.kind,
  ],
  reactions: ({ games }) => [checkPoolRange(games)],
  fixes,
  listings: [characterListing],
  phrases: {
    forTable: [plainRoll, freeDice, timePassing, scene],
    forCharacter: [savedRoll, adjustment, plainRoll, willpowerRoll, freeDice, purchase],
    leftToForm: /^traits$/,
    examples: ['3 days'],
  },
  reads: (parts) => [...traitReads, downtimeNext, rollOdds(parts), planPlainRoll(parts)],
  notable: ['time.advance'],
  isNotable: ({ type, night }) => type === 'character.create' && night !== undefined,
})
