<script lang="ts">
  import type { Entry, Listing, Trouble } from '$ui/protocol';
  import StrandedText from '$ui/components/controls/StrandedText.svelte';
  import TroublePanel from './TroublePanel.svelte';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import CampaignRow from './CampaignRow.svelte';
  import { onMount } from 'svelte';
  import { useCommands } from '$ui/gm/commands/commands';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { markAsPreview } from '$ui/lib/contexts/preview';
  import { factsOf } from './facts';

  const { listing, trouble }: { listing: Listing; trouble: Trouble | null } = $props();
  const desk = useDesk();
  const { perform } = useCommands();

  let erasing = $state<Entry | null>(null);
  let title: AddLine;
  const all = $derived([...listing.campaigns, ...listing.deleted]);
  const first = $derived(listing.campaigns.find((entry) => !entry.problem));

  const sample = (): Promise<boolean> => desk.manage({ type: 'sample' });

  markAsPreview();
  onMount(() => void (first || title.focus()));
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
    <button onclick={() => perform('open_file')}>Open a file…</button>
  </header>

  {#if trouble}<TroublePanel {trouble} />{/if}
  <StrandedText />

  {#if !first && !trouble}
    <section class="paper card sample" aria-label="The sample">
      <div class="grow">
        <h2>New here? Sit down at Saltmarrow</h2>
        <p>
          A sample campaign with clocks, prep and all three games half played. Nothing can break.
        </p>
      </div>
      <button class="main" onclick={sample}>Try the sample</button>
    </section>
  {/if}

  <AddLine
    bind:this={title}
    label="New campaign"
    placeholder="A new campaign’s title"
    button="Create"
    add={(title) => desk.manage({ type: 'create', title })}
  />

  <section class="stack tight">
    <h2 class="eyebrow">Campaigns</h2>
    <ul class="stack tight">
      {#each listing.campaigns as entry (entry.path)}
        <CampaignRow {entry} facts={factsOf(entry, all)} latest={entry === first} />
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
          <div class="grow muted">
            <p dir="auto">{entry.title}</p>
            <p class="hint one-line">{factsOf(entry, all)}</p>
          </div>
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
    {#if first}<button class="quiet" onclick={sample}>Add the sample</button>{/if}
    <button class="quiet" onclick={() => perform('settings')}>Settings</button>
    <button class="quiet" onclick={() => perform('about')}>About</button>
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
    <p class="muted">{factsOf(erasing, all)}</p>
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
  .sample {
    flex-flow: row wrap;
    align-items: center;
    gap: 0.6rem 1.5rem;
    padding: 1.1rem 1.3rem;
  }
  .sample div {
    min-width: 14rem;
  }
  .deleted {
    padding: 0 1.1rem;
  }
  footer {
    margin-top: auto;
  }
</style>
