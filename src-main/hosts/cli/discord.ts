import { settingsFolder } from '@main/app/settings-folder'
import { withCampaign } from '@main/campaign/campaign'
import { credentialsFromEnvironment } from '@main/discord/credentials'
import { Session } from '@main/discord/session'
import { Refusal } from '@shared/ledger/model/refusal'
import { print } from './printing'
import { beforeStopping } from './stopping'

/** Runs a campaign's feed and bot until the process is stopped, or Discord refuses them for good. */
export async function runDiscord(file: string, seats: ReadonlyMap<string, string>): Promise<void> {
  const credentials = credentialsFromEnvironment()
  if (seats.size > 0 && !('token' in credentials))
    throw new Refusal('input', 'Seats need a bot: set DISCORD_TOKEN and DISCORD_CHANNEL.')
  await withCampaign(file, 'write', async (campaign) => {
    const refused = Promise.withResolvers<never>()
    let isConnected = false
    let said: string | undefined

    function reportTrouble(): void {
      const { trouble } = session
      if (trouble?.remedy === 'stop') return refused.reject(new Refusal('state', trouble.message))
      if (trouble?.message !== said) print([trouble?.message ?? 'Discord is answering again.'], console.error)
      said = trouble?.message
    }

    const session = await Session.start(campaign, credentials, {
      home: settingsFolder(),
      seats,
      postsRecaps: true,
      onChange: () => isConnected && reportTrouble(),
      onSeatAsked: ({ user, username, seat }) =>
        print(
          [`${username} asks for a seat. To agree, start again with --seat "${seat}=${user}"`],
          console.error,
        ),
    })
    isConnected = true
    beforeStopping(() => session.stop())
    print([`Connected to ${session.name}.`])
    await refused.promise.finally(() => session.stop())
  })
}
