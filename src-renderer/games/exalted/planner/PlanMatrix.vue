<script setup lang="ts">
import { useId } from 'vue'
import type { WorkingPlan } from '@shared/games/exalted/odds/planner'
import type { Finesse } from '@shared/games/exalted/workings/terms'
import { total } from '@shared/ledger/model/sum'
import { percent } from '@shared/ledger/wording/words'
import { finesseMeanings, finesses } from '../vocabulary'

const chosen = defineModel<{ row: number; finesse: Finesse }>({ required: true })
defineProps<{ plan: WorkingPlan }>()

const name = useId()
</script>

<template>
  <table class="matrix">
    <thead>
      <tr>
        <th scope="col"><b>Means</b><small>each adds to those above</small></th>
        <th scope="col" class="rolls"><small>Rolls</small></th>
        <th scope="col" class="time"><small>At most</small></th>
        <th v-for="[finesse] in finesses" :key="finesse" scope="col" class="odds">
          <b>Finesse {{ finesse }}</b
          ><small>{{ finesseMeanings[finesse] }}</small>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ adds, rolls, longest, odds }, row) in plan.rows" :key="row">
        <th scope="row" class="clip" :title="adds">{{ adds ? `+ ${adds}` : 'None' }}</th>
        <td>{{ total(rolls) }}</td>
        <td>{{ longest }}</td>
        <td v-for="[finesse] in finesses" :key="finesse">
          <label :style="{ '--chance': `${odds[finesse].complete * 100}%` }">
            <input
              type="radio"
              class="covering"
              :name
              :checked="chosen.row === row && chosen.finesse === finesse"
              :aria-label="`Finesse ${finesse}, ${total(rolls)} rolls: ${percent(odds[finesse].complete)} to complete`"
              @change="chosen = { row, finesse }"
            />
            <b>{{ percent(odds[finesse].complete) }}</b>
            <i />
            <small v-if="plan.ruinous" class="red">{{ percent(odds[finesse].ruined) }} ruin</small>
          </label>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.matrix {
  table-layout: fixed;
}
thead th {
  padding-bottom: 5px;
  border-bottom: 1px solid var(--edge);
  vertical-align: bottom;
}
thead small {
  display: block;
}
.rolls {
  width: 44px;
}
.time {
  width: 76px;
}
.odds {
  width: 19%;
  padding-left: 10px;
}
tbody :is(th, td) {
  height: 46px;
  border-bottom: 1px solid var(--rule);
  white-space: nowrap;
}
label {
  position: relative;
  display: grid;
  grid-template-columns: 40px 1fr;
  align-content: center;
  align-items: center;
  column-gap: var(--space-2);
  height: 45px;
  padding-inline: 10px;
  border-radius: var(--radius);
}
input {
  cursor: pointer;
}
label b {
  font-size: 15px;
  font-weight: 500;
  text-align: right;
}
label i {
  height: 6px;
  border-radius: 1px;
  background: linear-gradient(90deg, var(--edge) var(--chance), var(--rule) 0);
}
label small {
  grid-column: 1 / -1;
  text-align: right;
}
label:has(:checked) {
  --edge: var(--accent);
  --rule: var(--rule-strong);
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1.5px var(--accent);
  color: var(--accent);
}
label:has(:checked) b,
tr:has(:checked) th {
  font-weight: 700;
}
</style>
