import { copyFileSync, rmSync, statSync } from 'node:fs'
import { Campaign } from '@main/campaign/campaign'
import { longestStall, medians, ms, report, roundsFor, times } from './measure'
import { scanAndParse } from './rebuild'

/** Ana's XP stays changed for good, so every later entry is decided again. */
const fromTheStart = (xp: number) => ({ type: 'entry.amend', entry: 1, changes: { sheet: { xp } } })

/** Amends a plain roll's difficulty to and fro, which changes nothing after it. */
async function amendingRoll(campaign: Campaign, back: number) {
  const olderThan = campaign.store.log.head() - back
  const { view }: any = await campaign.call({ type: 'log.show', kind: 'dice.roll', olderThan, limit: 10 })
  const { entry } = view.lines.findLast(({ standing }) => standing === 'live')
  return (round: number) =>
    campaign.call({ type: 'entry.amend', entry, changes: { difficulty: 7 + (round % 2) } })
}

async function benchOne(campaign: Campaign) {
  const { path, connection, log } = campaign.store
  await campaign.call({ type: 'round.end' })
  const before = statSync(path).size
  let [stall, growth] = [0, 0]
  const [scan, preview, apply, unpreviewed] = await medians(roundsFor(log.head()), [
    () => connection.read(() => scanAndParse(connection)),
    async (round) => {
      const longest = await longestStall(() =>
        campaign.call({ ...fromTheStart(6 + round), preview: true, compare: true }),
      )
      stall = Math.max(stall, longest)
    },
    async (round) => {
      await campaign.call(fromTheStart(6 + round))
      growth ||= statSync(path).size / before - 1
    },
    (round) => campaign.call(fromTheStart(100 + round)),
  ])

  const farthest = Math.min(100_000, log.head() - 100)
  const [near, far] = await medians(40, [
    await amendingRoll(campaign, 1000),
    await amendingRoll(campaign, farthest),
  ])
  return { speed: scan / preview, preview, stall, apply, unpreviewed, growth, farthest, near, far }
}

/** What a correction costs, on a copy of each campaign. */
export async function benchCorrections(paths: string[], scratch: string) {
  const all = []
  for (const path of paths) {
    copyFileSync(path, scratch)
    const campaign = await Campaign.open(scratch)
    all.push(await benchOne(campaign))
    await campaign.close()
    rmSync(scratch)
  }
  const row = (what: string, target: string, cell, isMet) =>
    report(what, all.map(cell), target, all.every(isMet))
  row(
    'A correction whose effect dies out, far back beside 1,000 back',
    'at most 2 ×',
    ({ far, near, farthest }) => `${ms(far)} at ${farthest.toLocaleString('en')} (${times(far / near)})`,
    ({ far, near }) => far <= 2 * near,
  )
  row(
    'Previewing one that runs to the end: speed beside a bare scan',
    'at least 0.2 ×',
    ({ speed }) => times(speed),
    ({ speed }) => speed >= 0.2,
  )
  row(
    'Its longest stall',
    'under 100 ms',
    ({ stall }) => ms(stall),
    ({ stall }) => stall < 100,
  )
  row(
    'Applying a correction that runs to the end, beside its preview',
    'at most 2 ×',
    ({ apply, preview }) => `${ms(apply)} (${times(apply / preview)})`,
    ({ apply, preview }) => apply <= 2 * preview,
  )
  row(
    'The same, from a script that has made no preview',
    'at most 2 ×',
    ({ unpreviewed, preview }) => `${ms(unpreviewed)} (${times(unpreviewed / preview)})`,
    ({ unpreviewed, preview }) => unpreviewed <= 2 * preview,
  )
  row(
    'What such a correction adds to the file',
    'under 5%',
    ({ growth }) => `${(100 * growth).toFixed(1)}%`,
    ({ growth }) => growth < 0.05,
  )
}
