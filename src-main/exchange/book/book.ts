import { setImmediate } from 'node:timers/promises'
import { noop } from 'es-toolkit'
import { Refusal } from '@shared/ledger/model/refusal'
import { listed } from '@shared/ledger/wording/words'
import { campaignName, dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { characters } from '@shared/table/base/characters/characters'
import type { Reader } from '@shared/table/base/declaring/reader'
import { viewLatestNight } from '@shared/table/features/nights/nights'
import { listPages } from '@shared/table/features/pages/page-reads'
import { seatKey, seatsAt, type SeatView } from '@shared/table/readers/seats/seat'
import type { Campaign } from '@main/campaign/campaign'
import { newNamer, writeFolder } from '../vault/vault-files'
import { bound } from './cover'
import { anchorOf, element, linkTo, tag, type Child, type Html } from './html'
import { smallPrint } from './marks'
import { nightLeaf, tellNight, type ToldNight } from './nights'
import { planner } from './planner'
import type { Read } from './reading'
import { sheetLeaf } from './sheet'
import { writing, type Contents } from './writing'

export interface Book {
  /** A name for its file, without the ending. */
  name: string
  html: string
}

const savedOn = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' })

function asOf({ world }: Reader, seal: string, now: Date): Html {
  const night = viewLatestNight(world)
  const stage = night && `${night.status === 'open' ? 'during' : 'after'} night ${night.number}`
  return tag(
    'p.as-of',
    tag('b', `As of ${dateOn(world, today(world)).full}`),
    stage && `, ${stage} `,
    tag('small', `Seal: ${seal} · Saved ${savedOn.format(now)}`),
  )
}

const leaf = (id: string, heading: string, ...children: Child[]): Html =>
  element('article.leaf', { id }, tag('header.masthead', tag('h2', heading)), children)

const index = (leaves: readonly { id?: string; title: string }[]): Html =>
  tag(
    'ul.index',
    leaves.map(({ id = '', title }) => tag('li', linkTo(id, title))),
  )

function pageLeaf(reader: Reader, contents: Contents, id: string): Child {
  const page = reader.catalogue.find(id)
  return (
    page && leaf(anchorOf(id), page.title, writing(reader, contents, reader.catalogue.textsOf(page).text, id))
  )
}

/** Makes the players' books. Every read is the players', as a seat's is, so none can hold a secret. */
class Press {
  private nights?: ToldNight[]

  constructor(
    private readonly campaign: Campaign,
    private readonly onProgress: () => void = noop,
  ) {}

  readonly read: Read = async (answer) => {
    // A chain of settled promises would otherwise keep the window waiting until the end.
    await setImmediate()
    this.onProgress()
    return this.campaign.read('players', {}, answer)
  }

  seats(): Promise<SeatView[]> {
    return this.read(({ playersWorld }) => seatsAt(playersWorld))
  }

  async book(seat: SeatView, hasPictures = true): Promise<Book> {
    const { read } = this
    const { title, own, pages, stamp } = await read((reader) => ({
      title: `${seat.name}’s book of ${campaignName(reader.world, reader.stem)}`,
      // The players' table lacks a character whose numbers are hidden.
      own: seat.characters.flatMap(({ id }) => reader.world.find(characters, id) ?? []),
      pages: listPages.answer(reader, {}),
      stamp: asOf(reader, reader.seal() ?? '', this.campaign.environment.now()),
    }))
    const contents = { ids: new Set([...own, ...pages].map(({ id }) => id)), hasPictures }
    const names = own.map(({ id, name }) => [linkTo(id, name), ' '])
    const others = own.length > 1 && tag('span.whose', names)
    const sheets: Html[] = []
    for (const { id } of own) sheets.push(await sheetLeaf(read, contents, id, tag('div', stamp, others)))
    const shared: Child[] = []
    for (const { id } of pages) shared.push(await read((reader) => pageLeaf(reader, contents, id)))
    const planners = await read((reader) => own.map(({ id }) => planner(reader, id)))
    const nights = await this.toldNights(new Set(pages.map(({ id }) => id)))
    const recaps: Html[] = []
    for (const [at, night] of nights.entries())
      recaps.push(await read((reader) => nightLeaf(reader, night, contents, nights[at + 1], nights[at - 1])))
    const pageIndex = pages.length > 0 ? index(pages) : smallPrint('None has been shared yet.')
    const chapters: [label: string, id: string, leaves: Child][] = [
      own[0] ? ['Sheet', anchorOf(own[0].id), sheets] : ['Sheet', 'sheet', leaf('sheet', seat.name, stamp)],
      ['Nights', 'nights', [leaf('nights', 'Nights', index(nights)), recaps]],
      ['Pages', 'pages', [leaf('pages', 'Pages', pageIndex), shared]],
      ['XP', 'xp', leaf('xp', 'What XP could buy', planners)],
    ]
    const box = element('input', { type: 'search', 'aria-label': 'Words to find' })
    const search = leaf('search', 'Search', box, element('p.aside', { role: 'status' }), tag('ul.index'))
    const body = [
      tag(
        'nav',
        chapters.map(([label, id]) => element('a', { href: `#${id}` }, label)),
        element('a.scripted', { href: '#search' }, 'Search'),
      ),
      tag(
        'main',
        tag('h1.label', title),
        chapters.map(([, , leaves]) => tag('div', leaves)),
        tag('div.scripted', search),
      ),
    ]
    return { name: `${seat.name}’s book`, html: bound(title, own[0]?.game, body) }
  }

  /** The latest first. Everyone's book has the same recaps, so they are read once. */
  private async toldNights(pages: ReadonlySet<string>): Promise<ToldNight[]> {
    if (this.nights) return this.nights
    const party = (await this.seats()).flatMap((seat) => seat.characters.map(({ id }) => id))
    const begun = await this.read((reader) =>
      reader.headings({ kind: 'night.begin' }, Number.MAX_SAFE_INTEGER),
    )
    const told: ToldNight[] = []
    for (const night of begun.length > 0 ? begun.map(({ night }) => night) : [undefined])
      told.push(await tellNight(this.read, night, party, pages))
    return (this.nights = told)
  }
}

const noSeats = 'No character in play has a player yet. Give each sheet its player’s name.'

/** One player's book. If it is past `mostBytes`, it is made again without its pictures. */
export async function bookOf(
  campaign: Campaign,
  player: string,
  mostBytes = Infinity,
): Promise<Book & { lacksPictures: boolean }> {
  const press = new Press(campaign)
  const seats = await press.seats()
  const seat = seats.find(({ name }) => seatKey(name) === seatKey(player))
  if (!seat) {
    const known = `The seats at this table are for ${listed(seats.map(({ name }) => name))}.`
    throw new Refusal('state', seats.length > 0 ? `“${player}” plays nobody. ${known}` : noSeats, 'seat')
  }
  const whole = await press.book(seat)
  const lacksPictures = Buffer.byteLength(whole.html) > mostBytes
  const { name, html } = lacksPictures ? await press.book(seat, false) : whole
  return { name: newNamer()(name), html, lacksPictures }
}

/** Writes a new folder with every player's book. Throw from `onProgress` to cancel. */
export async function saveBooks(campaign: Campaign, folder: string, onProgress?: () => void): Promise<void> {
  const press = new Press(campaign, onProgress)
  const seats = await press.seats()
  if (seats.length === 0) throw new Refusal('state', noSeats)
  const nameFor = newNamer()
  await writeFolder(folder, async (put) => {
    for (const seat of seats) {
      const { name, html } = await press.book(seat)
      await put(`${nameFor(name)}.html`, html)
    }
  })
}
