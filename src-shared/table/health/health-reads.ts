import { id } from '@shared/ledger/input/fields'
import { total } from '@shared/ledger/model/sum'
import { plainText } from '@shared/ledger/wording/telling'
import { characters } from '../characters/characters'
import { defineRead, paging } from '../reads/reader'
import { diceFor } from '../rolls/plain/roll-pool'
import { rollRulesOf } from '../rolls/plain/rolling-games'
import { isSoakable } from './cause'
import { needCause } from './find-cause'
import { nameCause } from './health-lines'
import { usualSoak } from './soak'
import { damageKinds, type DamageKind } from './track'
import { healthOf, needHealth } from './wounds'

export interface HarmTarget {
  character: string
  /** What the cause deals to her, before soak. */
  levels?: number
  /** Whether her game rolls soak. */
  soaks: boolean
  /** Her usual soak, where her sheet gives one. */
  soakDice?: number
}

export interface HarmForecast {
  cause?: { name: string; character?: string; kind: DamageKind; levels: number }
  soakable: DamageKind[]
  /** Everyone who has a health track. */
  targets: HarmTarget[]
}

export const planHarm = defineRead({
  type: 'health.plan',
  summary: 'What a cast or a damage roll would deal to each character, and what each could soak with.',
  fields: { from: id.optional() },
  answer({ registry: { games }, world }, { from }): HarmForecast {
    const dealtTo = (target?: string) =>
      from === undefined ? undefined : needCause(games, world, from, target)
    const cause = dealtTo()
    return {
      cause: cause && {
        name: plainText(nameCause(cause, { after: world })),
        character: cause.character,
        kind: cause.kind,
        levels: total(cause.damage),
      },
      soakable: damageKinds.filter((kind) => !cause || isSoakable(cause, kind)),
      targets: world
        .all(characters)
        .filter(healthOf)
        .map(({ id: character, game, track }) => {
          const [dealt, soaks] = [dealtTo(character), track?.usual.soaks === true]
          return {
            character,
            levels: dealt && total(dealt.damage),
            soaks,
            soakDice: soaks
              ? diceFor(rollRulesOf(games, game), world, { ...usualSoak, character })
              : undefined,
          }
        }),
    }
  },
})

export const explainHealth = defineRead({
  type: 'health.explain',
  summary:
    'The entries that made a health track what it is. Each line’s `wounds` has the track that it left.',
  fields: { character: id, olderThan: paging.olderThan, limit: paging.limit },
  answer(reader, { character, ...page }) {
    needHealth(reader.world, character)
    return reader.woundHistory(character, page)
  },
})
