import { compact, sortBy, union } from 'es-toolkit'
import { dateOn } from '@shared/table/base/campaign/campaign-state'
import { viewCharacter, type CharacterView } from '@shared/table/base/characters/character-view'
import { characters, type Character } from '@shared/table/base/characters/characters'
import { keepersOf } from '@shared/table/base/characters/companions'
import { detailsOf } from '@shared/table/base/sheets/details'
import type { PersonalSheet } from '@shared/table/base/sheets/sheet-schemas'
import type { SheetPart } from '@shared/table/base/declaring/book'
import { agendaOf, pendingOf } from '@shared/table/base/declaring/gathering'
import type { Line } from '@shared/table/base/declaring/line'
import type { PendingItem } from '@shared/table/base/declaring/pending'
import type { Reader } from '@shared/table/base/declaring/reader'
import { featuresFor } from '@shared/table/base/feature'
import { gameNamed } from '@shared/table/base/game'
import type { Gauge } from '@shared/table/base/pools/pools'
import { kindHeadings, shownTraitsOf } from '@shared/table/base/traits/traits'
import { describeHealth } from '@shared/table/features/health/track'
import { anchorOf, element, tag, type Child, type Html } from './html'
import { dots, healthTrack, progress, row, section, smallPrint, wheel, words } from './marks'
import { historyOf, poolWithReasons } from './pools'
import { scatteredLines, type Read } from './reading'
import { pictureData, writing, type Contents } from './writing'

const mostProjects = 200

function masthead(
  reader: Reader,
  { hasPictures }: Contents,
  character: Character,
  view: CharacterView,
): Html {
  const { name, portrait } = view
  const src = hasPictures && portrait && pictureData(reader, portrait, 'mark')
  const [initial] = new Intl.Segmenter().segment(name)
  const [keeper] = keepersOf(reader.world, character)
  return tag(
    'header.masthead',
    src
      ? element('img.mark', { src, alt: '' })
      : element('span.mark', { 'aria-hidden': 'true' }, initial?.segment.toUpperCase()),
    tag('div', tag('h2', name), keeper && tag('p', `${keeper.name}’s companion`)),
  )
}

function layoutOf(heading: string | undefined, traits: number): string {
  if (!Object.values(kindHeadings).includes(heading ?? '')) return 'ratings.magic'
  return heading === kindHeadings.attribute && traits === 9 ? 'ratings.by-group' : 'ratings'
}

function traitSections({ registry, world }: Reader, { game, sheet }: Character): Child {
  const { traitRules } = gameNamed(registry.games, game)
  if (!traitRules) return undefined
  const headings: Record<string, string | undefined> = { ...traitRules.ownKinds, ...kindHeadings }
  // Willpower is drawn among the pools.
  const rated = shownTraitsOf(traitRules, world, sheet).filter(
    ({ kind, rating, specialty }) => kind !== 'willpower' && (rating > 0 || specialty),
  )
  const kinds = Object.keys(headings)
  const headed = Map.groupBy(sortBy(rated, [({ kind }) => kinds.indexOf(kind)]), ({ kind }) => headings[kind])
  return [...headed].map(([heading, traits]) => {
    const cells = traits.map(({ name, rating, specialty }) =>
      tag('li', tag('span', name), ' ', dots(rating), specialty && tag('small', ` ${specialty}`)),
    )
    return section(heading, cells, layoutOf(heading, cells.length))
  })
}

function partsOf(
  { registry, world }: Reader,
  character: Character,
  { savedRolls }: CharacterView,
): SheetPart[] {
  const features = sortBy(featuresFor(registry, character), [({ isListedLast = false }) => isListedLast])
  const details = detailsOf(character.sheet, gameNamed(registry.games, character.game).traitRules?.details)
  return [
    ...features.flatMap(
      ({ inBook, describeCharacter }) =>
        inBook?.parts?.(character, world, registry) ?? {
          rows: (describeCharacter?.(character, world, registry) ?? []).map((name) => ({ name })),
        },
    ),
    { heading: 'Saved rolls', rows: savedRolls.map(({ name, dice }) => ({ name, value: dice?.toString() })) },
    { heading: 'Details', rows: details.map(([name, aside]) => ({ name, aside })) },
  ]
}

function pendingRow({ title, detail, tally, urgent }: PendingItem): Html {
  return row(
    tag(urgent ? 'i.red' : 'i', words(title)),
    tally && `${tally.made} of ${tally.of}`,
    tally && progress(tally),
    smallPrint(detail),
  )
}

