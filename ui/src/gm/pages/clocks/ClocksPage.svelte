<script lang="ts">
  import type { GmView, Id } from '$ui/protocol';
  import X from '@lucide/svelte/icons/x';
  import ReorderHandle from '$ui/components/controls/ReorderHandle.svelte';
  import ClockEditor from '$ui/gm/clocks/ClockEditor.svelte';
  import ClockList from '$ui/gm/clocks/ClockList.svelte';
  import NewClock from '$ui/gm/clocks/NewClock.svelte';
  import ClockArchive from './ClockArchive.svelte';
  import ClockFilter from './ClockFilter.svelte';
  import SelectionEditor from './SelectionEditor.svelte';
  import { onMount, untrack } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { archived, byGroup, inPlay } from '$ui/gm/state/clockLists';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { isTracker, type AnyClock } from '$ui/lib/text/clocks';
  import { matching } from './filter';
  import { Selection } from './selection.svelte';

  let { view, open }: { view: GmView; open?: Id } = $props();
  const desk = useDesk();
  const { clockDialog } = useCampaign();

  // A search may have found its words in the clock's note, which is under More.
  if (untrack(() => open)) onMount(() => void (clockDialog.more = true));

  /** Up to this many are read at a glance, so there is no filter. */
  const FEW = 8;
  let filter = $state('');
  const all = $derived(inPlay(view));
  const stored = $derived(archived(view));
  const listed = $derived(matching(all, filter, view.players));
  const inOrder = (): AnyClock[] => byGroup(listed).flatMap(([, members]) => members);

  const selection = new Selection();
  const selected = $derived(all.filter(({ id }) => selection.has(id)));
  const edited = $derived(selected.length > 0 ? undefined : all.find(({ id }) => id === open));

  function edit({ id }: AnyClock): void {
    const wasOpen = edited?.id === id;
    selection.clear();
    open = wasOpen ? undefined : id;
  }

  function select(change: () => void): void {
    open = undefined;
    change();
  }

  /** Clocks are ordered among clocks, and counters and tracks among themselves. */
  async function move(clock: AnyClock, onto: AnyClock): Promise<void> {
    const to = (isTracker(clock) ? (view.trackers ?? []) : view.clocks).findIndex(
      ({ id }) => id === onto.id,
    );
    if (to >= 0) await desk.act({ type: 'move_clock', id: clock.id, to });
  }

  async function moveBy(clock: AnyClock, step: number): Promise<void> {
    const peers = listed.filter(({ group }) => group === clock.group);
    const neighbour = peers[peers.indexOf(clock) + step];
    if (neighbour) await move(clock, neighbour);
  }

  /** A clock that is dropped in another group joins it. */
  async function drop(clock: AnyClock, id: Id): Promise<void> {
    const onto = all.find((other) => other.id === id);
    if (onto && onto.group === clock.group) await move(clock, onto);
    else if (onto) await desk.act({ type: 'edit_clock', id: clock.id, group: onto.group });
  }

  /** The settings take room from the list, and may have pushed their own row out of sight. */
  function keepRowInSight(dock: HTMLElement): () => void {
    const watcher = new ResizeObserver(() => {
      const row = open && document.querySelector(`main [data-drop="${CSS.escape(open)}"]`);
      if (row) row.scrollIntoView({ block: 'nearest' });
    });
    watcher.observe(dock);
    return () => watcher.disconnect();
  }
</script>

{#snippet box(label: string, clocks: AnyClock[], onclick?: (event: MouseEvent) => void)}
  {const chosen = $derived(clocks.length > 0 && clocks.every(({ id }) => selection.has(id)))}
  <input
    type="checkbox"
    aria-label={label}
    checked={chosen}
    onclick={onclick ?? (() => select(() => selection.set(clocks, !chosen)))}
  />
{/snippet}
{#snippet lead(clock: AnyClock)}
  {#if all.length > 1}
    <ReorderHandle
      name={clock.name}
      step={(step) => moveBy(clock, step)}
      drop={(onto) => drop(clock, onto)}
    />
    {@render box(`Select ${clock.name}`, [clock], ({ shiftKey }) =>
      select(() => selection.toggle(clock, shiftKey ? inOrder() : [])),
    )}
  {/if}
{/snippet}
{#snippet groupLead(group: string, clocks: AnyClock[])}
  {#if all.length > 1}<span class="all">{@render box(`Select all of ${group}`, clocks)}</span>{/if}
{/snippet}

<header class="row wrap">
  <h1>Clocks</h1>
  {#if all.length + stored.length > FEW || filter}
    <span class="grow"></span>
    <label class="row hint">
      {@render box('Select all that are listed', listed)} Select all
    </label>
    <ClockFilter bind:filter />
  {:else}
    <p class="muted">
      The table sees all of a shown clock, the name and size of a masked one, and nothing of a
      hidden one. Press a clock’s name for its settings.
    </p>
  {/if}
</header>
<div class="new"><NewClock onadd={() => (filter = '')} /></div>
<div class="list">
  <ClockList
    clocks={listed}
    {edit}
    isMarked={(id) => id === open || selection.has(id)}
    {lead}
    {groupLead}
  />
  {#if all.length === 0}
    <p class="blank">No clocks yet. Type a name and a size above, and press Enter.</p>
  {:else if listed.length === 0}
    <p class="blank">No clock in play has all those words.</p>
  {/if}
  <ClockArchive clocks={matching(stored, filter, view.players)} />
</div>
{#if edited || selected.length > 0}
  <section class="panel row dock" aria-label="Settings of clocks" {@attach keepRowInSight}>
    <div class="grow">
      {#key edited?.id ?? JSON.stringify(selected.map(({ id }) => id))}
        {#if edited}
          <ClockEditor {view} clock={edited} />
        {:else}
          <SelectionEditor
            {view}
            clocks={selected}
            unlisted={selected.filter((clock) => !listed.includes(clock)).length}
            done={() => selection.clear()}
          />
        {/if}
      {/key}
    </div>
    <button
      class="quiet icon"
      aria-label="Done"
      title="Done"
      onclick={() => select(() => selection.clear())}
    >
      <X size={16} />
    </button>
  </section>
{/if}

<style>
  header,
  .new {
    flex: none;
    padding-inline: 0.25rem;
  }
  header {
    gap: 0.1rem 1rem;
  }
  header p {
    flex-basis: 100%;
  }
  /* A scrollbar that floats over the content has the padding to lie on. */
  .list {
    flex: 1;
    min-height: 6rem;
    margin-right: -0.7rem;
    padding: 0 0.7rem 0.5rem 0;
    overflow: hidden auto;
  }
  .list :global(li > button.icon:first-child) {
    width: 1rem;
    margin-inline-end: -0.2rem;
  }
  .all {
    display: flex;
    margin-inline-start: 1.2rem;
  }
  .dock {
    flex: none;
    align-items: flex-start;
    gap: 0.2rem;
    max-height: 62vh;
    padding: 0.7rem 0.4rem 0.7rem 0.9rem;
    overflow-y: auto;
    border-color: var(--edge);
  }
  .dock > button {
    position: sticky;
    top: 0;
  }
  /* The whole window scrolls here. */
  @media (width < 56rem) {
    .list :global(li) {
      scroll-margin-block: 3rem 50vh;
    }
    .dock {
      position: sticky;
      z-index: 2;
      bottom: 0;
      max-height: 50vh;
    }
  }
</style>
