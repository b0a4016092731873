import type { Decision } from '@shared/ledger/deciding/decision'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { characters, checkActive } from '../characters/characters'
import { gameNamed, type Game } from '../game'
import { idsOf, type Entrant } from './entrants'
import { fighterJoined } from './fights'
import { lineUp, type Sharers } from './line-up'

function initiativeFor(games: readonly Game[], decision: Decision, one: Entrant, within: string): Sum {
  if (one.initiative !== undefined) return sum(term('Typed', one.initiative))
  const character = decision.world.need(characters, one.character)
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
  return rules.roll(decision, character, one)
}

export function checkFit(decision: Decision, one: Entrant): void {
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
}

/** Rolls or takes one initiative, and gives it to all who share it. */
export function enter(
  games: readonly Game[],
  decision: Decision,
  fight: string,
  one: Entrant,
  within = '',
): void {
  const initiative = initiativeFor(games, decision, one, within)
  for (const id of idsOf(one)) decision.emit(fighterJoined.of(id, { fight, initiative }))
}

/** Everyone who is on stage and not secret, with each group of extras as one entrant. */
export function openingOrder(world: World): Sharers[] {
  const present = world
    .all(characters)
    .filter(({ id, retired, offStage }) => !retired && !offStage && !world.isSecret(id))
  return lineUp(present)
}
