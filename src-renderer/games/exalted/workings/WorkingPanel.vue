<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { circleNames } from '@shared/games/exalted/circles'
import { meansName } from '@shared/games/exalted/workings/means'
import type { Track } from '@shared/games/exalted/workings/tracks'
import { counted } from '@shared/ledger/wording/words'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import { callFromView } from '@renderer/drafts/draft'
import { useActions } from '@renderer/components/entries/actions'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'
import SumList from '@renderer/components/figures/SumList.vue'
import NextInterval from './NextInterval.vue'
import WorkingTrack from './WorkingTrack.vue'

const { track, fresh } = defineProps<{ track: Track; primary?: boolean; fresh?: boolean }>()

const actions = useActions()
const root = useTemplateRef('root')
const can = (move: Track['next'][number]): boolean => track.next.includes(move)

// A working that has just begun may be far above the planner. Its dice field would make a second Enter roll.
watchPostEffect(() => fresh && root.value?.focus())
</script>

<template>
  <article ref="root" class="working" tabindex="-1" :aria-label="track.intention">
    <header>
      <div class="what">
        <p class="label">
          {{ track.statusName }} · {{ track.sorcerer }}{{ track.rules === 'house' ? ' · House rules' : '' }}
        </p>
        <h2>
          <cite>{{ track.intention }}</cite>
        </h2>
        <p class="terms">
          {{ circleNames[track.circle]
          }}{{ track.beyond ? ` (${counted(track.beyond, 'circle')} beyond)` : '' }}, Ambition
          {{ track.ambition }}, Finesse {{ track.finesse }} · Means:
          {{ track.means.map(meansName).join(', ') || 'none' }}
        </p>
        <p class="row wrap changes">
          <ComposeLink v-for="{ label, call } in track.changes" :key="label" :call="callFromView(call)">
            {{ label }}
          </ComposeLink>
        </p>
      </div>
      <dl>
        <div>
          <dt class="label">Progress</dt>
          <dd>
            <span class="figure">{{ track.progress }}</span> of {{ track.goal }}
          </dd>
        </div>
        <div>
          <dt class="label">Rolls left</dt>
          <dd>
            <span class="figure">{{ track.rollsLeft }}</span> of
            {{ track.terminus }}
          </dd>
        </div>
        <div>
          <dt class="label">Botches</dt>
          <dd>
            <span class="figure" :class="{ red: track.botches }">{{ track.botches }}</span>
          </dd>
        </div>
        <div>
          <dt class="label">{{ track.refunded ? 'Refunded' : track.paid ? 'Paid' : 'Price' }}</dt>
          <dd>
            <PopoverPanel label="Price" game="exalted">
              <template #trigger
                ><button type="button" class="figure why" :aria-label="`Price: ${track.xp} XP`">
                  {{ track.xp }}
                </button></template
              >
              <SumList :terms="track.price" label="Price in XP" :total="track.xp" />
            </PopoverPanel>
            XP
          </dd>
        </div>
      </dl>
    </header>
    <WorkingTrack :track />
    <ul v-if="track.complications.length" class="written" aria-label="What has gone wrong">
      <li v-for="({ text, neglect, consequence }, index) in track.complications" :key="index">
        <span class="label red">{{ neglect ? 'Neglect' : consequence }}</span> {{ text }}
      </li>
    </ul>
    <NextInterval v-if="can('roll')" :working="track.id" :primary />
    <p v-else-if="can('finalize')" class="row wrap">
      It has reached its goal, and takes hold once it is paid for.
      <button
        type="button"
        class="button large push"
        :class="{ primary }"
        @click="actions.perform({ type: 'working.finalize', working: track.id })"
      >
        Pay {{ track.xp }} XP
      </button>
    </p>
  </article>
</template>

<style scoped>
.working {
  outline-offset: var(--space-2);
}
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-6);
}
.what {
  flex: 1 1 300px;
  min-width: 0;
  overflow-wrap: anywhere;
}
h2 {
  font-size: var(--text-title);
}
.terms {
  margin-top: 2px;
  color: var(--ink-soft);
}
.changes {
  gap: 0 var(--space-4);
  line-height: 24px;
}
dl {
  display: flex;
  gap: var(--space-6);
  text-align: right;
}
dd {
  margin-top: 2px;
  color: var(--ink-soft);
  white-space: nowrap;
}
.figure:not(.red) {
  color: var(--ink);
}
.written {
  margin-bottom: var(--space-3);
  font: 16px/1.35 var(--serif);
  overflow-wrap: anywhere;
}
</style>
