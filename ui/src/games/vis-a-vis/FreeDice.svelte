<!-- The dice that the mover has rolled and not yet placed, for those who are watching. -->
<script lang="ts">
  import type { Die as Size, RoundView } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';

  const { round, die, size }: { round: RoundView; die: Size; size?: string } = $props();

  const grouping = $derived(round.step === 'group');
  const roller = $derived(grouping ? round.clash.attacker : round.clash.defender);
  const free = $derived(grouping ? round.clash.free_attack : round.clash.free_defence);
</script>

{#if free.length > 0}
  <div class="row wrap" role="group" aria-label="{roller.label}’s roll">
    {#each free as { die: place, face } (place)}
      <Die {die} {face} colour="var(--{roller.colour})" hollow={!grouping} {size} tumble />
    {/each}
  </div>
{/if}

<style>
  div {
    justify-content: center;
    gap: 0.5em 0.9em;
  }
</style>
