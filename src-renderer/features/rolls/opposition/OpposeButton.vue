<script setup lang="ts">
import type { Line } from '@shared/table/base/declaring/line'
import { useActions } from '@renderer/components/entries/actions'
import { useMoment } from '@renderer/host/table'
import { opponentsOf, rollAgainst } from './opposing'

const { line } = defineProps<{ line: Line }>()

const actions = useActions()
const { table, readOnly } = useMoment()

function oppose(): void {
  const [opponent] = opponentsOf(table.value, line.game, line.characters[0])
  actions.compose(rollAgainst(line, opponent?.id))
}
</script>

<template>
  <button v-if="!readOnly" type="button" class="link" @click.stop="oppose">Oppose</button>
</template>
