<!-- Shows a new public roll over the rest of the display for a few seconds. -->
<script lang="ts">
  import type { TrayRoll } from '$ui/protocol';
  import TrayResult from '$ui/components/dice/TrayResult.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import { FreshRoll } from '$ui/components/dice/freshRoll.svelte';

  const { roll }: { roll: TrayRoll | null } = $props();

  const SECONDS = 10;
  const fresh = new FreshRoll(() => roll, SECONDS);
</script>

{#if fresh.current}
  <div class="overlay" role="status" aria-label="The roll">
    <div class="room"><Fit><TrayResult roll={fresh.current} /></Fit></div>
  </div>
{/if}

<style>
  .overlay {
    position: absolute;
    z-index: 2;
    top: 50%;
    left: 50%;
    width: min(44em, 96%);
    padding: 1.6em min(2em, 3%);
    border: 0.1em solid var(--edge);
    border-radius: 1.4em;
    background: var(--panel);
    box-shadow: 0 0 4em 1.5em var(--deep);
    transform: translate(-50%, -50%);
  }
  .room {
    max-height: calc(96cqh - 3.4em);
  }
</style>
