<!-- Leads from one thing in a lesson's picture to the next. -->
<script lang="ts">
  const { down = false }: { down?: boolean } = $props();
</script>

<svg viewBox="0 0 20 20" class={{ down }}><path d="M2 10h16l-6-6m6 6l-6 6" /></svg>

<style>
  svg {
    width: 1.6em;
    height: 1.6em;
    fill: none;
    stroke: var(--muted);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
  .down {
    transform: rotate(90deg);
  }
</style>
