// A process for the fault tests to kill. It works on a campaign until then, and prints each entry that is acknowledged.
import { Campaign } from '@main/campaign/campaign'
import { migrations } from '@main/store/file/migrations'
import { Store } from '@main/store/store'
import { adjusts } from './mages'
import { slowMigration } from './slow-migration'

const [path, task, rounds = 'Infinity'] = process.argv.slice(2)

if (task === 'migrate') {
  console.log('ready')
  await Store.open(path, [...migrations, slowMigration])
} else {
  const campaign = await Campaign.open(path)
  const play = async (call) => {
    const { entry } = await campaign.call(call)
    console.log(`${entry} ${call.type}`)
    return entry
  }
  console.log('ready')
  for (let round = 0; round < Number(rounds); round++) {
    await play(adjusts('xp', 1))
    if (task === 'correct')
      await play({ type: 'entry.amend', entry: 1, changes: { sheet: { quintessence: round } } })
    if (task === 'back up') {
      const id = `${process.pid} ${round}`
      const open: any = (await campaign.call({ type: 'table.show' })).view
      if (open.night?.status !== 'open') await play({ type: 'night.begin', id, playedOn: '2026-03-14' })
      await play({ type: 'night.end', night: open.night?.status === 'open' ? open.night.id : id })
    }
  }
}
