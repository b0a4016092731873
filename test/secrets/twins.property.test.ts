import { difference, pick } from 'es-toolkit'
import { expect, test } from 'vitest'
import { reads, registry } from '@shared/contract'
import { changesBetween } from '@shared/ledger/model/patch'
import { rarities } from '../released/rarities'
import type { Chooser } from '../support/chooser'
import { fromEveryPart, GeneratedPlay, parts } from '../support/generated-play'
import { png, unscaled } from '../support/pictures'
import { asPlayers, booksOf, detailsOf, exportsOf, questionsAfter, vaultOf } from './asking'
import { namesAnother, recast, reworded, Twins, withOtherNumbers } from './twins'

const words = ['Zanzibar', 'Quixote']
const seat = 'Priya'
const commandTypes = [...registry.rulebook.commands.keys()]
const pictures = { shared: unscaled(png('shared')), kept: words.map((word) => unscaled(png(word))) }
const alike = fromEveryPart((moves) => moves.alike)
const publishing = fromEveryPart((moves) => moves.publishing)

/** What no run has reached yet: commands that stood as a secret, reads that the players had an answer to, corrections, and the players' own secret magic. */
let unplayed = commandTypes
let unanswered = [...reads.values()].flatMap(({ type, players }) => (players === 'nothing' ? [] : type))
const ways = ['amend', 'insert', 'reveal']
let untried = [...ways, 'cast.begin', 'spell.begin', 'working.begin']

const withoutSeals = (reply) => JSON.stringify(reply).replace(/("seal":"|Seal: )[^"\\<]*/g, '')

function expectEqual([one, other]: any[], call: unknown) {
  expect(one.error?.code, JSON.stringify([call, one])).not.toBe('storage')
  const texts = [one, other].map(withoutSeals)
  if (texts[0] === texts[1]) return
  const parting = texts[0].split('').findIndex((letter, index) => letter !== texts[1][index])
  const [near, far] = texts.map((text) => text.slice(Math.max(0, parting - 500), parting + 200))
  expect.fail(`${JSON.stringify(call)} tells the twins apart:\n${near}\n${far}`)
}

/** What a spell costs is a rule of the table's, whoever casts it, so it shapes the open castings of that spell too. */
function atSameCost(variant, command) {
  const isSameSpell = /^(spell|distortion)\.begin$/.test(command.type) && variant.name === command.name
  return isSameSpell ? { ...variant, ...pick(command, ['motes', 'willpower', 'goal']) } : variant
}

/** For each twin, the forms of a secret command to try, the most unlike first. */
function variantsOf(command, choose: Chooser) {
  return alike.includes(command.type)
    ? words.map((note) => [{ ...command, note }])
    : [
        reworded(command, words[0]),
        reworded(command, words[1])
          .flatMap((variant) => withOtherNumbers(variant, choose))
          .map((other) => atSameCost(other, command)),
      ]
}

/** An id stays taken after an undo, so one whose entry did not stand is passed over. */
function settle(play: GeneratedPlay, command, stood: boolean) {
  if (stood) play.accepted(command)
  else play.ids.push(command.id)
}

/** An evening with four casts of characters, of which only the open one plays alike in both twins. */
class Evening {
  private readonly open = new GeneratedPlay(parts)
  private readonly secret = new GeneratedPlay(parts)
  private readonly bystanders = new GeneratedPlay(parts)
  private readonly veiled = new GeneratedPlay(parts)
  private readonly secrets: { entry: number; command: object }[] = []

  constructor(private readonly twins: Twins) {}

  /** One picture is in a shared page, and each twin has one of its own in a page that is kept back. */
  private async hangPictures() {
    const { twins } = this
    for (const [index, { campaign }] of twins.tables.entries())
      for (const picture of [pictures.shared, pictures.kept[index]]) await campaign.addPicture(picture)
    const pageOf = (id: string, { digest }) => ({
      type: 'page.add',
      id,
      title: id,
      text: `![](picture:${digest})`,
    })
    await twins.alike(pageOf('chart', pictures.shared))
    await twins.alike({ type: 'page.share', page: 'chart' })
    await twins.apart(pictures.kept.map((picture) => [pageOf('s-chart', picture)]))
  }

  async gather(choose: Chooser) {
    const { twins } = this
    await this.hangPictures()
    for (const call of this.open.setup as any[]) {
      await twins.alike(call.sheet ? { ...call, sheet: { ...call.sheet, player: seat } } : call)
      // There is one fight at a time, and the open cast has it.
      if (call.type === 'fight.begin') continue
      // The bystanders are the seat's own too. They have no Paradox in the open, which open entries would bleed.
      const sheet = call.sheet && { ...call.sheet, player: seat, ...(call.sheet.paradox && { paradox: 0 }) }
      await twins.alike(recast({ ...call, sheet }, 'b-', { npc: call.npc }))
      expect(await this.differently({ ...recast(call, 's-'), secret: true }, choose), call.id).toBe(true)
      const veiled = recast(call, 'v-', { hideNumbers: true })
      await twins.apart([[veiled], withOtherNumbers(veiled, choose)], (entry) => this.cameOutAlike(entry))
    }
  }

