<!-- The dashboard while no scene runs. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import ClockTile from './ClockTile.svelte';
  import ClockList from '$ui/gm/clocks/ClockList.svelte';
  import NewClock from '$ui/gm/clocks/NewClock.svelte';
  import GameRow from '$ui/gm/widgets/GameRow.svelte';
  import NewPlayer from '$ui/components/players/NewPlayer.svelte';
  import RunningOrder from './RunningOrder.svelte';
  import { gameOf, GAMES } from '$ui/games';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { inPlay } from '$ui/gm/state/clockLists';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { view }: { view: GmView } = $props();
  const desk = useDesk();
  const { perform } = useCommands();
  const { router } = useCampaign();

  const playing = $derived(view.games.find((game) => game.id === view.playing));
  const others = $derived(view.games.filter((game) => game !== playing));

  /** Up to this many clocks get a tile each. */
  const TILES = 8;
  /** Beside more rows than this, tiles would push some off the screen. */
  const ROWS = 10;
  const all = $derived(inPlay(view));
  const loose = $derived(view.clocks.filter(({ group }) => !group));
  const tiles = $derived(loose.length <= TILES && all.length - loose.length <= ROWS ? loose : []);
  const rows = $derived(all.filter((clock) => !tiles.some((tile) => tile === clock)));
</script>

<section class="stack tight" aria-label="Games">
  {#if playing}
    <div class="panel row">
      <div class="grow stack tight">
        <p class="eyebrow">
          {playing.status === 'finished' ? 'Just played' : 'Now playing'} · {gameOf(playing.kind)
            .name}
        </p>
        <h2 class="playing clamp">{playing.title}</h2>
        <p class="muted clamp">{playing.headline}</p>
      </div>
      <MainButton
        label={playing.status === 'finished' ? 'Open' : 'Continue'}
        go={() => router.goToGame(playing)}
      />
    </div>
  {:else if all.length > TILES || view.scenes.length > 0}
    <div class="row wrap">
      <h2 class="eyebrow">Start a game</h2>
      {#each GAMES as { kind, name, pitch } (kind)}
        <button class="small" title={pitch} onclick={() => router.go({ page: 'game', kind })}>
          <span class="unseen">Start</span>
          {name}
        </button>
      {/each}
    </div>
  {:else}
    <h2 class="eyebrow">Start a game</h2>
    <div class="columns">
      {#each GAMES as { kind, name, pitch } (kind)}
        <button class="panel start" onclick={() => router.go({ page: 'game', kind })}>
          <span class="unseen">Start</span>
          <span class="serif">{name}</span>
          <span class="hint">{pitch}</span>
        </button>
      {/each}
    </div>
  {/if}
  <RunningOrder {view} />
</section>

<section class="stack tight clocks" aria-label="Clocks">
  <h2 class="eyebrow">Clocks</h2>
  <NewClock />
  {#if tiles.length > 0}
    <ul class="tiles">
      {#each tiles as clock (clock.id)}<ClockTile
          {clock}
          place={view.clocks.indexOf(clock)}
        />{/each}
    </ul>
  {/if}
  <ClockList clocks={rows} />
  {#if all.length === 0}
    <p class="blank">
      A clock shows the table something closing in. Type a name and a size above, then open the
      display.
    </p>
  {/if}
</section>

{#if others.length > 0}
  <section class="stack tight" aria-label="Other games">
    <h2 class="eyebrow">Also on the table</h2>
    {#each others as game (game.id)}<GameRow {game} />{/each}
  </section>
{/if}

<section class="stack tight" aria-label="Players">
  <h2 class="eyebrow">Players</h2>
  <div class="row wrap">
    {#each view.players as player (player.id)}
      <button
        class="player"
        title="Edit the players"
        onclick={() => router.go({ page: 'players' })}
      >
        <PlayerName {player} />
      </button>
    {/each}
    <div class="new"><NewPlayer act={desk.act} /></div>
    <button
      class="quiet"
      title="Puts a code on the display, which players scan to join"
      onclick={() => perform('invite')}
    >
      Invite phones
    </button>
  </div>
</section>

<style>
  section {
    gap: 0.5rem;
    margin-bottom: 0.3rem;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0.75rem;
    margin-top: 0.25rem;
  }
  .playing {
    font-size: 1.6rem;
  }
  .columns {
    --column: 10rem;
  }
  .start {
    flex-direction: column;
    align-items: flex-start;
    justify-content: flex-start;
    gap: 0.2rem;
    /* WebKit would keep a stretched button's old height when the window narrows. */
    height: max-content;
    min-height: 100%;
    text-align: start;
  }
  .start:hover {
    border-color: var(--brass);
  }
  .start .serif {
    font-size: 1.2rem;
  }
  .player {
    border-color: var(--line);
    background: var(--panel);
  }
  .new {
    flex: 0 1 14rem;
  }
</style>
