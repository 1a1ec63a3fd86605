<script lang="ts">
  import type { GameKind } from '$ui/bindings/GameKind';
  import type { GmView } from '$ui/bindings/GmView';
  import { GAMES, KINDS } from '$ui/games/catalogue';
  import About from './About.svelte';
  import { desk } from './desk.svelte';
  import { go, route } from './route.svelte';

  const { view }: { view: GmView } = $props();

  const PAGES = [
    ['dashboard', 'Dashboard'],
    ['clocks', 'Clocks'],
    ['cards', 'Cards'],
    ['prep', 'Prep'],
    ['journal', 'Journal'],
    ['players', 'Players'],
  ] as const;
  const OUTLETS = [
    ['files', 'Files'],
    ['print', 'Print'],
  ] as const;
  const here = $derived(route.current);

  /** Straight to the game in play, or else to the latest that is on the table. */
  function openKind(kind: GameKind): void {
    const games = view.games.filter((game) => game.kind === kind);
    const game = games.find((game) => game.id === view.playing) ?? games.at(-1);
    go({ page: 'game', kind, game: game?.id });
  }
</script>

{#snippet links(pages: typeof PAGES | typeof OUTLETS)}
  {#each pages as [page, name] (page)}
    <button aria-current={here.page === page && 'page'} onclick={() => go({ page })}>{name}</button>
  {/each}
{/snippet}

<nav aria-label="Campaign">
  {@render links(PAGES)}
  <p class="eyebrow">Games</p>
  {#each KINDS as kind (kind)}
    <button
      aria-current={here.page === 'game' && here.kind === kind && 'page'}
      onclick={() => openKind(kind)}
    >
      {GAMES[kind].name}
    </button>
  {/each}
  <span class="grow"></span>
  {@render links(OUTLETS)}
  <button class="quiet" onclick={() => desk.manage({ type: 'close' })}>All campaigns</button>
  <About />
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.85rem 0.6rem;
    overflow-y: auto;
  }
  nav > :global(button) {
    justify-content: flex-start;
    min-height: 2.1rem;
    padding-block: 0.2rem;
    padding-inline: 0.7rem;
    border-color: transparent;
  }
  [aria-current='page'] {
    background: var(--raised);
    font-weight: 600;
  }
  p {
    margin: 1.1rem 0.75rem 0.3rem;
  }
</style>
