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
          <p class="eyebrow one-line">{scene}</p>
          <h2 class="clamp" dir="auto">
            {game.conflict ? `A conflict for ${conflict.name}` : conflict.says}
          </h2>
        </header>
        {#if game.conflict}<div class="large"><Stakes {conflict} /></div>{/if}
        {#if game.conflict || conflict.tosses.length > 0}
          <Chain {conflict} size="7em" />
        {/if}
        {#if narration}<p class="narration clamp" dir="auto">{narration}</p>{/if}
        {#if game.conflict}<p class="muted">{conflict.says}</p>{/if}
      </div>
    </Fit>
    {#if sheet}<Fit><Sheet {sheet} marks={conflict.marks} /></Fit>{/if}
  </div>
{:else}
  <Fit>
    <div class="stack">
      <header>
        <p class="eyebrow one-line">{summary.title}</p>
        <h2 class="clamp alone" dir="auto">{over ? summary.headline : scene}</h2>
      </header>
      <ul class="row wrap">
        {#each game.sheets.filter(({ lacks }) => !lacks) as { id, name, concept, player } (id)}
          <li class="paper card">
            <p class="serif name clamp" dir="auto">{name}</p>
            <p class="serif large clamp" dir="auto">{concept}</p>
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
    gap: 1.2em;
    text-align: center;
  }
  h2 {
    --lines: 8;
    font-size: 2.2em;
  }
  .alone {
    font-size: 3.2em;
  }
  .large {
    font-size: 1.15em;
  }
  .narration {
    font: 1.25em/1.3 var(--serif);
  }
  ul {
    align-items: stretch;
    justify-content: center;
    gap: 1em;
  }
  li {
    flex: 0 1 14em;
    gap: 0.2em;
  }
  .name {
    font-size: 1.8em;
  }
  @container (orientation: portrait) {
    .conflict {
      grid-template: minmax(0, 1fr) / 100%;
      grid-auto-rows: minmax(0, 1fr);
      grid-auto-flow: row;
    }
  }
</style>