  /** What generated play is too unlikely to reach. Only its words differ, so that each step can follow the last. */
  async playRarities() {
    const { twins } = this
    const scripted = [
      ...[...rarities, ...fromEveryPart(({ rare }) => rare?.secret)].map((call) => recast(call, 's-')),
      ...fromEveryPart(({ rare }) => rare?.secretAmongOpen).map((call) => recast(call, 'b-')),
    ]
    await twins.alike({ type: 'fight.end', fight: 'brawl' })
    for (const call of scripted) {
      const variants = words.map((word) => reworded({ ...call, secret: true }, word).slice(-1))
      if (await twins.apart(variants)) unplayed = difference(unplayed, [call.type])
    }
    for (const call of fromEveryPart(({ rare }) => rare?.open))
      expect((await twins.alike(call))[0].error).toBeUndefined()
  }

  async play(seed: number) {
    for (let turn = 1000 * seed; turn < 1000 * seed + 70; turn++) {
      await this.playOpenly(this.open.chooser(5 * turn))
      await this.playSecretly(this.secret.chooser(5 * turn + 1))
      await this.playSecretly(this.secret.chooser(5 * turn + 2))
      await this.playOnBystanders(this.bystanders.chooser(5 * turn + 3))
      if (turn % 3 === 0) await this.correctSecret(this.secret.chooser(1e6 + turn))
      await this.playVeiled(this.veiled.chooser(5 * turn + 4))
    }
  }

  /** The Storyteller's entry, or a player's. The player also tries it on the subjects that she should not know. */
  private async playOpenly(choose: Chooser) {
    const { twins, open } = this
    const command = open.command(choose)
    const { id, ...unnamed } = command
    for (const call of [unnamed, recast(unnamed, 's-'), recast(unnamed, 'b-')])
      expectEqual(await twins.alike({ ...call, preview: true }, seat), call)
    const bySeat = choose.oneIn(3) && (await twins.alike(unnamed, seat))
    if (bySeat) expectEqual(bySeat, unnamed)
    if (bySeat && bySeat[0].ok)
      return (await twins.keep(twins.head)) && open.accepted({ ...command, id: bySeat[0].view.id })
    const [one, other] = await twins.alike(command)
    expect(one.ok, JSON.stringify(command)).toBe(other.ok)
    if (one.ok && (await twins.keep(one.entry))) open.accepted(command)
  }

  /** On secret characters. Half of these entries are not marked, so their secrecy has to be derived. */
  private async playSecretly(choose: Chooser) {
    const plain = (await this.overdue(this.secret, 's-', choose)) ?? this.secret.command(choose)
    const command = recast(plain, 's-')
    const isDerived = namesAnother(command) && !command.add?.length && !command.type.startsWith('night.')
    if (!isDerived || choose.oneIn(2) || publishing.includes(command.type)) command.secret = true
    settle(this.secret, plain, await this.differently(command, choose))
  }

  /** Secret entries of every type, their magic too, on players' characters that no open entry names. */
  private async playOnBystanders(choose: Chooser) {
    const plain = this.bystanders.command(choose)
    const stood = await this.differently({ ...recast(plain, 'b-'), secret: true }, choose)
    settle(this.bystanders, plain, stood)
    if (stood) untried = difference(untried, [plain.type])
  }

  /** Amends a recent secret, inserts another before it, or reveals it and hides it again. */
  private async correctSecret(choose: Chooser) {
    const { twins, bystanders } = this
    const { entry, command } = choose.one(...this.secrets.slice(-8))
    const way = choose.one(...ways)
    let stood: boolean
    if (way === 'reveal') {
      stood = (await twins.alike({ type: 'entry.reveal', entry })).every(({ ok }) => ok)
      const hiding = choose.one<object>({ changes: { secret: true } }, { changes: {}, secret: true })
      if (stood)
        expect(await twins.alike({ type: 'entry.amend', entry, ...hiding })).toMatchObject([
          { ok: true },
          { ok: true },
        ])
    } else if (way === 'amend') {
      const amending = (variant) => ({
        type: 'entry.amend',
        entry,
        changes: changesBetween(command, variant),
      })
      stood = await twins.apart(variantsOf(command, choose).map((variants) => variants.map(amending)))
    } else {
      // It is on open characters, so only its mark hides it. That goes on the insertion, or on the command inside.
      const plain = bystanders.command(choose)
      const [outer, inner] = choose.one([{ secret: true }, {}], [{}, { secret: true }])
      const inserting = (variant) => ({
        type: 'entry.insert',
        before: entry,
        command: { ...variant, ...inner },
        ...outer,
      })
      stood = await twins.apart(
        variantsOf(recast(plain, 'b-'), choose).map((variants) => variants.map(inserting)),
      )
      settle(bystanders, plain, stood)
    }
    if (stood) untried = difference(untried, [way])
  }

