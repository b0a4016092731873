<template>
  <button type="submit" class="button primary large"><slot /> <kbd aria-hidden="true">Enter</kbd></button>
</template>
