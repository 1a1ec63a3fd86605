<!-- After the endings: waiting for an absent player, the burning, and the finished game. -->
<script lang="ts">
  import type { GameSummary } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import PutAway from '$ui/games/kit/PutAway.svelte';
  import Guide from './Guide.svelte';
  import NextButton from './NextButton.svelte';
  import SecretsRow from './SecretsRow.svelte';
  import type { StepProps } from './game';

  const { summary, destroy, ...step }: StepProps & { summary: GameSummary; destroy: () => void } =
    $props();
  const { game } = $derived(step);

  const waiting = $derived(game.unfinished.length > 0);
  const say = $derived(
    waiting
      ? 'A story is still to be finished, so the SECRETs are kept. Put the game away for another evening. If that player will not be back, open their name below and have them leave.'
      : 'Remind the table: nobody is ever told their own, not even tomorrow.',
  );
</script>

<header aria-live="polite"><h1>{summary.headline}</h1></header>
<Guide prompt={{ say }} />
<SecretsRow {game} />
<ActionBar>
  {#if waiting}
    <NextButton {...step} />
  {:else if game.next}
    <MainButton label={game.next.label} go={destroy} />
  {:else}
    <PutAway id={summary.id} />
  {/if}
</ActionBar>
