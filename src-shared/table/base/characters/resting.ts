import { sortedIndexBy } from 'es-toolkit/compat'
import type { State } from '@shared/ledger/model/state'
import { World, type Subject } from '@shared/ledger/model/world'
import { characters } from './characters'

/** One audience's table, with some of the characters who are at rest back in their places, for a read that lists them. */
export class WorldWithResting extends World {
  private readonly everyone: Subject[]

  /** `resting` gives the latest to have come to rest first, and may name one twice. */
  constructor(
    state: State,
    private readonly base: World,
    resting: Iterable<string>,
    most: number,
  ) {
    super()
    const found = new Map<string, Subject>()
    for (const id of resting) {
      if (found.size >= most) break
      const subject = state.held(id) ? undefined : base.any(id)
      if (subject) found.set(id, subject)
    }
    const rankOf = ({ id }: Subject): string => state.cell(id)?.rank ?? ''
    this.everyone = [...base.ofKind(characters.name)]
    for (const subject of found.values())
      this.everyone.splice(sortedIndexBy(this.everyone, subject, rankOf), 0, subject)
  }

  any(id: string): Subject | undefined {
    return this.base.any(id)
  }

  current(): Subject[] {
    return [...this.base.current().filter(({ kind }) => kind !== characters.name), ...this.everyone]
  }

  override ofKind(kind: string): readonly Subject[] {
    return kind === characters.name ? this.everyone : this.base.ofKind(kind)
  }

  isSecret(id: string): boolean {
    return this.base.isSecret(id)
  }

  knownToPlayers(): World {
    return this.base.knownToPlayers()
  }
}
