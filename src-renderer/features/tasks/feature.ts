import { defineForm } from '@renderer/forms/form'
import { late } from '@renderer/components/layout/late'
import type { FeatureUi } from '../feature'
import { endTaskDraft, newTaskDraft, taskRollDraft } from './drafts'

const NewTaskForm = late(() => import('./NewTaskForm.vue'))
const TaskRollForm = late(() => import('./TaskRollForm.vue'))

export const tasks: FeatureUi = {
  name: 'tasks',
  forms: [
    defineForm({ ...newTaskDraft, verb: 'begins a task', once: true, component: NewTaskForm, width: 860 }),
    defineForm({ ...taskRollDraft, verb: 'works on', component: TaskRollForm, width: 860 }),
    defineForm(endTaskDraft),
  ],
}
