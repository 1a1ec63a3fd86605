<script lang="ts">
  import type { GmView, TableView } from '$ui/protocol';
  import StrandedText from '$ui/components/controls/StrandedText.svelte';
  import Announcer from '$ui/components/text/Announcer.svelte';
  import Alerts from './Alerts.svelte';
  import SecretCover from './SecretCover.svelte';
  import CardsPage from '$ui/gm/pages/cards/CardsPage.svelte';
  import ClockDialog from '$ui/gm/dialogs/ClockDialog.svelte';
  import ClockRail from './ClockRail.svelte';
  import ClocksPage from '$ui/gm/pages/clocks/ClocksPage.svelte';
  import DashboardPage from '$ui/gm/pages/dashboard/DashboardPage.svelte';
  import DisplayPanel from './DisplayPanel.svelte';
  import FactionTurn from '$ui/gm/dialogs/FactionTurn.svelte';
  import FilesPage from '$ui/gm/pages/files/FilesPage.svelte';
  import ImportPreview from '$ui/gm/dialogs/ImportPreview.svelte';
  import GamePage from '$ui/gm/pages/game/GamePage.svelte';
  import LastRoll from '$ui/gm/widgets/LastRoll.svelte';
  import LatestLines from '$ui/gm/widgets/LatestLines.svelte';
  import JoiningPanel from './JoiningPanel.svelte';
  import JournalPage from '$ui/gm/pages/journal/JournalPage.svelte';
  import LessonBar from './LessonBar.svelte';
  import Navigation from './Navigation.svelte';
  import PhonesPage from '$ui/gm/pages/phones/PhonesPage.svelte';
  import PlayersPage from '$ui/gm/pages/players/PlayersPage.svelte';
  import PrepPage from '$ui/gm/pages/prep/PrepPage.svelte';
  import PrintPage from '$ui/gm/pages/print/PrintPage.svelte';
  import TopBar from './TopBar.svelte';
  import { flushSync } from 'svelte';
  import { openLesson } from '$ui/games/lessons';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  interface Props {
    view: GmView;
    display: TableView;
    path: string;
  }
  const { view, display, path }: Props = $props();
  const desk = useDesk();
  const { clockDialog, imports, notebook, router, secrets, turns } = useCampaign();

  const here = $derived(router.route);
  const lesson = $derived(openLesson(display.stage?.lesson));
  const announced = $derived(view.journal.filter((line) => line.public || !secrets.covered));

  const inScene = $derived(here.page === 'dashboard' && !!view.running_scene);
  const inPrep = $derived(here.page === 'prep');
  const openNote = $derived.by(() => {
    const open = here.page === 'prep' ? here.open : undefined;
    return view.notes.find(({ id }) => open?.kind === 'note' && id === open.id)?.id;
  });
  // While nothing is being shown the GM is preparing, so a note gets the rail's room unless they say.
  const isShowing = $derived(
    desk.display.state !== 'closed' ||
      (view.showing.type === 'note' && view.showing.id === openNote),
  );
  const wide = $derived(!!openNote && (notebook.wide ?? !isShowing));
  // The rail's own binding comes next, and needs its field to be in sight.
  bindKey(
    { ...KEYS.newClock, shared: true },
    () => flushSync(() => (notebook.wide = false)),
    () => wide,
  );

  /** Focuses a new page so that Tab starts there, unless the page has already focused a field. */
  function focusPage(main: HTMLElement): void {
    if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
    // In a narrow window it is the window that scrolls.
    scrollTo(0, 0);
  }
</script>

<SecretCover />

