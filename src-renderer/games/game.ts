import type { Component } from 'vue'
import type { DieMark } from '@shared/ledger/wording/telling'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { Way } from '../components/dice/throw-way'
import type { Draft } from '../drafts/draft'
import type { FormScope } from '../drafts/fields'
import type { FeatureUi } from '../features/feature'
import type { ItemUi } from '../features/items/item-ui'

/** How one game is drawn. Its rules are in its `src-shared` folder. */
export interface GameUi extends FeatureUi {
  /** As in the rules' registry. `tokens.css` keys the game's accent on it. */
  name: string
  title: string
  /** A line for the Start screen. */
  blurb: string
  /** The body of a party card. Props: `character`, `compact`. */
  Member: Component
  /** Where `Member` draws her health too, in a card that is short at any size: its height, as a share of a compact card's. */
  shortCard?(character: CharacterView): number | undefined
  /** A word or two beside the name. Props: `character`. */
  Badge?: Component
  /** The sheet's fields. `v-model` is the sheet; with the prop `opening`, it also asks what the pools start at. */
  SheetFields: Component
  /** The traits on the Character screen, to roll from or edit. Without it, that shows `SheetFields`. `v-model` is the sheet. Props: `editing`. */
  Sheet?: Component
  /** The game's ratings and pools, beside the traits. `v-model` is the sheet. Props: `character`, `editing`. */
  Vitals?: Component
  /** In a game whose characters keep items in the ledger. */
  items?: ItemUi
  /** What the form for a new character starts with. */
  newSheet(isCompanion?: boolean): Record<string, unknown>
  /** The whole sheet of one of the Storyteller's own, from the one or two numbers that are asked for. */
  sudden: {
    numbers: [label: string, initial: number][]
    /** Takes each number, where a stepper will not do. Props: `label`. */
    Field?: Component
    sheet(numbers: number[]): Record<string, unknown>
    /** More of her. `v-model` is the sheet, `v-model:weapon` a weapon's fields, and its slot holds the dice for other rolls. */
    More?: Component
  }
  /** Asks about what is surely a slip by this game's lights, in a draft of any command. */
  query?(scope: FormScope): string | undefined
  /** For a game whose Initiative rises and falls during a fight. `mark` is a word for the turn order, such as Crash, and `note` a line under the name. */
  shiftingInitiative?: {
    mark(character: CharacterView): string | undefined
    note(character: CharacterView): string | undefined
  }
  /** Extra controls for the scene's header, such as what the scene remembers. */
  SceneBar?: Component
  /** What a campaign that starts in the middle may have under way, each with the call that enters it. */
  underWay?: { label: string; call: Draft }[]
  /** The marks that its ten-sided dice most often bear, for the key under the party. */
  diceKey?: DieMark[]
  /** What a character has ready besides her saved rolls, such as rotes, each with the call that it opens. */
  ready?(character: CharacterView): { name: string; call: Draft }[]
  /** Whether `dice.roll` takes this game, and how its forms are drawn. */
  plainRoll?: {
    usualWay: Way
    /** Further options for a roll. `v-model` is the roll. */
    Tricks?: Component
    /** What else a plain roll can be made against. `v-model` is the roll. Props: `forecast`. */
    Versus?: Component
  }
}
