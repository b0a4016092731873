import '@fontsource-variable/alegreya/wght.css'
import '@fontsource-variable/alegreya/wght-italic.css'
import '@fontsource-variable/source-sans-3/wght.css'
import '../style/tokens.css'
import '../style/base.css'
import '../style/controls.css'
import './touch.css'
import { createApp } from 'vue'
import { keepInTouch } from './link/connection'
import PlayersApp from './PlayersApp.vue'

keepInTouch()
createApp(PlayersApp).mount('#app')
