<!-- What the table sees. It fills its parent, and 1em is a fortieth of its height. -->
<script lang="ts">
  import type { TableView } from '$ui/bindings/TableView';
  import GameStage from '$ui/games/GameStage.svelte';
  import ClockWall from './ClockWall.svelte';
  import Staged from './Staged.svelte';
  import TrayMoment from './TrayMoment.svelte';

  const { view }: { view: TableView | null } = $props();

  let height = $state(0);
  const unit = $derived(height / 40);
  const game = $derived(view?.games.find((game) => game.id === view.playing));
  const clocks = $derived(view?.clocks ?? []);
  const cards = $derived(
    !game && view?.cards.length ? { title: '', notes: [], cards: view.cards } : null,
  );
  const chosen = $derived(view?.stage);
  /** A scene with nothing but clocks lends them its title. */
  const bare = $derived(
    !!chosen && chosen.notes.length + chosen.cards.length === 0 && clocks.length > 0,
  );
  const staged = $derived(bare ? null : (chosen ?? cards));
  const strip = $derived(!bare && !!(staged ?? game));
</script>

<div class="stage" bind:clientHeight={height} style:font-size="{unit}px">
  {#if view && (strip || clocks.length > 0)}
    <h1 class={['one-line', { bare }]} dir="auto">{bare ? chosen?.title : view.title}</h1>
    {#if staged}
      <div class="game"><Staged stage={staged} /></div>
    {:else if game && strip}
      <div class="game">
        {#key game.id}<GameStage {game} />{/key}
      </div>
    {/if}
    {#if clocks.length > 0}
      <div class={strip ? 'strip' : 'wall'}><ClockWall {clocks} {unit} {strip} /></div>
    {/if}
    {#if !strip}<p class="muted one-line" dir="auto">{view.journal.at(-1)?.text}</p>{/if}
  {:else}
    <h1 class="alone clamp" dir="auto">{view?.title ?? 'Obverse'}</h1>
  {/if}
  {#if view}<TrayMoment roll={view.tray} />{/if}
</div>

<style>
  .stage {
    --eyebrow: 1em;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    height: 100%;
    padding: 1.4em 2em;
    overflow: hidden;
    background: radial-gradient(ellipse at center, var(--panel), var(--deep) 80%);
  }
  h1,
  p {
    flex: none;
    text-align: center;
  }
  h1 {
    color: var(--muted);
    font-size: 1.5em;
    line-height: 1.3;
  }
  p {
    height: 1.5em;
    font-size: 1.25em;
  }
  .bare {
    color: var(--text);
    font-size: 3em;
  }
  .alone {
    --lines: 5;
    margin: auto 0;
    color: var(--text);
    font-size: 4em;
  }
  .game,
  .wall {
    flex: 1;
    min-height: 0;
  }
  .strip {
    flex: none;
    height: 7.6em;
    padding-top: 0.8em;
    border-top: 0.06em solid var(--line);
  }
</style>
