import type { Decision } from '@shared/ledger/deciding/decision'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { characters, checkActive, type Character } from '@shared/table/base/characters/characters'
import { inPlay } from '@shared/table/base/characters/party'
import { gameNamed, type Game } from '@shared/table/base/game'
import { healthIn } from '../health/wounds'
import { idsOf, optionIn, type Entrant, type InitiativeRules } from './entrants'
import { fighterJoined } from './fights'
import { lineUp, rollerAmong, type Sharers } from './line-up'
import { fixesIn } from './fixes'
import { bonusTerms, checkUsing } from '../items/bonuses/bonuses'

/** The rules that roll for an entrant who gives no number. */
function rulesFor(
  games: readonly Game[],
  character: Character,
  one: Entrant,
  within: string,
): InitiativeRules {
  const { title, initiative: rules } = gameNamed(games, character.game)
  if (!rules)
    throw new Refusal(
      'input',
      `${title} has no initiative roll. Type a number for ${character.name}.`,
      `${within}initiative`,
    )
  const stray = (['die', 'dice', 'successes', 'bonusDice'] as const).find(
    (field) => one[field] !== undefined && !rules.takes.includes(field),
  )
  if (stray)
    throw new Refusal(
      'input',
      `${character.name}’s initiative takes “${rules.takes[0]}”, as ${title} rolls it, and not “${stray}”.`,
      within + stray,
    )
  return rules
}

function rollerOf(world: World, one: Entrant): Character {
  const sharers = idsOf(one).map((id) => ({ ...world.need(characters, id), health: healthIn(world, id) }))
  const leastHurt = fixesIn(world).leastHurtRollsForGroup ? rollerAmong(sharers) : undefined
  return world.need(characters, leastHurt ?? one.character)
}

/** Whatever would refuse one entrant, so that it is found before anyone's dice are asked for. */
export function checkFit(games: readonly Game[], decision: Decision, one: Entrant, within = ''): void {
  const { world, isNewInput } = decision
  for (const character of idsOf(one).map((id) => world.need(characters, id))) {
    if (isNewInput && world.isSecret(character.id))
      throw new Refusal(
        'state',
        `${character.name} is secret, and the turn order is not. Reveal ${character.name}, with the numbers hidden.`,
        'character',
      )
    checkActive(decision, character)
  }
  const option = optionIn(games, one)
  const { game } = world.need(characters, one.character)
  const isPool = gameNamed(games, game).initiative?.takes.includes('dice')
  if (option && (one.initiative !== undefined || !isPool))
    throw new Refusal(
      'input',
      `“${option}” is only for an initiative that is rolled as a pool.`,
      within + option,
    )
  if (one.initiative !== undefined) return
  const roller = rollerOf(world, one)
  const rules = rulesFor(games, roller, one, within)
  checkUsing(decision, world, roller, one.using)
  if (one.successes === undefined) rules.fromSheet(world, roller)
}

/** The points that her bonuses add to an initiative that is rolled. */
export function initiativeBonuses(world: World, character: Character, using?: string[]): Sum {
  return bonusTerms(world, character, { on: ['initiative'], using })
}

/** Rolls or takes one initiative, and gives it to all who share it. */
export function enter(games: readonly Game[], decision: Decision, fight: string, one: Entrant): void {
  const roller = rollerOf(decision.world, one)
  const initiative =
    one.initiative === undefined
      ? [
          ...rulesFor(games, roller, one, '').roll(decision, roller, one),
          ...initiativeBonuses(decision.world, roller, one.using),
        ]
      : sum(term('Typed', one.initiative))
  for (const id of idsOf(one)) decision.emit(fighterJoined.of(id, { fight, initiative }))
}

/** Everyone who is on stage and neither secret nor down, with each group of extras as one entrant. */
export function openingOrder(world: World): Sharers[] {
  const present = inPlay(world).filter(
    ({ id, offStage }) => !offStage && !world.isSecret(id) && !healthIn(world, id)?.down,
  )
  return lineUp(present)
}
