import { mapValues, upperFirst } from 'es-toolkit'
import { replying } from '@main/campaign/replies'
import { shownRound } from '@shared/table/base/time/round'
import { Refusal } from '@shared/ledger/model/refusal'
import { figure, listed, signed } from '@shared/ledger/wording/words'
import { sheetText } from '@shared/table/base/sheets/sheet-text'
import { markdownSentence, markdownText } from '@shared/table/readers/recap/markup'
import { gaugeText } from '@shared/table/base/pools/pools'
import { seatKey } from '@shared/table/readers/seats/seat'
import { sameTrait } from '@shared/table/base/traits/traits'
import { asParagraph } from '../feed/messages'
import { book, type Answer } from './book'
import { answerAsk, roll, rollAgain, takeStep } from './playing'
import { stepPresses } from '../feed/messages'
import type { Guest } from './table'

const mostSteps = 12

const bold = (text: string): string => `**${markdownText(text)}**`

async function sheet(guest: Guest): Promise<string[]> {
  const meant = await guest.meantCharacters()
  return guest.table.campaign.read('players', {}, ({ registry, world }) =>
    meant.flatMap((character) =>
      sheetText(registry, world, character).map((text, index) =>
        index === 0 ? bold(text) : asParagraph(markdownText(text)),
      ),
    ),
  )
}

async function why(guest: Guest): Promise<string[]> {
  const { pool = '' } = guest.request.options
  const theirs = await guest.meantViews()
  const answer: string[] = []
  for (const { id, name, gauges } of theirs) {
    const gauge = gauges.find((one) => sameTrait(one.label, pool) || sameTrait(one.name, pool))
    if (!gauge) continue
    const history = await guest.read('pool.explain', { character: id, pool: gauge.name, limit: mostSteps })
    answer.push(
      bold(`${name}: ${gaugeText(gauge)}`),
      ...(history.more ? [`Brought forward: ${figure(history.broughtForward)}`] : []),
      ...history.steps.map(
        ({ line, by, balance }) =>
          `\`${line.entry}\` ${markdownSentence(line.sentence)} ${signed(by)} → **${figure(balance)}**`,
      ),
    )
  }
  if (answer.length > 0) return answer
  const known = theirs.flatMap(({ gauges }) => gauges.map(({ label }) => label))
  throw new Refusal(
    'state',
    `There is no pool called “${pool}”.${known.length > 0 ? ` There are ${listed(known)}.` : ''}`,
  )
}

async function table(guest: Guest): Promise<string[]> {
  const { campaign, characters, pending, fight } = await guest.tableInPlay()
  const party = characters.filter(({ npc, retired }) => !npc && !retired)
  return [
    bold(campaign.name),
    markdownText(
      `${campaign.date.text}. ${campaign.sceneName ?? `Scene ${campaign.scene}`}, round ${shownRound({ campaign, fight })}.`,
    ),
    ...party.map(({ name, gauges }) => `- ${bold(name)} ${markdownText(gauges.map(gaugeText).join(', '))}`),
    ...(['open', 'owed'] as const).flatMap((list) => {
      const items = pending.filter((item) => item.list === list)
      const rows = items.map(({ title, detail }) => `- ${bold(title)} ${markdownText(detail)}`)
      return rows.length > 0 ? [`### ${upperFirst(list)}`, ...rows] : []
    }),
  ]
}

async function seat(guest: Guest): Promise<string[]> {
  const { user, username, options } = guest.request
  const { seats } = await guest.read('seats.show', {})
  const names = seats.map(({ name }) => name)
  const wanted = names.find((name) => seatKey(name) === seatKey(options.name ?? ''))
  if (!wanted)
    throw new Refusal(
      'state',
      names.length > 0
        ? `The seats at this table are for ${listed(names)}.`
        : 'No sheet names its player yet.',
    )
  if (seatKey(wanted) === seatKey(guest.seat ?? '')) return [`You already have the seat of ${bold(wanted)}.`]
  guest.table.askForSeat({ user, username, seat: wanted })
  return [`You have asked for the seat of ${bold(wanted)}. It is yours once the Storyteller agrees.`]
}

const answers = new Map<string, (guest: Guest) => Promise<string[] | Answer>>(
  Object.entries({
    roll,
    sheet,
    why,
    table,
    book,
    seat,
    answer: answerAsk,
    again: rollAgain,
    ...mapValues(stepPresses, () => takeStep),
  }),
)

/** The answer to a command or a button. */
export async function answerTo(guest: Guest): Promise<Answer> {
  const answer = answers.get(guest.request.name)
  if (!answer) return { lines: ['Spell Ledger has no such command.'] }
  const reply = await replying(async () => ({ ok: true, view: await answer(guest) }))
  if (reply.ok) return Array.isArray(reply.view) ? { lines: reply.view } : reply.view
  // A fault of the file names its path, which is no business of the channel's.
  const { code, message, words = message } = reply.error
  const why =
    code === 'storage'
      ? 'The ledger cannot be reached just now. Tell the Storyteller.'
      : asParagraph(markdownText(words))
  return { lines: [why] }
}
