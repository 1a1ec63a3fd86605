<script lang="ts">
  import type { CupView } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Judges from './Judges.svelte';
  import CupMode from './CupMode.svelte';
  import Explained from './Explained.svelte';
  import NextButton from './NextButton.svelte';
  import PassButton from './PassButton.svelte';
  import RealRoll from './RealRoll.svelte';
  import { realTable } from './advice';
  import { characterOf, type StepProps } from './game';
  import { EMPTIED, REAL_CUP } from './prompts';

  const { cup, ...step }: StepProps & { cup: CupView } = $props();
  const { game, play } = $derived(step);

  const empty = $derived(game.offers.find(({ move }) => move.type === 'empty_cup'));
  const shaker = $derived(characterOf(game, game.active)?.player.label);
  const call = $derived(cup.call);
</script>

{#snippet calling()}
  {#if call}<MainButton label={call.label} go={() => play(call.move)} />{/if}
{/snippet}

<section class="panel stack tight" aria-label="The cup">
  <div class="row">
    <h2 class="grow">The cup</h2>
    <PassButton {...step} />
    <CupMode {...step} real="Real cup" />
  </div>
  {#if game.settings.real_cup}
    <p class="hint">{REAL_CUP} Then {shaker} shakes.</p>
    <Explained advice={realTable(game)} />
  {:else}<Judges {cup} />{/if}
  {#if cup.emptied}
    <p class="warning">{EMPTIED}</p>
  {/if}
  {#if cup.lone}
    <p class="warning">With one judge, the roll shows which dice they chose.</p>
  {/if}
</section>
<ActionBar>
  {#if game.settings.real_cup}
    <RealRoll {play} children={call ? calling : undefined} />
  {:else}
    {#if empty}<button onclick={() => play(empty.move)}>{empty.label}</button>{/if}
    <NextButton {...step} />
  {/if}
</ActionBar>
