<!-- Every flip of a conflict, and the traits that bought them. -->
<script lang="ts">
  import type { ConflictView } from '$ui/protocol';
  import Coin from '$ui/components/dice/Coin.svelte';

  interface Props {
    conflict: ConflictView;
    size: string;
    /** Shows only this many flips. */
    latest?: number;
  }
  const { conflict, size, latest = Infinity }: Props = $props();

  const { tosses, typed_in } = $derived(conflict);
</script>

<ol class="row wrap" aria-label="The flips" aria-live="polite">
  {#each tosses as { face, by }, place (place)}
    {const age = $derived(tosses.length - 1 - place)}
    {#if age < latest}
      <li class="row">
        {#if by && age < latest - 1}<span class="by muted"><bdi>{by}</bdi></span>{/if}
        {#if age === 0}<Coin {face} {size} spin />{:else}<Coin {face} size="2.2em" />{/if}
        {#if typed_in && age === 0}<span class="muted">real coin</span>{/if}
      </li>
    {/if}
  {:else}
    <li><Coin {size} /></li>
  {/each}
</ol>

<style>
  ol {
    justify-content: center;
  }
  .by {
    position: relative;
    max-width: 12em;
    padding: 0 0.5em 0.15em 0.1em;
    border-bottom: 0.08em solid var(--edge);
    line-height: 1.15;
    text-align: center;
  }
  /* The sheet still shows which traits were spent. */
  :global([data-crowded]) .by {
    display: none;
  }
  .by::after {
    content: '';
    position: absolute;
    right: 0;
    bottom: -0.34em;
    border: 0.3em solid transparent;
    border-right: 0;
    border-left: 0.45em solid var(--edge);
  }
</style>
