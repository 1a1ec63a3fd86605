<!-- One game being played, or the campaign's games of one kind. -->
<script lang="ts">
  import type { GameKind, GameView, GmView, Id } from '$ui/protocol';
  import GameHelp from './GameHelp.svelte';
  import GameRow from '$ui/gm/widgets/GameRow.svelte';
  import { gameOf } from '$ui/games';
  import { viewOf } from '$ui/games/kit/game';
  import { provideGameHost } from '$ui/games/kit/host';
  import { movesIn } from '$ui/games/kit/steps';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';
  import { newId } from '$ui/lib/ids';

  const { view, kind, id }: { view: GmView; kind: GameKind; id?: Id } = $props();
  const desk = useDesk();
  const phones = usePhones();
  const { router } = useCampaign();

  const { name, pitch, author, New, Screen } = $derived(gameOf(kind));
  const game = $derived(view.games.find((game) => game.id === id));
  const onTable = $derived(view.games.filter((game) => game.kind === kind));
  const putAway = $derived(view.put_away.filter((game) => game.kind === kind));

  // A lesson has a bar of its own, which says what the display shows.
  const elsewhere = $derived(
    view.showing.type !== 'lesson' && (view.playing !== id || view.showing.type !== 'follow'),
  );

  // Only a game that is on the table has a screen to make moves from.
  const play = movesIn(
    () => game as GameView,
    () => gameOf(kind),
    desk.act,
  );

  provideGameHost({
    get view() {
      return view;
    },
    act: desk.act,
    async setUp(kind, action) {
      const id = newId();
      if (await desk.act(action(id))) router.goToGame({ kind, id });
    },
    hasPhone: (player) => !!phones.of(player),
    refuse: (message) => (desk.refusal = { code: 'invalid', message }),
    tell: (message) => (desk.news = message),
    fileRequest: desk.fileRequest,
    settled() {
      desk.drafts.saveAll();
      return desk.settled();
    },
  });
</script>

{#if game}
  {#if game.status !== 'setting_up' && elsewhere}
    <div class="row off">
      <p class="hint grow">The display is showing something else.</p>
      <button class="small" onclick={() => desk.act({ type: 'resume_game', id: game.id })}>
        Show this game
      </button>
    </div>
  {/if}
  <Screen game={viewOf(game)} summary={game} {play} {view} />
  <footer class="row wrap">
    <button class="quiet small" onclick={() => router.go({ page: 'game', kind })}>
      All {name} games
    </button>
    <GameHelp {kind} />
    <span class="grow"></span>
    <button
      class="quiet small"
      title="Takes it off the display and keeps it for later"
      onclick={() => desk.act({ type: 'put_away_game', id: game.id })}
    >
      Put away
    </button>
  </footer>
{:else}
  <header>
    <div class="row wrap">
      <h1 class="grow">{name}</h1>
      <GameHelp {kind} />
    </div>
    <p class="muted">{pitch} By {author}.</p>
  </header>
  <New {view} />
  {#each [['On the table', onTable], ['Put away', putAway]] as const as [heading, games] (heading)}
    {#if games.length > 0}
      <section class="stack tight">
        <h2 class="eyebrow">{heading}</h2>
        {#each games.toReversed() as game (game.id)}<GameRow
            {game}
            putAway={games === putAway}
          />{/each}
      </section>
    {/if}
  {/each}
{/if}

<style>
  .off {
    margin-top: -0.5rem;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    min-width: max-content;
  }
  footer {
    margin: auto -0.6rem 0;
  }
</style>
