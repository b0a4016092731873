import { hosts } from './hosts'

export default function reportSkips() {
  for (const [name, host] of Object.entries(hosts)) {
    if (!('missing' in host)) continue
    if (process.env.REQUIRE_HOSTS?.split(',').includes(name))
      throw new Error(`The ${name} tests must run here, but ${host.missing}.`)
    console.log(`Skipped the window tests in ${name}: ${host.missing}.`)
  }
}
