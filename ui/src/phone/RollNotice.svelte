<!-- Shows a new open roll for a few seconds, on whichever tab the player is. -->
<script lang="ts">
  import type { TrayRoll } from '$ui/protocol';
  import X from '@lucide/svelte/icons/x';
  import RollSummary from '$ui/components/dice/RollSummary.svelte';
  import { FreshRoll } from '$ui/components/dice/freshRoll.svelte';

  const { roll, hidden }: { roll: TrayRoll | null; hidden: boolean } = $props();

  const SECONDS = 10;
  const fresh = new FreshRoll(() => roll, SECONDS);
</script>

{#if fresh.current && !hidden}
  <section class="panel row" aria-label="A new roll">
    <div class="grow"><RollSummary roll={fresh.current} /></div>
    <button class="quiet icon" aria-label="Put the roll away" onclick={fresh.dismiss}>
      <X size={18} />
    </button>
  </section>
{/if}

<style>
  /* It lies over the top of the page, so that no button moves under a finger. */
  section {
    position: fixed;
    z-index: 3;
    inset: 3.6rem 0.5rem auto;
    max-width: 39rem;
    margin: auto;
    padding: 0.6rem 0.2rem 0.6rem 0.8rem;
    border-color: var(--brass);
    box-shadow: 0 0.5rem 2rem var(--shade);
  }
</style>
