<script setup lang="ts">
import { computed } from 'vue'
import type { MageView } from '@shared/games/mage/game'
import type { Spheres } from '@shared/games/mage/spheres'
import { counted } from '@shared/ledger/wording/words'
import CheckList from '@renderer/components/fields/CheckList.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import { late } from '@renderer/components/layout/late'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'
import { useMoment } from '@renderer/host/table'
import '@renderer/features/items/editing/item-rows.css'
import type { CastDraft } from '../drafts/new-cast'
import { usePurpose } from '../drafts/purpose'
import { itemUi } from '../items/item-ui'

const BonusRows = late(() => import('@renderer/features/items/editing/BonusRows.vue'))

/** Healing, bonuses, a specialty, an aiding roll and intervals, behind one link that names those in use. */
const draft = defineModel<CastDraft>({ required: true })
const { known } = defineProps<{ caster?: MageView; known?: Spheres }>()

const { table } = useMoment()
const { heals, grants, people, candidates, aids, offersSpecialty } = usePurpose(draft, table, () => known)
const inUse = computed(() => {
  const { specialty, aidedBy, intervalDays } = draft.value
  const names = candidates.value.filter(([id]) => people.value.includes(id)).map(([, name]) => name)
  const whom = names.length > 0 ? ` ${names.join(', ')}` : ''
  return [
    heals.value && `Heals${whom}`,
    grants.value.length > 0 && `Grants${whom && ` to${whom}`}`,
    specialty && 'Specialty',
    aidedBy && 'Aided',
    intervalDays && `Every ${counted(intervalDays, 'day')}`,
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <PopoverPanel label="More about the cast" game="mage">
    <template #trigger>
      <button type="button" class="link clip summary">{{ inUse || 'Heal, grant…' }}</button>
    </template>
    <div class="form-rows panel">
      <p class="row wrap">
        <label class="option"><input v-model="heals" type="checkbox" /> Heals</label>
        <button type="button" class="link" @click="grants = [...grants, { on: '' }]">+ Grant a bonus</button>
      </p>
      <BonusRows v-if="grants.length" v-model="grants" game="mage" :ui="itemUi" :owner="caster" />
      <div v-if="heals || grants.length" class="form-row">
        <span aria-hidden="true">For</span>
        <CheckList v-model="people" label="For" :options="candidates" />
        <small>{{
          heals ? 'Two levels a success. You can also choose afterwards.' : 'With nobody ticked, the caster.'
        }}</small>
      </div>
      <label v-if="aids.length || draft.aidedBy" class="form-row">
        <span>Aided by</span>
        <SelectField
          v-model="draft.aidedBy"
          label="Aided by"
          :options="aids"
          none="No roll"
          unlisted="An earlier roll"
        />
      </label>
      <label v-if="offersSpecialty" class="form-row">
        <span>Specialty</span>
        <input
          type="checkbox"
          :checked="draft.specialty"
          @change="draft.specialty = !draft.specialty || undefined"
        />
      </label>
      <div class="form-row">
        <span aria-hidden="true">Days a roll</span>
        <NumberStepper v-model="draft.intervalDays" label="Days a roll" placeholder="no" :max="36500" />
        <small>For a long ritual. Downtime stops where each roll is due.</small>
      </div>
    </div>
  </PopoverPanel>
</template>

<style scoped>
.panel {
  width: 460px;
}
.summary {
  max-width: 280px;
}
p.row {
  gap: var(--space-4);
}
</style>
