import { Campaign } from '@main/campaign/campaign'
import { Chooser } from '../support/chooser'
import { mage } from '../support/mages'

const effects = [
  'Ward the door',
  'Call the rain',
  'Read the ashes',
  'Hush the stairwell',
  'Mend the hand',
  'Shear the padlock',
]
const mages = ['ana', 'ben', 'cy', 'di']
const sorcerer = (id: string) => ({
  type: 'character.create',
  id,
  name: id,
  game: 'exalted',
  sheet: { intelligence: 4, occult: 5, willpower: 7, circle: 'celestial' },
})

/** Plays scenes as a table would: everything begun is finished, debts are paid, and now and then a mistake is corrected. */
class Chronicle {
  private readonly choose = new Chooser(7)
  private head = 0

  constructor(private readonly campaign: Campaign) {}

  async play(call: any): Promise<any> {
    const reply: any = await this.campaign.answer(JSON.stringify(call))
    this.head = reply.entry ?? this.head
    return reply.view ?? {}
  }

  async scene() {
    const { choose } = this
    for (let turn = 0; turn < 3; turn++) await this.cast(choose.one(...mages))
    await this.play({
      type: 'dice.roll',
      game: 'mage',
      character: choose.one(...mages),
      pool: 6,
      difficulty: 6,
    })
    await this.sorcery()
    await this.play({
      type: 'contest.roll',
      sides: [{ base: choose.int(12, 30), augments: [15] }, { base: 15 }],
    })
    await this.play({ type: 'scene.end', next: choose.one('The roof', 'The ferry', 'The boiler room') })
    if (choose.oneIn(4)) await this.play({ type: 'time.advance', days: 7 })
    if (choose.oneIn(3)) await this.play({ type: 'entry.undo', entry: this.head })
    if (choose.oneIn(3))
      await this.play({
        type: 'entry.amend',
        entry: this.head - choose.int(5, 40),
        changes: { manner: 'witnessed' },
      })
    await this.settle()
  }

  private async cast(character: string) {
    const { choose } = this
    const intent = {
      effect: choose.one(...effects),
      spheres: { forces: choose.int(1, 3) },
      manner: choose.one('coincidental', 'vulgar'),
    }
    const roll = { willpower: choose.oneIn(4) }
    let cast = await this.play({
      type: 'cast.begin',
      character,
      ...intent,
      targets: 1,
      duration: choose.int(0, 1),
      roll,
    })
    for (let again = 0; again < 2 && cast.status === 'open'; again++)
      cast = await this.play({ type: 'cast.roll', cast: cast.id })
    await this.play({ type: 'cast.end', cast: cast.id })
  }

  private async sorcery() {
    const spell = { name: 'Cirrus Skiff', circle: 'terrestrial', motes: 10, willpower: 1 }
    let view = await this.play({ type: 'spell.begin', character: 'jade', ...spell, roll: {} })
    while (view.status === 'shaping') {
      await this.play({ type: 'round.end' })
      view = await this.play({ type: 'spell.shape', spell: view.id })
    }
    if (!this.choose.oneIn(8)) return
    view = await this.play({
      type: 'working.begin',
      character: 'jade',
      intention: 'Draw up a spring',
      circle: 'terrestrial',
      ambition: 2,
      finesse: 1,
    })
    while (view.status === 'open')
      view = await this.play({ type: 'working.roll', working: view.id, successes: this.choose.int(2, 7) })
    await this.play({ type: 'pool.adjust', character: 'jade', pool: 'xp', by: 2 })
    await this.play({ type: 'working.finalize', working: view.id })
  }

  private async settle() {
    const { docket, characters } = await this.play({ type: 'table.show' })
    for (const { entry, subject } of docket) {
      if (entry) await this.play({ type: 'entry.rule', entry, ruling: 'It stands' })
      else if (subject) await this.play({ type: 'cast.end', cast: subject })
    }
    for (const { id: character, willpower, paradox } of characters) {
      if (willpower < 2)
        await this.play({ type: 'pool.adjust', character, pool: 'willpower', by: 5 - willpower })
      if (paradox > 6) await this.play({ type: 'pool.adjust', character, pool: 'paradox', by: -paradox })
    }
  }
}

/** Makes a campaign of at least so many events. */
export async function writeChronicle(path: string, events: number) {
  const luck = new Chooser(11)
  const campaign = await Campaign.create(path, { roller: (sides) => luck.int(1, sides) })
  const { connection } = campaign.store
  // Only while it is being made: the file is measured under the app's own settings.
  connection.database.exec('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY')
  const chronicle = new Chronicle(campaign)
  for (const call of [...mages.map((id) => mage(id, id)), sorcerer('jade')]) await chronicle.play(call)
  for (let written = 0, counted = 0; written < events; counted = campaign.store.log.head()) {
    await chronicle.scene()
    written += connection.value<number>('SELECT count(*) FROM events WHERE entry > ?', counted)
  }
  await campaign.close()
}
