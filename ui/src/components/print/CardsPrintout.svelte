<script lang="ts">
  import type { Poles } from '$ui/protocol';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import IndexCard from './IndexCard.svelte';

  const { cards }: { cards: { label: string; poles: Poles }[] } = $props();
</script>

{#each cards as { label, poles }, place (place)}
  <IndexCard><TraitCard {label} {poles} /></IndexCard>
{/each}
