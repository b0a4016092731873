import { defineFeature } from '@shared/table/base/feature'
import { awardExperience, nightItems } from './awards'
import { fixes } from './fixes'
import {
  beginNight,
  endNight,
  experienceAwarded,
  latestNight,
  nightBegun,
  nightEnded,
  nights as nightKind,
  openNight,
  viewLatestNight,
  type LatestNightView,
} from './nights'
import { addNote, closeNote, noteAdded, noteAppointments, noteClosed, noteItems, notes } from './notes'
import { phrases } from './phrases'
import { tellTraining, training, trainingBegun } from './training'

declare module '@shared/table/base/feature' {
  interface TableParts {
    /** The newest game night, open or ended. */
    night?: LatestNightView
  }
}

export const nights = defineFeature({
  name: 'nights',
  commands: ({ games }) => [beginNight, endNight, awardExperience(games), addNote, closeNote],
  events: [nightBegun, nightEnded, experienceAwarded, noteAdded, noteClosed, trainingBegun],
  purchase: () => training,
  asides: tellTraining,
  kinds: [notes, nightKind, latestNight.kind],
  phrases,
  fixes,
  pending: (world) => [...noteItems(world), ...nightItems(world)],
  agenda: noteAppointments,
  isListedLast: true,
  viewTable: (world) => ({ night: viewLatestNight(world) }),
  summarize({ before, after }) {
    const night = openNight(after) ?? openNight(before)
    const last = night ? undefined : latestNight.get(after).night
    return { night: night?.id, playedOn: night?.playedOn, lastNight: last?.id }
  },
  annotate: ({ type, entry }, { timeline }) => (type === endNight.type ? { seal: timeline.seal(entry) } : {}),
  notable: [addNote.type],
})
