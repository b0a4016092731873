import { pick } from 'es-toolkit'
import { z } from 'zod'
import { flag, id } from '@shared/ledger/input/fields'
import { total } from '@shared/ledger/model/sum'
import { plainText } from '@shared/ledger/wording/telling'
import { characters } from '@shared/table/base/characters/characters'
import { gameNamed } from '@shared/table/base/game'
import { defineRead, paging } from '@shared/table/base/declaring/reader'
import { damageKinds, type DamageKind } from '@shared/table/base/rolls/damage-kinds'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { isSoakable, needCause } from './blows/cause'
import { nameCause } from './health-lines'
import { hitsOf } from './blows/hits'
import type { SavedSoak } from './soak/soak'
import { soakTerms } from './soak/soak-terms'
import { healthOf, needHealth } from './wounds'
import { usableIn } from '../items/bonuses/bonuses'
import { usingField } from '../items/bonuses/on-rolls'
import { items } from '../items/items'
import type { Usable } from '@shared/table/base/rolls/roll-rules'

export interface HarmTarget {
  character: string
  /** What the cause deals to her, before soak. */
  levels?: number
  /** Whether her game rolls soak. */
  soaks: boolean
  /** Her usual soak against this damage, where she has any. */
  soakDice?: number
  /** How those dice are read, where her saved roll says. */
  soakTerms?: Pick<SavedSoak, 'difficulty' | 'specialty'>
  /** The same dice as the terms of a plain roll, to soak with no damage to apply. */
  soakRoll?: RollTerms
  /** Her items that would bear on that soak if its `using` listed them. */
  usable: Usable[]
  /** She has taken this cause's damage already. */
  isHit: boolean
}

export interface HarmForecast {
  cause?: { name: string; character?: string; kind: DamageKind; levels: number; targets?: number }
  soakable: DamageKind[]
  /** Everyone who has a health track. */
  targets: HarmTarget[]
}

export const planHarm = defineRead({
  type: 'health.plan',
  summary: 'What a cast or a damage roll would deal to each character, and what each could soak with.',
  fields: {
    from: id.optional(),
    kind: z
      .enum(damageKinds)
      .optional()
      .describe('What is to be soaked. Unless given, its cause’s, or bashing.'),
    backlash: flag.describe('The damage is a backlash’s.'),
    using: usingField.describe('Items that their owners list in their soak.'),
  },
  players: 'seen',
  answer({ registry: { games }, world }, { from, kind, backlash, using = [] }): HarmForecast {
    const dealtTo = (target?: string) =>
      from === undefined ? undefined : needCause(games, world, from, target)
    const cause = dealtTo()
    const threat = { kind: kind ?? cause?.kind ?? 'bashing', isMagic: backlash || cause?.isMagic }
    const hits = from === undefined ? [] : hitsOf(world, from)
    return {
      cause: cause && {
        name: plainText(nameCause(cause, { after: world })),
        character: cause.character,
        kind: cause.kind,
        // Where a reflection stopped the cast, what it turned back is all that is left.
        levels: total(cause.damage) || total(dealtTo(cause.reflectedOn)?.damage ?? []),
        targets: cause.targets,
      },
      soakable: damageKinds.filter((one) => !cause || isSoakable(cause, one)),
      targets: world
        .all(characters)
        .filter(healthOf)
        .map((character) => {
          const dealt = dealtTo(character.id)
          const game = gameNamed(games, character.game)
          const soakWith = (listed?: string[]) => game.soakOf?.(world, character, threat, undefined, listed)
          const soak = soakWith(using.filter((item) => world.find(items, item)?.character === character.id))
          const dice = soak && (!cause || isSoakable(cause, threat.kind)) ? total(soak.dice) : 0
          return {
            character: character.id,
            levels: dealt && total(dealt.damage),
            soaks: soak !== undefined,
            soakDice: dice > 0 ? dice : undefined,
            soakTerms: soak?.saved && pick(soak.saved, ['difficulty', 'specialty']),
            soakRoll: dice > 0 ? soakTerms(game, world, character, threat.kind) : undefined,
            usable: usableIn(world, character.id, (listed) => soakWith(listed)?.dice ?? []),
            isHit: hits.some(({ target }) => target === character.id),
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
  players: 'seen',
  answer(reader, { character, ...page }) {
    needHealth(reader.world, character)
    return reader.histories.ofWounds(character, page)
  },
})
