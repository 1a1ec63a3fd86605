<script lang="ts">
  import StrandedText from '$ui/components/controls/StrandedText.svelte';
  import TrayResult from '$ui/components/dice/TrayResult.svelte';
  import Announcer from '$ui/components/text/Announcer.svelte';
  import PauseCard from '$ui/components/players/PauseCard.svelte';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import StrayNotice from '$ui/components/text/StrayNotice.svelte';
  import ClueNotice from './ClueNotice.svelte';
  import Lesson from './Lesson.svelte';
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

  const TABS = ['Game', 'Clocks', 'Notes', 'Rules'] as const;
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

  // A game needs its whole tab, so the last roll is then found under the clocks.
  const showsRoll = $derived(
    !view?.paused && tab === (lesson || view?.games.length ? 'Clocks' : 'Game'),
  );

  // Switch to the Game tab on the player's move, so that they do not miss it while reading.
  const yourMove = $derived(
    !!view?.games.some(
      (game) => game.id === view.playing && gameOf(game.kind).yourMove(viewOf(game)),
    ),
  );
  $effect(() => {
    if (yourMove) tab = 'Game';
  });

  // Each page of a lesson is brought into view, wherever the player has wandered.
  let main = $state<HTMLElement>();
  const lessonPage = $derived(lesson?.heading);
  $effect(() => {
    if (!lessonPage) return;
    tab = 'Game';
    main?.scrollTo(0, 0);
  });
  $effect(() => {
    if (!tabs.includes(tab)) tab = 'Game';
  });

  function showClues(): void {
    tab = 'Notes';
    main?.scrollTo(0, 0);
  }

  $effect(() => void (document.documentElement.dataset.theme = theme));
</script>

<svelte:body
  {@attach (body) => void (body.dataset.busy = String(connection.inFlight > 0 || keyboard.busy))}
/>

{#if view}
  <div class="phone">
    <header class="row">
      <b class="you"><PlayerName player={view.you} /></b>
      <span class={['grow one-line', connection.state === 'lost' ? 'lost' : 'hint']} role="status">
        {connection.state === 'lost' ? 'Reconnecting…' : view.title}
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
      <!-- The game is hidden, not removed, so that half-picked dice survive a change of tab. -->
      <div class="page stack" hidden={view.paused || tab !== 'Game'}>
        {#if lesson}<Lesson {lesson} />{/if}
        {#if !lesson || view.games.length > 0}<Playing {view} />{/if}
      </div>
      {#if !view.paused && tab !== 'Game'}
        <div class="page stack">
          {#if tab === 'Clocks'}
            <PublicClocks {view} />
          {:else if tab === 'Notes'}
            <Notes {view} />
          {:else}
            <RulesTab {kinds} />
          {/if}
        </div>
      {/if}
      {#if view.tray && showsRoll}
        <section class="page" aria-label="The last roll">
          <div class="panel" style:--grand={0.3}><TrayResult roll={view.tray} /></div>
        </section>
      {/if}
      <RollNotice roll={view.tray} hidden={view.paused || (showsRoll && tab === 'Game')} />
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
      <ClueNotice clues={view.clues ?? []} hidden={view.paused} open={showClues} />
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
    max-width: 45%;
  }
  .lost {
    color: var(--ember);
    font-weight: 700;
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
    grid-column: 1 / -1;
    border-color: var(--ember);
    color: var(--text);
  }
</style>
