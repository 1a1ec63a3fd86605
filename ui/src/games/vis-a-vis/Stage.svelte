<script lang="ts">
  import Fit from '$ui/components/layout/Fit.svelte';
  import Clash from './Clash.svelte';
  import ExtraClocks from './ExtraClocks.svelte';
  import FreeDice from './FreeDice.svelte';
  import StageClocks from './StageClocks.svelte';
  import StageSide from './StageSide.svelte';
  import type { StageProps } from '$ui/games/kit/game';
  import { useUpright } from '$ui/lib/contexts/upright';
  import { roundOf } from './roles';

  const { game, summary }: StageProps<'vis_a_vis'> = $props();
  const upright = useUpright();

  const { die, counter } = $derived(game.modules);
  const { round, last } = $derived(game);
  /** A round's result stays up until the next attack is rolled. */
  const resolved = $derived(round?.step === 'attack' ? last : null);
  const clash = $derived(resolved ?? round?.clash);
  /** Once the defender has begun to place dice, what the round would come to. */
  const pending = $derived(
    round?.clash.intentions.some(({ defence }) => defence.length > 0) ? round.clash.result : null,
  );
  const result = $derived(round ? (resolved?.result ?? pending) : summary.headline);
</script>

<div class={['duel', { several: game.sides[0].clocks.length > 1 }]}>
  {#each game.sides as side, place (place)}
    {const area = $derived(place === 0 ? 'lone' : 'many')}
    <!-- The clocks have a row of their own, so that both sides' stand level. -->
    <div class="clocks" style:grid-area="{area}-clocks">
      <Fit align="start"><StageClocks {game} {side} /></Fit>
    </div>
    {#if !upright()}
      <div style:grid-area={area}><Fit align="start"><StageSide {game} {side} /></Fit></div>
    {/if}
  {/each}
  <div class="middle">
    <Fit>
      <div class="stack">
        <header>
          <p class="eyebrow">
            {clash ? roundOf(clash) : 'The end'}{pending ? ' · as it stands' : ''}
          </p>
          {#if result}
            <h2 class={['result', { pending, long: result.length > 24 }]}>{result}</h2>
          {:else}
            <h2 class={{ opening: round?.step === 'attack' }}>{round?.prompt}</h2>
          {/if}
        </header>
        {#if round && !resolved}<FreeDice
            {round}
            {die}
            size="calc(2.2em + {round.step === 'group'
              ? 4.3
              : pending
                ? 0.3
                : 2.2}em * var(--grand))"
          />{/if}
        {#if clash && clash.intentions.length > 0}
          <div class="stack tight clash">
            <Clash {clash} size={die} {counter} pool={resolved ? 0 : round?.pool} />
          </div>
        {/if}
        {#if round && resolved}
          <div>
            <p class="eyebrow">{round.last_attack ? 'The last attack' : 'Next'}</p>
            <p class="next serif">{round.prompt}</p>
          </div>
        {:else if game.ending?.epilogue}
          <p class="prose" dir="auto">{game.ending.epilogue}</p>
        {:else if !round && last}
          <div class="stack tight"><Clash clash={last} size={die} /></div>
        {:else if round?.step === 'attack' && game.house_rules}
          <div>
            <p class="eyebrow">House rules</p>
            <p class="prose rules" dir="auto">{game.house_rules}</p>
          </div>
        {/if}
        <ExtraClocks extras={game.extras} size="calc(2em + 1.8em * var(--grand))" />
      </div>
    </Fit>
  </div>
  <!-- Upright, goals and resources give up their room while dice are being placed. -->
  {#if upright() && (!round || ['attack', 'defend'].includes(round.step))}
    <div class="sides">
      <Fit align="start">
        {#each game.sides as side, place (place)}<StageSide {game} {side} />{/each}
      </Fit>
    </div>
  {/if}
</div>

<style>
  .duel {
    display: grid;
    grid-template:
      'lone-clocks middle many-clocks' auto
      'lone middle many' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.8fr) minmax(0, 1fr);
    gap: 0.4em 1.2em;
    height: 100%;
  }
  .stack:not(.tight) {
    gap: calc(0.25em + 0.65em * var(--grand));
  }
  .clocks {
    max-height: 12.5em;
  }
  .middle {
    grid-area: middle;
    text-align: center;
  }
  h2,
  .next {
    font-size: calc(1em + 0.7em * var(--grand));
    line-height: 1.15;
  }
  .opening {
    font-size: calc(1.2em + 1.4em * var(--grand));
  }
  .result {
    color: var(--brass);
    font-size: calc(1.8em + 2.8em * var(--grand));
    line-height: 1.05;
  }
  .long {
    font-size: calc(1.4em + 1.6em * var(--grand));
  }
  .pending {
    color: var(--text);
  }
  .clash {
    font-size: calc(1em + 0.05em * var(--grand));
  }
  .prose {
    font: calc(1em + 0.4em * var(--grand)) / 1.35 var(--serif);
    white-space: pre-line;
  }
  .rules {
    font-size: calc(1em + 0.2em * var(--grand));
  }
  :global([data-upright]) .duel {
    grid-template:
      'lone-clocks many-clocks' auto
      'middle middle' minmax(0, 1fr)
      'sides sides' auto / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.5em;
  }
  :global([data-upright]) .several {
    grid-template-columns: minmax(0, 1fr) 7em;
  }
  :global([data-upright]) .clocks {
    max-height: 9em;
  }
  .sides {
    grid-area: sides;
    max-height: 6.6em;
  }
</style>
