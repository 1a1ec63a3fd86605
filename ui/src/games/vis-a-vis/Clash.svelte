<!-- A round's intentions, read-only. -->
<script lang="ts">
  import type { ClashView, Die as Size } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';
  import Intention from './Intention.svelte';

  interface Props {
    clash: ClashView;
    size: Size;
    counter?: boolean;
    pool?: number;
  }
  const { clash, size, counter, pool }: Props = $props();
</script>

{#each clash.intentions as intention (intention.id)}
  <Intention {intention} {counter} {pool} mirrored={!clash.lone_attacks}>
    {#snippet die({ face }, attacking)}
      <Die
        die={size}
        {face}
        size="calc(2.2em + 0.3em * var(--grand))"
        colour="var(--{(attacking ? clash.attacker : clash.defender).colour})"
        hollow={!attacking}
      />
    {/snippet}
  </Intention>
{/each}