  /** Open entries whose numbers differ. A pair stands if its deeds came out alike. */
  private async playVeiled(choose: Chooser) {
    const { twins, veiled } = this
    const plain = veiled.command(choose)
    const command = recast(plain, 'v-', { hideNumbers: true })
    if (!namesAnother(command) || /^(night|note)\./.test(command.type)) return
    // The Storyteller's own roll shows its dice, even against one that is hidden.
    if (command.type === 'dice.roll' && !command.character) return
    // The players see an effect end, so it has to last as long in both.
    const span = pick(command, ['duration', 'days'])
    const others = withOtherNumbers(command, choose).map((other) => ({
      ...atSameCost(other, command),
      ...span,
    }))
    settle(veiled, plain, await twins.apart([[command], others], (entry) => this.cameOutAlike(entry)))
  }

  /** A command that has not been reached yet, and would be accepted. */
  private async overdue(play: GeneratedPlay, prefix: string, choose: Chooser) {
    for (const type of choose.oneIn(3) ? [] : unplayed) {
      const plain = play.command(choose, type)
      if (
        (await this.twins.tables[0].send({ ...recast(plain, prefix), override: 'Trying', preview: true })).ok
      )
        return plain
    }
    return undefined
  }

  private async cameOutAlike(entry: number) {
    // Whether a blow hurt is a part of how it came out.
    const hurt = ({ label, total }) => (/damage$/i.test(label) && total > 0 ? label : [])
    const outcome = ({ line }) => [line.outcome?.result, line.rolls.length > 0, line.sums.flatMap(hurt)]
    const underWay = ({ pending, fight, characters }) => [
      pending
        .filter(({ list, character }) => list === 'open' && character?.startsWith('v-'))
        .map(({ key, actions }) => [key, actions.some(({ call }) => call.type === 'cast.counter')]),
      fight?.order.map(({ character }) => character),
      characters.map(({ id, health }) => id.startsWith('v-') && health?.down),
    ]
    return (
      (await this.twins.agree({ type: 'entry.show', entry }, outcome)) &&
      this.twins.agree({ type: 'table.show' }, underWay)
    )
  }

  private async differently(command, choose: Chooser) {
    const stood = await this.twins.apart(variantsOf(command, choose))
    if (stood && command.secret) this.secrets.push({ entry: this.twins.head, command })
    if (stood) unplayed = difference(unplayed, [command.type])
    return stood
  }
}

async function expectTwinsAlike(twins: Twins) {
  const [first] = twins.tables
  const details = await detailsOf(first)
  for (const call of [
    ...questionsAfter(twins.commands, twins.head, [
      ...words.map((search) => ({ search })),
      ...[pictures.shared, ...pictures.kept].map(({ digest }) => ({ picture: `picture:${digest}` })),
    ]),
    ...details,
  ]) {
    const replies = await Promise.all(twins.tables.map((table) => asPlayers(table, call)))
    expectEqual(replies, call)
    if (replies[0].ok) unanswered = difference(unanswered, [call.type])
  }
  for (const type of ['table.show', 'seats.show'])
    expectEqual(await Promise.all(twins.tables.map((table) => table.send({ type }, seat))), type)
  expectEqual(await Promise.all(twins.tables.map(exportsOf)), 'exports')
  expectEqual(await Promise.all(twins.tables.map(vaultOf)), 'the vault')
  const books = await Promise.all(twins.tables.map(booksOf))
  expect(books[0].map(({ name }) => name)).toContain(`${seat}’s book`)
  expectEqual(books, 'the books')
  const told = await Promise.all(
    twins.tables.map((table) => table.view({ type: 'log.show', search: words[0] })),
  )
  expect(told.map(({ lines }) => lines.length > 0)).toEqual([true, false])
}

const firstSeed = Number(process.env.FIRST_SEED ?? 0)
const leastRuns = Number(process.env.PROPERTY_RUNS ?? 2)

test(
  'twin campaigns that differ only in secrets and hidden numbers are the same to the players',
  async () => {
    for (
      let run = 0;
      run <= leastRuns || (unplayed.length + unanswered.length + untried.length > 0 && run <= 12);
      run++
    ) {
      const seed = firstSeed + run
      const twins = await Twins.begin()
      const evening = new Evening(twins)
      await evening.gather(new GeneratedPlay(parts).chooser(seed))
      await (run === 0 ? evening.playRarities() : evening.play(seed))
      await expectTwinsAlike(twins)
    }
    expect({ unplayed, unanswered, untried }).toEqual({ unplayed: [], unanswered: [], untried: [] })
  },
  leastRuns * 300_000,
)
