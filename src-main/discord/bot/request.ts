import { InteractionType, type APIInteraction } from 'discord-api-types/v10'

/** What a Discord user has asked for, by a command or a button, or is in the middle of typing. */
export interface Request {
  id: string
  channel?: string
  user: string
  username: string
  /** The command's name, or what the button does. */
  name: string
  /** What was typed for each option. A button has `entry`. */
  options: Record<string, string | undefined>
  /** The option that is being typed. */
  focused?: string
}

export function requestOf(interaction: APIInteraction): Request | undefined {
  const user = interaction.member?.user ?? interaction.user
  if (!user) return undefined
  const from = {
    id: interaction.id,
    channel: interaction.channel?.id ?? interaction.channel_id,
    user: user.id,
    username: user.username,
  }
  switch (interaction.type) {
    case InteractionType.MessageComponent: {
      const [name = '', entry] = interaction.data.custom_id.split(':')
      return { ...from, name, options: { entry } }
    }
    case InteractionType.ApplicationCommand:
    case InteractionType.ApplicationCommandAutocomplete: {
      const given = ('options' in interaction.data && interaction.data.options) || []
      const typed = given.flatMap((option) => ('value' in option ? option : []))
      return {
        ...from,
        name: interaction.data.name,
        options: Object.fromEntries(typed.map(({ name, value }) => [name, String(value)])),
        focused: typed.find((option) => 'focused' in option && option.focused)?.name,
      }
    }
    default:
      return undefined
  }
}
