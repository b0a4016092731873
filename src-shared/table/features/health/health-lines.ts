import { partition } from 'es-toolkit'
import { ifAny, sum, term, total } from '@shared/ledger/model/sum'
import {
  asName,
  plainText,
  say,
  shownSum,
  title,
  type Outcome,
  type Phrase,
  type ShownSum,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { counted, joined, listed } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import type { Line } from '@shared/table/base/declaring/line'
import type { World } from '@shared/ledger/model/world'
import type { Hearing } from '@shared/ledger/deciding/command-sight'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { causeOf, type Cause } from './blows/cause'
import { describeLevel, filled } from './track'
import { woundReopened } from './healing/reopening'
import { harmed, healed, healthIn, woundEased, type Harm } from './wounds'
import { remedyOf } from './healing/remedies'

/** "Ana’s Bolt", or "Ana’s damage roll". */
export function nameCause(
  cause: Pick<Cause, 'character' | 'title'>,
  telling: Pick<Telling, 'after'>,
): Phrase[] {
  const owner = telling.after.find(characters, cause.character ?? '')?.name
  const what = cause.title ? title(cause.title) : `${owner ? '' : 'the '}damage roll`
  return owner ? say`${owner}’s ${what}` : [what]
}

function levelOf(telling: Telling, id: string): Outcome | undefined {
  const health = healthIn(telling.after, id)
  return health && { text: health.down ? 'Down' : describeLevel(health) }
}

function boxesSum(telling: Telling, id: string, why: string): ShownSum[] {
  const [before, after] = [healthIn(telling.before, id), healthIn(telling.after, id)]
  if (!before || !after) return []
  const terms = sum(term('From before', filled(before)), ifAny(why, filled(after) - filled(before)))
  return [shownSum('Boxes filled', terms, { aside: describeLevel(after) })]
}

/** "soaks 2 and takes 3 lethal". */
export function describeHarm({ kind, damage, soaked }: Harm): string {
  const levels = total(damage)
  if (levels === 0) return soaked ? 'soaks it all' : 'takes no damage'
  return `${soaked ? `soaks ${soaked} and ` : ''}takes ${levels} ${kind}`
}

/** What an entry's wounds add to its line, whichever command dealt them. */
export function aboutWounds(telling: Telling): Pick<Told, 'detail' | 'outcome' | 'sums'> {
  const wounds = telling.every(harmed)
  const isAlone = wounds.length === 1
  const notes = wounds.flatMap(({ character, data: { past } }) => [
    !isAlone && healthIn(telling.after, character)?.down && `${telling.label(character)} is down`,
    past > 0 &&
      `${counted(past, 'level goes', 'levels go')} past ${telling.label(character)}’s full track, for the Storyteller to rule on`,
  ])
  return {
    detail: joined(...notes),
    outcome: isAlone && wounds[0] ? levelOf(telling, wounds[0].character) : undefined,
    sums: wounds.flatMap((wound) => [
      shownSum(isAlone ? 'Damage' : `${telling.label(wound.character)}’s damage`, wound.data.damage),
      ...(isAlone ? boxesSum(telling, wound.character, 'This wound') : []),
    ]),
  }
}

/** "2 lethal comes off Tobias’s wound (Injured −1)", for each wound that an entry eased. */
export function describeEasings(telling: Telling): string[] {
  return telling.every(woundEased).map(({ character, data: { kind, levels, by } }) => {
    if (Object.values(by).every((change) => change === 0))
      return `${telling.label(character)} took ${levels} ${kind} too many, but no box changes`
    const now = levelOf(telling, character)?.text
    return `${levels} ${kind} comes off ${telling.label(character)}’s wound${now ? ` (${now})` : ''}`
  })
}

/** "2 lethal is back on Tobias’s track (Injured −1)", for the healing that an entry took away. */
export function describeReopenings(telling: Telling): string[] {
  const reopened = telling.every(woundReopened).filter(({ data }) => data.levels > 0)
  return reopened.map(({ character, data: { kind, levels } }) => {
    const now = levelOf(telling, character)?.text
    return `${levels} ${kind} is back on ${telling.label(character)}’s track${now ? ` (${now})` : ''}`
  })
}

export interface Blow {
  character: string
  others?: { character: string }[]
  levels?: number
  kind?: DamageKind
  from?: string
}

/** Without its event, a blow is worded from the command, unless that would tell a hidden number. */
function asAsked({ levels, kind }: Blow, telling: Telling, id: string): string | undefined {
  const isHidden = telling.after.find(characters, id)?.hideNumbers
  return isHidden || levels === undefined ? undefined : `${levels} ${kind}`
}

export function tellHarm(games: readonly Game[], blow: Blow, telling: Telling): Told {
  const wounds = telling.every(harmed)
  const targets = [blow, ...(blow.others ?? [])].map(({ character }) => character)
  const known = targets.filter((id) => telling.after.any(id))
  const byFate = Map.groupBy(known.length > 0 ? known : targets, (id) => {
    const wound = wounds.find(({ character }) => character === id)
    const asked = asAsked(blow, telling, id)
    return wound ? describeHarm(wound.data) : asked ? `takes ${asked}` : 'is hit'
  })
  const clauses = [...byFate].flatMap(([fate, ids], index): Phrase[] => {
    const names = asName(listed(ids.map(telling.label)))
    const plural = fate.replace(/\b(soak|take)s\b/g, '$1').replace(/^is /, 'are ')
    return [...(index > 0 ? ['; '] : []), names, ` ${ids.length > 1 ? plural : fate}`]
  })
  const cause = blow.from === undefined ? undefined : causeOf(games, telling.after, blow.from)
  return {
    sentence: say`${clauses}${cause ? say`, from ${nameCause(cause, telling)}` : []}.`,
    ...aboutWounds(telling),
  }
}

/** "2 lethal and 1 bashing": what an entry has healed of one character. */
export function describeHealing(telling: Telling, id: string): string {
  const hers = telling.every(healed).filter(({ character }) => character === id)
  return listed(hers.flatMap(({ data: { kind, levels } }) => (levels > 0 ? `${levels} ${kind}` : [])))
}

export function tellHealing(games: readonly Game[], command: Blow, telling: Telling): Told {
  const { character, kind, levels, from } = command
  const who = telling.name(character)
  const remedy = from === undefined ? undefined : remedyOf(games, telling.after, from, character)
  const source = remedy ? say`, from ${nameCause(remedy, telling)}` : []
  if (!telling.first(healed)) {
    const asked = levels ? asAsked(command, telling, character) : undefined
    return { sentence: say`${who} heals${asked ? ` ${asked}` : ''}${source}.` }
  }
  return {
    sentence: say`${who} heals ${describeHealing(telling, character) || `no ${kind ?? 'damage'}`}${source}.`,
    outcome: levelOf(telling, character),
    sums: [
      ...(remedy ? [shownSum('Healing', remedy.levels)] : []),
      ...boxesSum(telling, character, 'Healed'),
    ],
  }
}

/** A blow that did something, to someone with a name. Extras are told of only as they fall. */
export function isWound({ sums, characters: hit, outcome, detail }: Line, world: World): boolean {
  const damage = sums.filter(({ label }) => /damage$/i.test(label))
  if (damage.length > 0 && damage.every(({ total }) => total === 0)) return false
  const isDown = outcome?.text === 'Down' || / is down\b/.test(detail ?? '')
  return isDown || hit.some((id) => !world.find(characters, id)?.group)
}

/** Those whose numbers are hidden are only hit or unharmed, and their blows only land. */
export function outlineBlow(games: readonly Game[], blow: Blow, { telling, whole }: Hearing): Told {
  const wounds = whole.every(harmed).filter(({ character }) => !telling.after.any(character))
  const [hurt, unhurt] = partition(wounds, ({ data }) => total(data.damage) > 0)
  const fate = (these: typeof wounds, word: string): Phrase[] => {
    const names = asName(listed(these.map(({ character }) => whole.label(character))))
    return these.length > 0 ? say`${names} ${these.length > 1 ? 'are' : 'is'} ${word}.` : []
  }
  const down = hurt.flatMap(({ character }) => (healthIn(whole.after, character)?.down ? character : []))
  const cause = blow.from === undefined ? undefined : causeOf(games, whole.after, blow.from)
  const source = cause && `From ${plainText(nameCause(cause, whole))}`
  const fallen = down.length > 0 && `${listed(down.map(whole.label))} ${down.length > 1 ? 'are' : 'is'} down`
  const own = telling.first(harmed) && tellHarm(games, { ...blow, from: undefined }, telling)
  return {
    sentence: [own?.sentence ?? [], fate(hurt, 'hit'), fate(unhurt, 'unharmed')]
      .filter((part) => part.length > 0)
      .flatMap((part, index) => (index > 0 ? [' ', ...part] : part)),
    detail: joined(source, own?.detail, fallen),
    outcome: own?.outcome,
  }
}
