<!-- A character's INSTITUTION, on a card that is smaller than a `TraitCard`. -->
<script lang="ts">
  import type { Poles } from '$ui/protocol';
  import Axis from '$ui/components/cards/Axis.svelte';

  const { poles }: { poles: Poles } = $props();
</script>

<div class="paper card" role="group" aria-label="INSTITUTION">
  <div class="spare"><Axis /></div>
  <div class="poles serif">
    <p class="high" dir="auto">{poles.high || '…'}</p>
    <p class="low" dir="auto">{poles.low || '…'}</p>
  </div>
</div>

<style>
  .card {
    gap: 0.3em;
    padding: 0.65em 0.8em;
  }
  .poles {
    display: flex;
    flex-flow: row-reverse wrap;
    gap: 0 0.6em;
    font-size: calc(1em + 0.3em * var(--grand));
  }
  .high {
    font-weight: 800;
    text-align: end;
    text-transform: uppercase;
  }
  .low {
    flex: auto;
    font-weight: 400;
    text-align: start;
  }
</style>