<div class={['window', { wide, inScene }]}>
  <TopBar {view} {path} />
  <Navigation {view} />
  <!-- Prep keeps its list as it is while one note follows another. -->
  {#key inPrep || here}
    <main tabindex="-1" {@attach focusPage}>
      <div class={['page stack', { whole: inPrep, fixed: inScene || here.page === 'clocks' }]}>
        <Alerts {view} />
        <JoiningPanel onDisplay={!!display.invitation} always={here.page === 'phones'} />
        {#if lesson}<LessonBar {lesson} />{/if}
        <StrandedText />
        {#if here.page === 'game'}
          <GamePage {view} kind={here.kind} id={here.game} />
        {:else if here.page === 'clocks'}
          <ClocksPage {view} open={here.clock} />
        {:else if here.page === 'cards'}
          <CardsPage {view} />
        {:else if here.page === 'prep'}
          <PrepPage {view} open={here.open} {wide} />
        {:else if here.page === 'journal'}
          <JournalPage evening={here.evening} />
        {:else if here.page === 'phones'}
          <PhonesPage {view} />
        {:else if here.page === 'files'}
          <FilesPage title={view.title} />
        {:else if here.page === 'print'}
          <PrintPage {view} {display} />
        {:else if here.page === 'players'}
          <PlayersPage {view} />
        {:else}
          <DashboardPage {view} />
        {/if}
      </div>
    </main>
  {/key}
  <aside class="stack" aria-label="At hand" tabindex="-1" hidden={wide}>
    <DisplayPanel />
    <!-- These two pages show the clocks themselves, so the rail shows the journal instead. -->
    {#if (here.page === 'dashboard' && !inScene) || here.page === 'clocks'}
      <LatestLines lines={view.journal} />
    {:else}
      <ClockRail {view} roomy={inScene} />
    {/if}
    {#if inScene}<LastRoll />{/if}
  </aside>
  {#key secrets.covered}<Announcer lines={announced.map(({ text }) => text)} />{/key}
</div>

{#if imports.sources}
  {#key imports.opened}
    <ImportPreview sources={imports.sources} close={() => (imports.sources = null)} />
  {/key}
{/if}

{#if clockDialog.id}
  {#key clockDialog.id}<ClockDialog
      {view}
      id={clockDialog.id}
      close={() => (clockDialog.id = null)}
    />{/key}
{/if}
{#if turns.open}<FactionTurn {view} group={turns.open.group} earlier={turns.open.earlier} />{/if}

<style>
  .window {
    --rail: clamp(17rem, 23.5vw, 22rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(9rem, 11.5vw, 12rem) 1fr var(--rail);
    height: 100%;
  }
  .inScene {
    --rail: clamp(21.5rem, 31vw, 28rem);
  }
  .wide {
    --rail: 0;
  }
  [hidden] {
    display: none;
  }
  main {
    position: relative;
    overflow-y: auto;
    border-inline: 1px solid var(--line);
  }
  .page {
    --gap: 0.9rem;
    gap: var(--gap);
    max-width: 66rem;
    min-height: 100%;
    margin: 0 auto;
    padding: 1.1rem 1.35rem 0;
  }
  .page::after {
    content: '';
  }
  .whole {
    max-width: none;
    height: 100%;
    padding: 0.8rem 0 0 0.8rem;
  }
  /* Its own panes scroll. */
  .fixed {
    --gap: 0.55rem;
    max-width: 78rem;
    height: 100%;
    padding: 0.7rem 1.1rem;
  }
  .fixed::after,
  .whole::after {
    content: none;
  }
  aside {
    min-height: 0;
    padding: 0.8rem 1rem;
  }
  .inScene aside {
    gap: 0.5rem;
    padding-block: 0.7rem;
    overflow: hidden auto;
  }
  /* In a narrow or zoomed window, the three columns become one scrolling page. */
  @media (width < 56rem) {
    .window {
      display: block;
      height: auto;
    }
    .fixed {
      height: auto;
    }
    .inScene .fixed {
      height: 90vh;
    }
    .inScene aside :global(.roomy) {
      flex: none;
    }
    main {
      overflow: visible;
      border-inline: 0;
    }
    aside {
      max-width: 30rem;
      margin: auto;
    }
  }
  /* A running scene keeps its clocks beside its notes for as long as both fit. */
  @media (42rem <= width < 56rem) {
    .inScene {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / 1fr 21rem;
      height: 100%;
    }
    .inScene main {
      overflow-y: auto;
      border-right: 1px solid var(--line);
    }
    .inScene .fixed {
      height: 100%;
      padding: 0.4rem 0.7rem;
    }
    .inScene aside {
      margin: 0;
    }
  }
</style>
