<!-- Plain text, with the matches of a search marked. -->
<script lang="ts">
  import { findSpans } from '$ui/lib/text/folding';

  const { text, typed }: { text: string; typed: string } = $props();

  const cuts = $derived([0, ...findSpans(text, typed).flat()]);
  const pieces = $derived(cuts.map((start, place) => text.slice(start, cuts[place + 1])));
</script>

{#each pieces as piece, place (place)}
  {#if place % 2}<mark data-found>{piece}</mark>{:else}{piece}{/if}
{/each}
