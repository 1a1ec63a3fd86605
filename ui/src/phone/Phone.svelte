<script lang="ts">
  import type { Id } from '$ui/protocol';
  import StrandedText from '$ui/components/controls/StrandedText.svelte';
  import Announcer from '$ui/components/text/Announcer.svelte';
  import PauseCard from '$ui/components/players/PauseCard.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import StrayNotice from '$ui/components/text/StrayNotice.svelte';
  import DiceTab from './DiceTab.svelte';
  import Lesson from './Lesson.svelte';
  import NewsNotice from './NewsNotice.svelte';
  import NoSeat from './NoSeat.svelte';
  import Notes from './Notes.svelte';
  import Playing from './Playing.svelte';
  import PublicClocks from './PublicClocks.svelte';
  import RollNotice from './RollNotice.svelte';
  import RulesTab from './RulesTab.svelte';
  import { untrack } from 'svelte';
  import { wholeWords } from '$ui/components/layout/wholeWords';
  import { gameOf } from '$ui/games';
  import { viewOf } from '$ui/games/kit/game';
  import { openLesson } from '$ui/games/lessons';
  import { ignoreSecondPresses } from '$ui/lib/browser/secondPress';
  import { provideDrafts } from '$ui/lib/contexts/drafts.svelte';
  import { provideFaceReader } from '$ui/lib/contexts/faceReader';
  import { providePictureAddress } from '$ui/lib/contexts/pictures';

  import { provideKeyboard } from '$ui/lib/keys/keyboard';
  import { provideConnection, type Connection } from './connection.svelte';

  const props: { connection: Connection } = $props();

  const connection = provideConnection(untrack(() => props.connection));
  providePictureAddress((id) => connection.pictures + id);
  provideDrafts(connection.drafts);
  provideFaceReader(connection.ask);
  ignoreSecondPresses();
  const keyboard = provideKeyboard();

  const TABS = ['Game', 'Dice', 'Clocks', 'Notes', 'Rules'] as const;
  let tab = $state<(typeof TABS)[number]>('Game');
  const view = $derived(connection.frame?.view.viewer === 'player' ? connection.frame.view : null);
  const theme = $derived(connection.frame?.look.theme ?? 'dark');

  const lesson = $derived(openLesson(view?.stage?.lesson));
  const kinds = $derived.by(() => {
    const games = view?.games ?? [];
    const first = [lesson?.game, games.find(({ id }) => id === view?.playing)];
    return [...new Set([...first, ...games].flatMap((game) => game?.kind ?? []))];
  });
  const tabs = $derived(TABS.filter((name) => name !== 'Rules' || kinds.length > 0));

  let openNote = $state<Id | null>(null);
  let main = $state<HTMLElement>();
  $effect(() => {
    void [tab, yourMove];
    main?.scrollTo(0, 0);
  });

  // Switch to the Game tab on the player's move, so that they do not miss it while reading.
  const yourMove = $derived(
    !!view?.games.some(
      (game) => game.id === view.playing && gameOf(game.kind).yourMove(viewOf(game)),
    ),
  );
  $effect(() => {
    if (yourMove) tab = 'Game';
    document.title = yourMove ? 'Your move · Obverse' : 'Obverse';
  });

  // Each page of a lesson is brought into view, wherever the player has wandered.
  const lessonPage = $derived(lesson?.heading);
  $effect(() => {
    if (!lessonPage) return;
    tab = 'Game';
    main?.scrollTo(0, 0);
  });
  $effect(() => {
    if (!tabs.includes(tab)) tab = 'Game';
  });

  function showNotes(open: Id | null): void {
    [tab, openNote] = ['Notes', open];
    // The tab may be Notes already.
    main?.scrollTo(0, 0);
  }

  $effect(() => void (document.documentElement.dataset.theme = theme));
</script>

<svelte:body
  {@attach (body) => void (body.dataset.busy = String(connection.inFlight > 0 || keyboard.busy))}
/>

