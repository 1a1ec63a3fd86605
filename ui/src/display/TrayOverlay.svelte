<!-- Shows a new public roll over the rest of the display for a few seconds. -->
<script lang="ts">
  import type { TrayRoll } from '$ui/protocol';
  import TrayResult from '$ui/components/dice/TrayResult.svelte';
  import { untrack } from 'svelte';

  const { roll }: { roll: TrayRoll | null } = $props();

  const SECONDS = 10;
  // The core marks only a roll that was just made, and not one that undo or a file brought back.
  const made = $derived(roll?.fresh ? `${roll.number} ${roll.says}` : null);
  let seen = untrack(() => made);
  let fresh = $state(false);

  $effect(() => {
    fresh = made !== null && made !== seen;
    seen = made;
    const timer = setTimeout(() => (fresh = false), SECONDS * 1000);
    return () => clearTimeout(timer);
  });
</script>

{#if roll && fresh}<div class="stack" role="status"><TrayResult {roll} /></div>{/if}

<style>
  div {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
    max-width: 85%;
    padding: 1.3em 2em;
    border: 0.08em solid var(--edge);
    border-radius: 1em;
    background: var(--panel);
    box-shadow: 0 0 3em 1em var(--deep);
    font-size: 1.5em;
    translate: -50% -50%;
  }
</style>
