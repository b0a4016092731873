import { pick } from 'es-toolkit'
import { fixesAt } from '@shared/ledger/versions/fixes'
import type { Kind, World } from '@shared/ledger/model/world'
import { fixes, respeltOn } from '../sheets/respelt-sheets'
import { characters, type Character } from './characters'
import type { PersonalSheet } from '../sheets/sheet-schemas'
import type { CharacterView } from './character-view'
import { colourOf, takesColour } from './colours'
import { gameNamed, type Game } from '../game'
import { listing } from '../declaring/listings'

/** All that the players get of a character whose numbers are hidden. */
function viewOutline(
  character: Character<PersonalSheet>,
  world: World,
): Partial<CharacterView<Omit<PersonalSheet, 'privateNotes'>>> {
  return {
    ...pick(character, ['id', 'name', 'game', 'npc', 'retired', 'offStage', 'group']),
    hideNumbers: true,
    colour: colourOf(world, character),
    portrait: character.sheet.portrait,
    player: character.sheet.player,
    companionOf: character.sheet.companionOf,
    sheet: pick(character.sheet, ['player', 'colour', 'portrait', 'about', 'companionOf']),
    pools: {},
    gauges: [],
    savedRolls: [],
  }
}

/**
 * Characters as the rulebook knows them. A retired one leaves memory once her game has nothing more to do with her, so
 * that old enemies cost nothing. A player's own stays, since the party's colours go by who is in it.
 */
export function charactersThatRest(games: readonly Game[]): Kind<Character> {
  return {
    ...characters,
    outline: { view: viewOutline },
    respelt: ({ found, was, now }, world, revision) =>
      was.game === now.game && fixesAt(fixes, revision).respellingsAreFollowed
        ? respeltOn(gameNamed(games, now.game), world, {
            found: found?.sheet,
            was: was.sheet,
            now: now.sheet,
          })
        : [],
    atRest: (character) =>
      character.retired && !takesColour(character) && gameNamed(games, character.game).isAtRest(character),
  }
}

export const characterListing = listing(
  characters,
  ({ name, sheet, group }) => {
    const { about, privateNotes, portrait }: PersonalSheet = sheet
    // A campaign has hundreds of extras, and one is worth finding only if something is written about it.
    return group && !about && !privateNotes && !portrait
      ? undefined
      : { title: name, text: about, privateText: privateNotes, facts: { portrait } }
  },
  { isLinkable: true, isInOutline: true },
)
