import type { Component } from 'vue'
import type { TableView } from '@shared/table/readers/views/table-reads'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { CommandName, Draft } from '../drafts/draft'
import type { SeatFeature } from './seat-feature'

/** How one game is drawn on a phone and on the room's screen. Like the window's, it holds no rules. */
export interface SeatGame extends SeatFeature {
  /** Goes under a character's name. */
  caption(character: CharacterView, table: TableView): string
  /** The pools that go there on her other tabs, in a game with too many to fit. */
  spends?: string[]
  /** Goes beside her pools. Props: `character`. */
  Emblem?: Component
  /** The pool that the emblem draws in the accent colour. Its name is written in that colour too. */
  accented?: string
  /** The form that has the middle tab to itself, for a character who has a use for it. */
  main: {
    tab: string
    type: CommandName
    start(character: CharacterView): Draft
    isShown?(table: TableView, character: CharacterView): boolean
  }
  /** What a plain roll can be given in this game. Its `v-model` is the roll. */
  RollOptions?: Component
  /** The game's own step in building a character. `Fields` changes her sheet through `useBuilding`. */
  building: { step: string; Fields: Component }
  /** Whether real dice are more often counted than typed. */
  totals?: boolean
}
