import { figure } from '@shared/ledger/wording/words'
import { viewCharacter } from '@shared/table/base/characters/character-view'
import { characters } from '@shared/table/base/characters/characters'
import type { Reader } from '@shared/table/base/declaring/reader'
import { asTyped } from '@shared/table/base/phrases/tokens'
import { priceList, type PricedRaise } from '@shared/table/features/requests/price-list'
import { element, tag, type Child, type Html } from './html'
import { row, section, smallPrint } from './marks'

const priceText = (price?: number): string => (price === undefined ? 'ask' : `${figure(price)} XP`)

/** The script shows the boxes. Without it, this is a price list. */
function raiseRow(who: string, { label, step, price, line, asks, reminder }: PricedRaise): Html {
  const tick = element('input.scripted', {
    type: 'checkbox',
    'data-price': price,
    'data-line': `${who} ${line}`,
  })
  const name = tag('span', label, step && [' ', tag('small', step)])
  return tag(
    'li',
    tag('label.line', tick, name, ' ', tag('b', priceText(price))),
    asks && element('input.name', { placeholder: asks, 'aria-label': `${label}: ${asks}`, hidden: true }),
    smallPrint(reminder),
  )
}

/** What one character could buy next, at the table's prices. A companion earns no XP, unless she is given some. */
export function planner({ registry, world }: Reader, id: string): Child {
  const character = world.need(characters, id)
  const { name, xp, otherExperience = [] } = viewCharacter(registry, world, character)
  if (character.sheet.companionOf !== undefined && xp === 0) return undefined
  const { raises, waiting } = priceList(registry.games, world, character)
  const who = asTyped(name)
  const rowsOf = (isListed: (raise: PricedRaise) => unknown): Html[] =>
    raises.filter((raise) => !raise.request && isListed(raise)).map((raise) => raiseRow(who, raise))
  const nextDots = rowsOf(({ on, isNew }) => on && !isNew)
  const firstDots = rowsOf(({ isNew }) => isNew)
  const others = rowsOf(({ on }) => !on)
  const folded = (heading: string, rows: Html[]): Child =>
    rows.length > 0 && tag('details.more', tag('summary', heading), tag('ul.rows', rows))
  const left = waiting.reduce((rest, { price = 0 }) => rest - price, xp)
  const [example] = raises
  return element(
    'section.planner',
    { 'data-game': character.game, 'data-left': left },
    section(name, [
      row('Unspent XP', figure(xp)),
      ...otherExperience
        .filter(({ value }) => value !== 0)
        .map(({ label, value }) => row(label, figure(value))),
      ...waiting.map(({ label, price }) => row(`Asked for: ${label}`, priceText(price))),
    ]),
    example &&
      smallPrint(`To ask for a raise, send the Storyteller a line such as “${who} ${example.line}”.`),
    tag('ul.rows', nextDots),
    folded('A first dot', firstDots),
    folded('Anything else', others),
    element(
      'div.plan.scripted',
      { role: 'status' },
      tag('p.line', tag('span', 'XP left'), tag('b', figure(left))),
      tag('pre'),
    ),
  )
}
