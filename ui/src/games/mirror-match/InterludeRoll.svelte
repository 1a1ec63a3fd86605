<!-- The mirror-self's dice, and the ways to roll them. -->
<script lang="ts">
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import CupMode from './CupMode.svelte';
  import NextButton from './NextButton.svelte';
  import PassButton from './PassButton.svelte';
  import Pool from './Pool.svelte';
  import RealRoll from './RealRoll.svelte';
  import type { TurnProps } from './game';

  const { character, ...step }: TurnProps = $props();
  const { game, play } = $derived(step);

  const die = $derived(character.mirror?.die);
  const shaker = $derived(character.mirror?.played_by?.label ?? 'The mirror-self');
</script>

<section class="panel stack tight" aria-label="The cup">
  <Pool {character} />
  <div class="row wrap">
    <p class="hint grow">
      {game.settings.real_cup ? 'Put those dice in the cup yourself.' : ''}
      {shaker} shakes.
    </p>
    {#if game.settings.real_cup}
      <button class="quiet small" onclick={() => play({ type: 'roll' })}>Let the app roll</button>
    {/if}
    <PassButton {...step} />
    <CupMode {...step} real="Real cup" />
  </div>
</section>
<ActionBar>
  {#if game.settings.real_cup}
    <RealRoll {play} {die} />
  {:else}
    <RealRoll {play} {die}><NextButton {...step} /></RealRoll>
  {/if}
</ActionBar>

<style>
  p {
    min-width: 10rem;
  }
</style>
