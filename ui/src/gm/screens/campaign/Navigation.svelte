<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';
  import { PAGES, type Route } from '$ui/gm/state/routes';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS, KEYS } from '$ui/lib/keys/registry';

  const { view }: { view: GmView } = $props();
  const phones = usePhones();
  const { perform } = useCommands();
  const { router } = useCampaign();

  const place = (of: Route): string => (of.page === 'game' ? of.kind : of.page);
</script>

{#snippet link(name: string, to: Route, keys?: string)}
  <button
    aria-current={place(router.route) === place(to) && 'page'}
    title={keys}
    onclick={() => router.go(to)}
  >
    {name}
  </button>
{/snippet}

<nav aria-label="Campaign" tabindex="-1">
  {#each PAGES as page, number (page.name)}
    {const to = $derived(page.route(view))}
    {#if to.page === 'game' && PAGES[number - 1]?.route(view).page !== 'game'}
      <p class="eyebrow">Games</p>
    {/if}
    {@render link(page.name, to, keyHint(KEYS.goToPage, number) || undefined)}
  {/each}
  <span class="grow"></span>
  {@render link(phones.view.listening ? 'Phones: on' : 'Phones', { page: 'phones' })}
  {@render link('Files', { page: 'files' })}
  {@render link('Print', { page: 'print' })}
  <button class="quiet" onclick={() => perform('settings')}>Settings</button>
  <button class="quiet" onclick={() => perform('shortcuts')}>
    Shortcuts<kbd>{keyHint(COMMANDS.shortcuts)}</kbd>
  </button>
  <button class="quiet" onclick={() => perform('library')}>All campaigns</button>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.6rem;
    overflow-y: auto;
  }
  button {
    justify-content: flex-start;
    min-height: clamp(1.75rem, 4.5vh, 2.1rem);
    padding: 0.1rem 0.7rem;
    border-color: transparent;
  }
  [aria-current='page'] {
    border-color: var(--line);
    background: var(--raised);
    font-weight: 600;
  }
  p {
    margin: 0.9rem 0.75rem 0.2rem;
  }
  @media (width < 56rem) {
    nav {
      grid-column: 1 / -1;
      flex-flow: row wrap;
      gap: 0;
      font-size: 0.875rem;
      padding-block: 0.25rem;
      border-bottom: 1px solid var(--line);
    }
    button {
      min-height: 1.6rem;
      padding-inline: 0.45rem;
    }
    p,
    span {
      display: none;
    }
  }
</style>
