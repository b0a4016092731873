/** A campaign's name, with what tells it from its namesakes. */
export function fullName({ name, which }: { name: string; which?: string }): string {
  return which ? `${name} (${which})` : name
}
