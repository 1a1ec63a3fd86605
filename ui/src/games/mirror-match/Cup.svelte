<script lang="ts">
  import type { CupView } from '$ui/protocol';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Judges from './Judges.svelte';
  import CupMode from './CupMode.svelte';
  import NextButton from './NextButton.svelte';
  import RealRoll from './RealRoll.svelte';
  import type { StepProps } from './game';
  import { REAL_CUP } from './prompts';

  const { cup, ...step }: StepProps & { cup: CupView } = $props();
  const { game, play } = $derived(step);

  const empty = $derived(game.offers.find(({ move }) => move.type === 'empty_cup'));
</script>

<section class="panel stack tight" aria-label="The cup">
  <div class="row">
    <h2 class="grow">The cup</h2>
    <CupMode {...step} real="Real cup" />
  </div>
  {#if game.settings.real_cup}<p class="hint">{REAL_CUP}</p>{:else}<Judges {cup} />{/if}
  {#if cup.emptied}
    <p class="warning">
      The cup is empty again, because dice that have not been rolled are never saved. Fill it
      afresh.
    </p>
  {/if}
  {#if cup.lone}
    <p class="warning">With one judge, the roll shows which dice they chose.</p>
  {/if}
</section>
<ActionBar>
  {#if game.settings.real_cup}
    <RealRoll {play} />
  {:else}
    {#if empty}<button onclick={() => play(empty.move)}>{empty.label}</button>{/if}
    <NextButton {...step} />
  {/if}
</ActionBar>
