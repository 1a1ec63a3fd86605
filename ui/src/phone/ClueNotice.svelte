<!-- Tells the player of a new clue, on whichever tab they are, for a minute or until they look. -->
<script lang="ts">
  import type { TableView } from '$ui/protocol';
  import { Arrivals } from '$ui/lib/browser/arrivals.svelte';

  interface Props {
    clues: NonNullable<TableView['clues']>;
    hidden: boolean;
    open: () => void;
  }
  const { clues, hidden, open }: Props = $props();

  const SECONDS = 60;
  const arrivals = new Arrivals(() => clues, SECONDS);
  const fresh = $derived(arrivals.current);

  function look(): void {
    arrivals.clear();
    open();
  }
</script>

{#if fresh.length > 0 && !hidden}
  <button onclick={look}>
    <span class="clamp">
      <b>{fresh.length > 1 ? `${fresh.length} new clues` : 'A new clue'}:</b>
      <bdi>{fresh.at(-1)?.text}</bdi>
    </span>
  </button>
{/if}

<style>
  button {
    --lines: 3;
    grid-column: 1 / -1;
    justify-content: flex-start;
    border-color: var(--brass);
    text-align: start;
  }
  b {
    color: var(--brass);
  }
</style>
