import { rm } from 'node:fs/promises'
import type { RawCall } from '@shared/ledger/input/validation'
import { Campaign, type Environment } from '../campaign/campaign'

/** Makes a campaign by playing calls into a new file, answering each with its entry's number. If one is refused, no file is left. */
export async function newCampaign(
  path: string,
  calls: Iterator<RawCall, void, number>,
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
