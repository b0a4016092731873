<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '@shared/ledger/wording/words'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import PoolChart from '@renderer/components/pools/PoolChart.vue'
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import { useActions } from '@renderer/components/entries/actions'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import HealthTrack from '@renderer/components/health/HealthTrack.vue'
import { gameUi } from '@renderer/games/registry'
import type { CharacterView } from '@shared/table/base/characters/character-view'

/** The sheet's side column: pools, health and experience. The default slot goes at the top. */
const sheet = defineModel<Partial<TraitSheet> & { player?: string }>({ required: true })
const { character } = defineProps<{ character: CharacterView; editing: boolean }>()

const actions = useActions()
const ui = gameUi(character.game)
/** Those that the game's own part does not draw. */
const counters = computed(() =>
  character.gauges.filter(({ own, name }) => own || (!ui?.Vitals && name !== 'xp')),
)
</script>

<template>
  <aside class="vitals" aria-label="Pools">
    <slot />
    <component :is="ui.Vitals" v-if="ui?.Vitals" v-model="sheet" :character :editing />
    <section v-if="character.health" aria-label="Health">
      <h3 class="rubric">
        {{ character.health.title ? `${character.health.title} ${character.health.boxes}` : 'Health' }}
      </h3>
      <HealthTrack :character :layout="character.health.title ? 'row' : 'list'" />
    </section>
    <p
      v-if="ui?.Sheet && editing"
      class="option usual"
      title="It stands for a roll’s traits where the sheet lacks any"
    >
      <NumberStepper
        v-model="sheet.defaultPool"
        label="Default pool"
        placeholder="none"
        :min="1"
        :max="100"
      />
      dice by default
    </p>
    <small v-else-if="sheet.defaultPool" class="usual"
      >Rolls {{ sheet.defaultPool }} dice for a trait that is not here.</small
    >

    <h3 v-if="counters.length > 0" class="rubric">{{ ui?.Vitals ? 'Counters' : 'Pools' }}</h3>
    <template v-for="{ name, max } in counters" :key="name">
      <PoolLine :character :pool="name" :boxes="max !== undefined" />
      <PoolChart :character :pool="name" />
    </template>

    <section v-if="!character.companionOf || editing || character.xpEarned > 0" aria-label="Experience">
      <h3 class="rubric">Experience</h3>
      <p
        v-for="(value, label) in { Earned: character.xpEarned, Spent: character.xpSpent }"
        :key="label"
        class="sheet-line"
      >
        {{ label }} <span class="leader" /> <b>{{ figure(value) }}</b>
      </p>
      <PoolLine class="unspent" :character pool="xp" short="Unspent XP" />
      <PoolLine v-for="{ name } in character.otherExperience" :key="name" :character :pool="name" />
      <p class="row buttons">
        <button
          type="button"
          class="button"
          @click="actions.compose({ type: 'xp.award', characters: [character.id] })"
        >
          Award
        </button>
        <button
          type="button"
          class="button"
          @click="actions.compose({ type: 'xp.spend', character: character.id })"
        >
          Spend
        </button>
      </p>
    </section>
    <button
      type="button"
      class="link"
      @click="actions.compose({ type: 'pool.define', character: character.id })"
    >
      + Counter
    </button>
  </aside>
</template>

<style scoped>
.vitals {
  position: relative;
  padding: 0 var(--margin) var(--space-3) var(--space-2);
  overflow: hidden auto;
}
.usual {
  display: flex;
  margin-top: var(--space-2);
}
.sheet-line > b {
  margin-right: 11px;
}
.unspent {
  margin-top: 2px;
  border-top: 1px solid var(--edge);
  font: 700 16px var(--serif);
}
.buttons {
  margin-block: var(--space-2);
}
.button {
  flex: 1;
  justify-content: center;
}
</style>
