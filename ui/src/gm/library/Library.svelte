<script lang="ts">
  import { backend } from '$ui/backend';
  import type { Entry } from '$ui/bindings/Entry';
  import type { Listing } from '$ui/bindings/Listing';
  import AddLine from '$ui/components/AddLine.svelte';
  import Clock from '$ui/components/Clock.svelte';
  import Confirm from '$ui/components/Confirm.svelte';
  import { markAsPreview } from '$ui/components/preview';
  import { onMount } from 'svelte';
  import About from '../About.svelte';
  import { desk } from '../desk.svelte';
  import CampaignRow from './CampaignRow.svelte';

  const { listing, trouble }: { listing: Listing; trouble: string | null } = $props();

  let erasing = $state<Entry | null>(null);
  let title: AddLine;
  const first = $derived(listing.campaigns.find((entry) => !entry.problem));

  markAsPreview();
  onMount(() => void (first || title.focus()));

  async function openFile(): Promise<void> {
    const [path] = await backend.choose({ type: 'campaign' });
    if (path) await desk.manage({ type: 'open', path });
  }
</script>

<main class="stack">
  <header class="row">
    <div aria-hidden="true">
      <Clock
        clock={{
          id: '',
          name: '',
          segments: 6,
          filled: 4,
          colour: 'brass',
          visibility: 'shown',
          kind: 'progress',
        }}
        size="4rem"
        figures={false}
      />
    </div>
    <div class="grow">
      <h1>Obverse</h1>
      <p class="muted">Clocks, dice and small games for your table.</p>
    </div>
    <button onclick={openFile}>Open a file…</button>
  </header>

  {#if trouble}<p class="panel trouble" role="alert">{trouble}</p>{/if}

  <AddLine
    bind:this={title}
    label="New campaign"
    placeholder="A new campaign’s title"
    button="Create"
    main={!first}
    add={(title) => desk.manage({ type: 'create', title })}
  />

  <section class="stack tight">
    <h2 class="eyebrow">Campaigns</h2>
    <ul class="stack tight">
      {#each listing.campaigns as entry (entry.path)}
        <CampaignRow {entry} latest={entry === first} />
      {:else}
        <li class="blank">
          A campaign holds your players, clocks and games, and saves itself at every step. Give your
          first one a title above.
        </li>
      {/each}
    </ul>
  </section>

  {#if listing.deleted.length > 0}
    <section class="stack tight">
      <h2 class="eyebrow">Deleted</h2>
      {#each listing.deleted as entry (entry.path)}
        <div class="row deleted" role="group" aria-label="Deleted: {entry.title}">
          <span class="grow one-line muted">{entry.title}</span>
          <button class="quiet small" onclick={() => (erasing = entry)}>Erase for good</button>
          <button class="small" onclick={() => desk.manage({ type: 'restore', path: entry.path })}>
            Restore
          </button>
        </div>
      {/each}
    </section>
  {/if}

  <footer class="row">
    <p class="hint grow one-line" title={listing.folder}>Saved in {listing.folder}</p>
    <About />
  </footer>
</main>

{#if erasing}
  {const path = $derived(erasing.path)}
  <Confirm
    final
    title="Erase {erasing.title}?"
    yes="Erase it"
    confirm={() => desk.manage({ type: 'erase', path })}
    close={() => (erasing = null)}
  >
    <p>Its file and its backups are removed from this computer. This cannot be undone.</p>
  </Confirm>
{/if}

<style>
  main {
    gap: 1.4rem;
    max-width: 52rem;
    min-height: 100%;
    margin: 0 auto;
    padding: 9vh 1.5rem 1rem;
  }
  header {
    gap: 1.1rem;
  }
  h1 {
    font-size: 2.4rem;
  }
  .trouble {
    border-color: var(--ember);
  }
  .deleted {
    padding: 0 1.1rem;
  }
  footer {
    margin-top: auto;
  }
</style>