/** One kind of long work, with the entries that began hers, the newest first. */
interface Projects {
  heading: string
  begun: Line[]
}

async function projectsOf(read: Read, id: string): Promise<Projects[]> {
  const kinds = await read(({ registry, world }) =>
    compact(featuresFor(registry, world.need(characters, id)).map(({ inBook }) => inBook?.projects)),
  )
  const found: Projects[] = []
  for (const { heading, begunBy } of kinds)
    found.push({ heading, begun: await scatteredLines(read, { kind: begunBy, character: id }, mostProjects) })
  return found
}

/** What is running and owed for her, and then her long work. */
function businessOf({ registry, world }: Reader, id: string, longWork: Projects[]): Child {
  const features = featuresFor(registry, world.need(characters, id))
  const isHers = ({ character, ask, list, subject = '' }: PendingItem): boolean =>
    character === id ||
    Boolean(ask?.rows.some((asked) => asked.character === id)) ||
    (list === 'open' && features.some(({ inBook }) => inBook?.hasPartIn?.(id, subject, world)))
  const pending = pendingOf(registry, world).filter(isHers)
  const listed = new Set<PendingItem>()
  const projects = longWork.map(({ heading, begun }) => {
    const rows = begun.flatMap(({ subject = '', detail }) => {
      const project = world.any(subject)
      if (!project) return []
      const kind = registry.rulebook.kindOf(project)
      const open = pending.find((item) => item.list === 'open' && item.subject === subject)
      if (open) listed.add(open)
      return row(
        tag('i', words(kind.label?.(project) ?? heading)),
        undefined,
        open?.tally && progress(open.tally),
        [kind.describeStatus?.(project, world), open?.detail, detail].map(smallPrint),
      )
    })
    return section(heading, rows)
  })
  const coming = agendaOf(registry, world)
    .filter((appointment) => appointment.character === id)
    .map(({ title, day }) => row(title, dateOn(world, day).text))
  const running = pending.filter((item) => !listed.has(item)).map(pendingRow)
  return [section('Running and owed', [...running, ...coming]), projects]
}

/** Her pools, with any that share a wheel first, to stand beside it. */
function gaugesOf(
  { registry }: Reader,
  character: Character,
  { gauges }: CharacterView,
): { ring?: Html; gauges: Gauge[] } {
  const [ring] = compact(featuresFor(registry, character).map(({ inBook }) => inBook?.wheel))
  const [pool, debt] = [ring?.pool, ring?.debt].map((name) => gauges.find((gauge) => gauge.name === name))
  if (!ring || !pool || !debt) return { gauges }
  return { ring: wheel(ring.boxes, pool.value, debt.value), gauges: union([pool, debt], gauges) }
}

/** One character's leaf. `asOf` stands under her name. */
export async function sheetLeaf(read: Read, contents: Contents, id: string, asOf: Html): Promise<Html> {
  const projects = await projectsOf(read, id)
  const { view, above, ring, gauges, beneath } = await read((reader) => {
    const character = reader.world.need(characters, id)
    const view = viewCharacter(reader.registry, reader.world, character)
    const { health } = view
    const { about }: PersonalSheet = character.sheet
    const parts = partsOf(reader, character, view)
    const drawn = ({ heading, rows }: SheetPart): Child =>
      section(
        heading,
        rows.map(({ name, value, aside, written }) =>
          row(
            words(name),
            value,
            aside?.split('\n').map(smallPrint),
            written && writing(reader, contents, written.text, written.within),
          ),
        ),
      )
    return {
      view,
      above: masthead(reader, contents, character, view),
      ...gaugesOf(reader, character, view),
      beneath: [
        health &&
          tag('p.wounds', healthTrack(health.track, health.title ?? 'Health'), ' ', describeHealth(health)),
        parts.filter(({ heading }) => !heading).map(drawn),
        businessOf(reader, id, projects),
        traitSections(reader, character),
        parts.filter(({ heading }) => heading).map(drawn),
        about && [tag('h3.rubric', `About ${view.name}`), writing(reader, contents, about, id)],
      ],
    }
  })
  const pools: Html[] = []
  for (const gauge of gauges) pools.push(poolWithReasons(gauge, await historyOf(read, id, gauge.name)))
  const attributes = { id: anchorOf(id), 'data-game': view.game }
  return element('article.leaf', attributes, above, asOf, tag('div.pools', ring, pools), beneath)
}
