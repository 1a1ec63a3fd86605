<!-- A character, face to face with their mirror-self. -->
<script lang="ts">
  const ARCH = 'M98 152V54a49 49 0 0 1 98 0v98z';
  const PROFILE =
    'M2 130C4 112 22 108 30 100C33 94 32 86 28 80C16 72 10 60 11 46C12 24 28 10 48 10C64 10 75 20 77 34C78 40 78 44 77 48C79 54 84 60 86 65C86 68 81 69 79 70C79 72 81 74 80 76L77 78C79 79 79 81 78 82C76 84 77 87 77 90C76 97 66 96 58 94C56 99 56 104 59 108C68 114 74 120 76 130Z';
</script>

<svg viewBox="0 0 200 154" preserveAspectRatio="xMidYMax meet">
  <path class="glass" d={ARCH} />
  <path class="shine" d="M98 88l60-81l13 5l-73 99zM98 128l81-110l3 3l-84 115z" />
  <path class="other" d={PROFILE} transform="translate(191 31) scale(-0.93 0.93)" />
  <path class="rim" d={ARCH} />
  <path class="self" d={PROFILE} transform="translate(4 32) scale(0.93)" />
</svg>

<style>
  .glass {
    fill: var(--glass);
  }
  .shine {
    fill: var(--glass-shine);
  }
  .rim {
    fill: none;
    stroke: var(--glass-rim);
    stroke-width: 2.5;
  }
  .other {
    fill: var(--glass-rim);
  }
  .self {
    fill: var(--own);
  }
</style>
