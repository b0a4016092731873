<script setup lang="ts">
import { ref } from 'vue'
import { isLateLoaded, late } from '../components/layout/late'
import { useActions } from '../components/entries/actions'
import { useArrivals } from '../components/entries/arrivals'
import FileBanner from '../screens/files/recovery/FileBanner.vue'
import QuickEntry from '../screens/quick-entry/QuickEntry.vue'
import { isLost } from '../host/connection'
import { useTable } from '../host/table'
import { dialogComponents } from './dialog-components'
import { useDialogs } from './dialogs'
import { useFocusKeeper } from './input/focus'
import { useKeys } from './input/keys'
import SkipLinks from './input/SkipLinks.vue'
import TopBar from './TopBar.vue'

const FormDialog = late(() => import('../forms/FormDialog.vue'))
const CorrectionDialog = late(() => import('../screens/corrections/CorrectionDialog.vue'))

const actions = useActions()
const table = useTable()
const dialogs = useDialogs()

/** Not among the lazily loaded dialogs: it must be there for the very next key. */
const quick = ref(false)

useArrivals()
useFocusKeeper()
useKeys(() => (quick.value = true))
</script>

<template>
  <div class="frame">
    <SkipLinks v-if="$route.path === '/'" />
    <TopBar :class="{ 'above-notice': isLost }" @quick="quick = true" />
    <FileBanner />
    <QuickEntry v-if="quick" @close="quick = false" />
    <RouterView v-if="table.view" />
    <FormDialog
      v-if="actions.form && table.view && isLateLoaded()"
      :opened="actions.form"
      :table="table.view"
      @close="actions.form = undefined"
    />
    <FormDialog
      v-if="actions.formOver && table.view && isLateLoaded()"
      :opened="actions.formOver"
      :table="table.view"
      @close="actions.formOver = undefined"
    />
    <CorrectionDialog
      v-if="actions.correction && isLateLoaded()"
      :opened="actions.correction"
      @close="actions.correction = undefined"
    />
    <component
      :is="dialogComponents[dialogs.open]"
      v-if="dialogs.open && table.view"
      @close="dialogs.open = undefined"
    />
  </div>
</template>

<style scoped>
.frame {
  display: flex;
  flex-direction: column;
  height: 100vh;
}
/* Room for `LostNotice` */
.above-notice {
  margin-bottom: 44px;
}
</style>