{#if view}
  <div class="phone">
    <header class={['row', { moving: yourMove && !view.paused }]}>
      <b class="you"><PlayerName player={view.you} /></b>
      <span class="grow one-line" role="status">
        {#if connection.state === 'lost'}
          <span class="lost">Reconnecting…</span>
        {:else if yourMove && !view.paused}
          <b class="move">Your move</b>
        {:else}
          <span class="hint">{view.title}</span>
        {/if}
      </span>
      <button
        class="small"
        aria-disabled={view.paused}
        title="Stops the scene. Nobody is told who asked."
        onclick={() => connection.act({ type: 'pause' })}
      >
        Pause
      </button>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <main tabindex="0" bind:this={main} {@attach wholeWords}>
      {#if connection.drafts.stranded.size > 0}<div class="page stack"><StrandedText /></div>{/if}
      {#if view.paused}
        <div class="page paused" role="alert">
          <h1 class="unseen">Paused</h1>
          <PauseCard boundaries={view.boundaries} />
        </div>
      {/if}
      <!-- These two are hidden, not removed, so that half-picked dice survive a change of tab. -->
      <div class="page stack" hidden={view.paused || tab !== 'Game'}>
        {#if lesson}<Lesson {lesson} />{/if}
        {#if !lesson || view.games.length > 0}<Playing {view} />{/if}
      </div>
      <div class="page stack" hidden={view.paused || tab !== 'Dice'}>
        <DiceTab {view} shown={tab === 'Dice'} />
      </div>
      {#if !view.paused && tab !== 'Game' && tab !== 'Dice'}
        <div class="page stack">
          {#if tab === 'Clocks'}
            <PublicClocks {view} />
          {:else if tab === 'Notes'}
            <Notes {view} bind:open={openNote} />
          {:else}
            <RulesTab {kinds} />
          {/if}
        </div>
      {/if}
      <RollNotice roll={view.tray} hidden={view.paused || tab === 'Dice'} />
      <Announcer lines={view.journal.map(({ text }) => text)} />
    </main>
    <nav aria-label="Pages" style:--tabs={tabs.length}>
      {#if connection.refusal}
        <button
          class="refusal"
          data-refusal={connection.refusal.code}
          onclick={() => (connection.refusal = null)}
        >
          <span role="alert">{connection.refusal.message}</span>
        </button>
      {/if}
      <NewsNotice
        items={view.clues ?? []}
        seconds={60}
        hidden={view.paused}
        open={() => showNotes(null)}
      >
        {#snippet children(fresh)}
          <b>{fresh.length > 1 ? `${fresh.length} new clues` : 'A new clue'}:</b>
          <bdi>{fresh.at(-1)?.text}</bdi>
        {/snippet}
      </NewsNotice>
      <!-- It has none of the note's words, since a neighbour may be looking. -->
      <NewsNotice
        items={view.sent_notes?.filter(({ id }) => id !== openNote) ?? []}
        seconds={3600}
        hidden={view.paused}
        open={({ id }) => showNotes(id)}
      >
        <b>For you alone:</b> the GM has sent you something.
      </NewsNotice>
      {#each tabs as name (name)}
        <button aria-current={tab === name && 'page'} onclick={() => (tab = name)}>{name}</button>
      {/each}
    </nav>
  </div>
  <StrayNotice />
{:else}
  <NoSeat wrong={!!connection.frame} />
{/if}

<style>
  .phone {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 100%;
    height: 100%;
  }
  header {
    gap: 0.7rem;
    padding: 0.35rem 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  .you {
    max-width: 36%;
  }
  .lost {
    color: var(--ember);
    font-weight: 700;
  }
  .move {
    color: var(--brass);
    font: 600 1.3rem var(--serif);
  }
  .moving {
    border-color: var(--brass);
    box-shadow: inset 0 -3px var(--brass);
  }
  main {
    position: relative;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .page {
    max-width: 40rem;
    margin: auto;
    padding: 0.9rem;
  }
  .paused {
    padding-top: 2rem;
  }
  [hidden] {
    display: none;
  }
  nav {
    display: grid;
    grid-template-columns: repeat(var(--tabs), 1fr);
    gap: 0.3rem;
    padding: 0.3rem 0.5rem max(0.3rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }
  nav button {
    padding-inline: 0;
    border-color: transparent;
    color: var(--muted);
  }
  nav [aria-current='page'] {
    border-color: var(--line);
    background: var(--raised);
    color: var(--text);
    font-weight: 700;
  }
  nav .refusal {
    padding-inline: 0.85rem;
    grid-column: 1 / -1;
    border-color: var(--ember);
    color: var(--text);
  }
</style>
