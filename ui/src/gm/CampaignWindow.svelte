<script lang="ts">
  import type { GmView } from '$ui/bindings/GmView';
  import type { TableView } from '$ui/bindings/TableView';
  import { isShortcut } from '$ui/components/keys';
  import CardsPage from './CardsPage.svelte';
  import ClockRail from './clocks/ClockRail.svelte';
  import ClocksPage from './clocks/ClocksPage.svelte';
  import Dashboard from './Dashboard.svelte';
  import { desk } from './desk.svelte';
  import DisplayPanel from './DisplayPanel.svelte';
  import FilesPage from './files/FilesPage.svelte';
  import ImportPreview from './files/ImportPreview.svelte';
  import { imports } from './files/imports.svelte';
  import GamePage from './GamePage.svelte';
  import Journal from './Journal.svelte';
  import JournalPage from './JournalPage.svelte';
  import Navigation from './Navigation.svelte';
  import PlayersPage from './players/PlayersPage.svelte';
  import PrepPage from './prep/PrepPage.svelte';
  import PrintPage from './print/PrintPage.svelte';
  import { route } from './route.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    view: GmView;
    display: TableView;
    path: string;
  }
  const { view, display, path }: Props = $props();

  const here = $derived(route.current);

  /** With Alt, because plain digits are for dice. */
  function tickByNumber(event: KeyboardEvent): void {
    const clock = view.clocks[Number(/^Digit([1-9])$/.exec(event.code)?.[1]) - 1];
    if (!clock || !event.altKey || event.ctrlKey || !isShortcut(event)) return;
    event.preventDefault();
    void desk.act({ type: 'tick_clock', id: clock.id, by: event.shiftKey ? -1 : 1 });
  }
</script>

<svelte:window onkeydown={tickByNumber} />

<div class="window">
  <TopBar {view} {path} />
  <Navigation {view} />
  {#key here}
    <main>
      <div class="page stack">
        {#if view.trouble}<p class="warning" role="alert">{view.trouble}</p>{/if}
        {#if here.page === 'game'}
          <GamePage {view} kind={here.kind} id={here.game} />
        {:else if here.page === 'clocks'}
          <ClocksPage {view} open={here.clock} />
        {:else if here.page === 'cards'}
          <CardsPage {view} />
        {:else if here.page === 'prep'}
          <PrepPage {view} open={here.open} />
        {:else if here.page === 'journal'}
          <JournalPage evening={here.evening} />
        {:else if here.page === 'files'}
          <FilesPage title={view.title} />
        {:else if here.page === 'print'}
          <PrintPage {view} {display} />
        {:else if here.page === 'players'}
          <PlayersPage players={view.players} />
        {:else}
          <Dashboard {view} />
        {/if}
      </div>
    </main>
  {/key}
  <aside class="stack" aria-label="At hand">
    <DisplayPanel {display} />
    <!-- Where the page itself shows the clocks, the rail has room for the journal. -->
    {#if here.page === 'dashboard' || here.page === 'clocks'}
      <Journal lines={view.journal} />
    {:else}
      <ClockRail clocks={view.clocks} />
    {/if}
  </aside>
</div>

{#if imports.sources}
  <ImportPreview sources={imports.sources} close={() => (imports.sources = null)} />
{/if}

<style>
  .window {
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(9rem, 14vw, 12rem) 1fr clamp(16rem, 22vw, 22rem);
    height: 100%;
  }
  main {
    position: relative;
    overflow-y: auto;
    border-inline: 1px solid var(--line);
  }
  .page {
    max-width: 66rem;
    min-height: 100%;
    margin: 0 auto;
    padding: 1.1rem 1.35rem 0;
  }
  .page::after {
    content: '';
  }
  aside {
    min-height: 0;
    padding: 1rem;
  }
</style>
