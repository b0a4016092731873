import { uniq, uniqBy } from 'es-toolkit'
import { figure } from '@shared/ledger/wording/words'
import type { World } from '@shared/ledger/model/world'
import { ifAny, sum, term, type Term } from '@shared/ledger/model/sum'
import { baseSteps } from './base'
import { Gathering } from './gathering'
import { rate, share, type Ingredients, type Rated } from './rating'
import { campaignRules } from '../rules'
import { ratingText } from './scale'
import { heroes, named } from '../sheet'
import type { Side } from '../contests/side'
import { itemKinds, keysOf, levels } from '../vocabulary'
import { wounds } from '../damage/wounds'

export interface Reckoning extends Rated {
  gathering: Gathering
  /** A virtue is lifting a Dying hero, which the table is asked to confirm. */
  lastStand: boolean
}

/** A side's rating, from its plain numbers and from what it picks off the sheets. */
export function reckon(world: World, side: Side, index: number): Reckoning {
  const gathering = new Gathering(world, side, index)
  const parts: Ingredients = {
    base: baseSteps(gathering),
    bonuses: side.augments.map((rating) => [`Augment ${ratingText(rating)}`, share(rating)]),
    blessings: side.blessings.map((amount) => ['Blessing', amount]),
    situation: sum(
      ifAny('Situation', side.situation),
      ...side.modifiers.map(({ label, value }) => term(label, value)),
    ),
    damage: damageOf(gathering),
    virtues: sum(ifAny('Virtue', side.virtue), ...virtueSteps(gathering)),
  }
  addAugments(gathering, parts)
  addHelpers(gathering, parts)
  addItems(gathering, parts)

  const rated = rate(parts, campaignRules(world))
  if (rated.rating < 0) {
    const message = `${gathering.who}’s rating comes to ${figure(rated.rating)}, so this cannot be attempted.`
    gathering.breach('negative', message, 'base')
  }
  const lastStand = parts.virtues.length > 0 && parts.damage.some(({ level }) => level === 'dying')
  return { ...rated, gathering, lastStand }
}

function addAugments(gathering: Gathering, { bonuses }: Ingredients): void {
  const { side, sheet } = gathering
  for (const trait of uniq(side.augmentWith)) {
    const rating = named(sheet?.ratings, trait)
    const sphere = named(sheet?.spheres, trait)
    if (trait === side.trait) gathering.breach('self', `${trait} cannot augment itself.`, 'augmentWith')
    if (sphere?.kind === 'ritual' && !side.ritual)
      gathering.breach('ritual', `${trait} augments only if its ritual is performed.`, 'ritual')
    if (sphere?.conditions) gathering.reminders.push(`${trait}: ${sphere.conditions}`)
    if (rating === undefined) gathering.lacks(trait, 'augmentWith')
    else bonuses.push([`Augment: ${trait} ${ratingText(rating)}`, share(rating)])
  }
}

function addHelpers(gathering: Gathering, { bonuses, blessings }: Ingredients): void {
  const { side, world } = gathering
  bonuses.push(...side.helpers.map((rating): Term => [`Helper ${ratingText(rating)}`, share(rating)]))
  const helping = side.aid.filter(({ as }) => as === 'help').map(({ character }) => character)
  if (uniq([...helping, side.character]).length <= helping.length)
    gathering.breach('helper', 'Each helper helps once, and nobody helps their own roll.', 'aid')

  for (const { character, trait, as } of uniqBy(side.aid, (aid) => JSON.stringify(aid))) {
    const helper = heroes.need(world, character)
    const rating = named(helper.sheet.ratings, trait)
    if (helper.retired) gathering.breach(`retired:${character}`, `${helper.name} is retired.`, 'aid')
    if (rating === undefined) gathering.lacks(trait, 'aid', helper.name)
    else if (as === 'help') bonuses.push([`Help, ${trait} ${ratingText(rating)}`, share(rating), character])
    else {
      const label = `Blessing, a ${as} of ${ratingText(rating)}`
      blessings.push([label, share(rating, as === 'fifth' ? 5 : 10), character])
    }
  }
}

function addItems(gathering: Gathering, { bonuses, blessings }: Ingredients): void {
  const { side } = gathering
  const lessons = side.lesson > 0 ? [term(`Lesson, ${side.lesson} × 10`, side.lesson * 10)] : []
  bonuses.push(...side.bonuses.map((amount): Term => ['Bonus', amount]))
  for (const what of uniq(side.items)) {
    if (what === side.trait) gathering.breach('self', `${what} is already the base.`, 'items')
    const item = gathering.useItem(what, 'passive')
    if (!item) continue
    const label = `${itemKinds[item.kind]}: ${what}`
    if (item.kind === 'lesson') lessons.push([`${label}, ${item.bonus} × 10`, item.bonus * 10])
    else (item.kind === 'blessing' ? blessings : bonuses).push([label, item.bonus])
  }
  bonuses.push(...lessons)
}

function damageOf(gathering: Gathering): Ingredients['damage'] {
  const { side, world, who } = gathering
  const typed = keysOf(levels).flatMap((level) =>
    Array.from({ length: Number(side.damage[level]) }, () => ({ level })),
  )
  const carried = uniq(side.wounds).flatMap((subject) => {
    const wound = world.find(wounds, subject)
    if (wound && wound.character === side.character && !wound.healed) return { level: wound.level, subject }
    gathering.breach('wound', `This counts damage that ${who} does not have.`, 'wounds')
    return []
  })
  return [...typed, ...carried]
}

function virtueSteps(gathering: Gathering): Term[] {
  const { virtueName, virtueStory, playVirtue } = gathering.side
  if (virtueName === undefined) return []
  const virtue = named(gathering.sheet?.virtues, virtueName)
  if (!virtue) {
    gathering.lacks(virtueName, 'virtue')
    return []
  }
  if (!virtue.onTable && playVirtue) gathering.played = virtueName
  else if (!virtue.onTable)
    gathering.breach('table', `${virtueName} is not on the table. Play it there first.`, 'virtue')
  if (!virtueStory?.trim()) gathering.breach('story', `Describe how ${virtueName} comes into play.`, 'virtue')
  return [[`Virtue: ${virtueName}`, virtue.value]]
}
