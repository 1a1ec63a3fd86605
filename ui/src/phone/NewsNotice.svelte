<!-- Tells the player of something new in their notes, on whichever tab they are. -->
<script lang="ts" generics="Item extends { id: string }">
  import { untrack, type Snippet } from 'svelte';
  import { Arrivals } from '$ui/lib/browser/arrivals.svelte';

  interface Props {
    items: Item[];
    /** How long it stays, unless they look. It is read once. */
    seconds: number;
    hidden: boolean;
    open: (latest: Item) => void;
    children: Snippet<[fresh: Item[]]>;
  }
  const { items, seconds, hidden, open, children }: Props = $props();

  const arrivals = new Arrivals(
    () => items,
    untrack(() => seconds),
  );
  const fresh = $derived(arrivals.current);

  // Something that has left the list, as by being read, is not news if it comes back.
  $effect(() => {
    if (fresh.length === 0) untrack(() => arrivals.clear());
  });

  function look(): void {
    const latest = fresh.at(-1);
    arrivals.clear();
    if (latest) open(latest);
  }
</script>

{#if fresh.length > 0 && !hidden}
  <button onclick={look}><span class="clamp">{@render children(fresh)}</span></button>
{/if}

<style>
  button {
    --lines: 3;
    grid-column: 1 / -1;
    justify-content: flex-start;
    border-color: var(--brass);
    text-align: start;
  }
  button :global(b) {
    color: var(--brass);
  }
</style>
