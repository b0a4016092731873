import { rm } from 'node:fs/promises'
import type { RawCall } from '@shared/ledger/input/validation'
import { Campaign, type Environment } from '../campaign/campaign'

/** Each call is answered with its entry’s number, which a later one may name. */
export type Calls = Iterator<RawCall, void, number>

/** Makes a campaign by playing calls into a new file. If one is refused, no file is left. */
export async function newCampaign(
  path: string,
  calls: Calls,
  environment?: Partial<Environment>,
): Promise<Campaign> {
  const campaign = await Campaign.create(path, environment)
  try {
    for (let next = calls.next(); !next.done;)
      next = calls.next((await campaign.call(next.value)).entry as number)
    return campaign
  } catch (error) {
    await campaign.close()
    await rm(path)
    throw error
  }
}
