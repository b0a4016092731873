import { atSeat, type Campaign } from '@main/campaign/campaign'
import type { Accepted, Reads } from '@shared/contract'
import type { DiscordSeat } from '@shared/discord-view'
import type { RawCall } from '@shared/ledger/input/validation'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Character } from '@shared/table/base/characters/characters'
import { inPlay } from '@shared/table/base/characters/party'
import type { QuickView } from '@shared/table/readers/quick-entry/interpretation'
import { Seat } from '@shared/table/readers/seats/seat'
import { sameTrait } from '@shared/table/base/traits/traits'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { Request } from './request'

/** The campaign, and who on Discord plays in it. */
export interface Table {
  campaign: Campaign
  seatOf(user: string): string | undefined
  askForSeat(request: Omit<DiscordSeat, 'agreed'>): void
}

/** One Discord user at the table. Without a seat, she reads what the players read, and writes nothing. */
export class Guest {
  readonly seat?: string

  constructor(
    readonly table: Table,
    readonly request: Request,
  ) {
    this.seat = table.seatOf(request.user)
  }

  call(call: RawCall): Promise<Accepted> {
    return this.table.campaign.call(
      call,
      this.seat === undefined ? { audience: 'players' } : atSeat(this.seat),
    )
  }

  async read<Type extends keyof Reads>(
    type: Type,
    fields: Reads[Type]['fields'],
  ): Promise<Reads[Type]['view']> {
    return (await this.call({ ...(fields as object), type })).view as Reads[Type]['view']
  }

  /** Without the retired, of whom a long campaign has thousands. */
  tableInPlay(): Promise<Reads['table.show']['view']> {
    return this.read('table.show', { mostRetired: 0 })
  }

  /** Everyone in play whom the players know of. */
  everyone(): Promise<Character[]> {
    return this.table.campaign.read('players', {}, ({ world }) => inPlay(world))
  }

  ownSeat(): string {
    if (this.seat !== undefined) return this.seat
    throw new Refusal('seat', 'You have no seat at this table yet. Ask for one with /seat.')
  }

  async ownCharacters(): Promise<Character[]> {
    const seat = this.ownSeat()
    const own = await this.table.campaign.read('players', {}, ({ world }) =>
      new Seat(seat, world).characters.filter(({ retired }) => !retired),
    )
    if (own.length > 0) return own
    throw new Refusal('seat', `No character in play has ${seat} as its player.`)
  }

  /** How a line reads for each of her characters. */
  async readingsOf(line: string): Promise<QuickView[]> {
    const own = await this.ownCharacters()
    return Promise.all(own.map(({ id }) => this.read('quick.read', { line, character: id })))
  }

  /** `meantCharacters` as the table shows them, with their pools. */
  async meantViews(): Promise<CharacterView[]> {
    const meant = await this.meantCharacters()
    const { characters } = await this.tableInPlay()
    return characters.filter(({ id }) => meant.some((character) => character.id === id))
  }

  /** The character that the command names, or else her own. */
  async meantCharacters(): Promise<Character[]> {
    const typed = this.request.options.character
    if (!typed) return this.ownCharacters()
    const named = (await this.everyone()).filter(({ name }) => sameTrait(name, typed))
    if (named.length > 0) return named
    throw new Refusal('state', `Nobody at the table is called “${typed}”.`)
  }
}
