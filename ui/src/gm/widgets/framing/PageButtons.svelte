<!-- Turns one set of the display's pages, and holds a page or lets them turn by themselves again. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pin from '@lucide/svelte/icons/pin';
  import type { Pagers } from '$ui/display/pagers';
  import type { Framer } from './framer.svelte';

  const { framer, which }: { framer: Framer; which: keyof Pagers } = $props();

  const NAMES = { page: ['Page', 'the display'], clock_page: ['Clocks', 'clocks'] };
  const [name, of] = $derived(NAMES[which]);
  const { page, pages } = $derived(framer.pagers[which]);
  const held = $derived(framer.framing[which] !== undefined);
</script>

{#if pages > 1}
  <div class="row">
    <button
      class="quiet icon"
      aria-label="Previous page of {of}"
      onclick={() => framer.turn(which, -1)}
    >
      <ChevronLeft size={16} />
    </button>
    <span class="hint">{name} {page + 1}/{pages}</span>
    <button class="quiet icon" aria-label="Next page of {of}" onclick={() => framer.turn(which, 1)}>
      <ChevronRight size={16} />
    </button>
    <button
      class="icon"
      aria-label="Hold this page of {of}"
      aria-pressed={held}
      title={held ? 'Held. Press to let the pages turn by themselves' : 'Hold this page'}
      onclick={() => framer.set({ [which]: held ? undefined : page })}
    >
      <Pin size={14} />
    </button>
  </div>
{/if}

<style>
  div {
    gap: 0;
  }
  span {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  button.quiet {
    width: 1.5rem;
    color: var(--text);
  }
</style>
