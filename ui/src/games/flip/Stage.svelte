<script lang="ts">
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import Chain from './Chain.svelte';
  import Sheet from './Sheet.svelte';
  import Stakes from './Stakes.svelte';
  import type { StageProps } from '$ui/games/kit/game';

  const { game, summary }: StageProps<'flip'> = $props();

  const over = $derived(summary.status === 'finished');
  const conflict = $derived(over ? null : (game.conflict ?? game.last));
  const sheet = $derived(game.sheets.find(({ id }) => id === conflict?.sheet));
  const narration = $derived(conflict?.tosses.at(-1)?.narration);
  const scene = $derived(game.scene_title || `Scene ${game.scene}`);
</script>

{#if conflict}
  <div class="conflict">
    <Fit>
      <div class="stack">
        <header>
          <p class="eyebrow spare">{scene}</p>
          <h2 dir="auto">
            {game.conflict ? `A conflict for ${conflict.name}` : conflict.says}
          </h2>
        </header>
        {#if game.conflict}<div class="large"><Stakes {conflict} /></div>{/if}
        {#if game.conflict || conflict.tosses.length > 0}
          <Chain {conflict} size="calc(2.2em + 4.8em * var(--grand))" />
        {/if}
        {#if narration}<p class="narration" dir="auto">{narration}</p>{/if}
        {#if game.conflict}<p class="muted">{conflict.says}</p>{/if}
      </div>
    </Fit>
    {#if sheet}<Fit><Sheet {sheet} marks={conflict.marks} /></Fit>{/if}
  </div>
{:else}
  <Fit>
    <div class="stack">
      <header>
        <p class="eyebrow">{summary.title}</p>
        <h2 class="alone" dir="auto">{over ? summary.headline : scene}</h2>
      </header>
      <ul class="row wrap">
        {#each game.sheets.filter(({ lacks }) => !lacks) as { id, name, concept, player } (id)}
          <li class="paper card">
            <p class="serif name" dir="auto">{name}</p>
            <p class="serif large" dir="auto">{concept}</p>
            <p class="muted"><PlayerName {player} /></p>
          </li>
        {/each}
      </ul>
    </div>
  </Fit>
{/if}

<style>
  .conflict {
    display: grid;
    grid-template: 100% / 1.4fr;
    grid-auto-columns: minmax(23em, 1fr);
    grid-auto-flow: column;
    gap: 2em;
    height: 100%;
  }
  .stack {
    gap: calc(0.3em + 0.9em * var(--grand));
    text-align: center;
  }
  h2 {
    font-size: calc(1.1em + 1.1em * var(--grand));
  }
  .alone {
    font-size: calc(1.2em + 2em * var(--grand));
  }
  .large {
    font-size: calc(1em + 0.15em * var(--grand));
  }
  .narration {
    font: calc(1em + 0.25em * var(--grand)) / 1.3 var(--serif);
  }
  ul {
    align-items: stretch;
    justify-content: center;
    gap: calc(0.3em + 0.7em * var(--grand));
  }
  li {
    flex: 0 1 14em;
    gap: calc(0.2em * var(--grand));
    padding-block: calc(0.2em + 0.6em * var(--grand));
  }
  .name {
    font-size: calc(1em + 0.8em * var(--grand));
  }
  :global([data-upright]) .conflict {
    grid-template: minmax(0, 1fr) / 100%;
    grid-auto-rows: 11.5em;
    grid-auto-flow: row;
    gap: 0.6em;
  }
  :global([data-upright]) li {
    flex-grow: 1;
  }
</style>
