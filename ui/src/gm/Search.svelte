<script lang="ts">
  import type { Place } from '$ui/bindings/Place';
  import Dialog from '$ui/components/Dialog.svelte';
  import { Asked } from './asked.svelte';
  import { go, type Route } from './route.svelte';

  const { close }: { close: () => void } = $props();

  let text = $state('');
  const search = new Asked(() => ({ type: 'search', text }));
  const hits = $derived(search.answer?.hits ?? []);
  let chosen = $derived((void hits, 0));

  function routeTo(place: Place): Route {
    switch (place.type) {
      case 'note':
      case 'scene':
        return { page: 'prep', open: { kind: place.type, id: place.id } };
      case 'clock':
        return { page: 'clocks', clock: place.id };
      case 'card':
        return { page: 'cards' };
      case 'player':
        return { page: 'players' };
      case 'sheet':
        return { page: 'game', kind: 'flip' };
      case 'game':
        return { page: 'game', kind: place.kind, game: place.id };
      case 'journal':
        return { page: 'journal', evening: place.evening };
    }
  }

  function open(place?: Place): void {
    if (!place) return;
    go(routeTo(place));
    close();
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    chosen = Math.max(0, Math.min(hits.length - 1, chosen + step));
    if (step !== 0) return;
    // The list may still be that of the last letter but one.
    if (chosen === 0) await search.refresh();
    open(hits[chosen]?.place);
  }
</script>

<Dialog title="Search" {close}>
  <input
    dir="auto"
    aria-label="Search for"
    placeholder="Notes, clocks, cards, games, the journal"
    bind:value={text}
    {onkeydown}
  />
  <ul>
    {#each hits as { place, title, snippet }, row (row)}
      <li {@attach (item) => void (row === chosen && item.scrollIntoView({ block: 'nearest' }))}>
        <button aria-current={row === chosen} onclick={() => open(place)}>
          <span class="row">
            <b class="grow one-line">{title}</b><span class="eyebrow">{place.type}</span>
          </span>
          <span class="hint one-line">{snippet}</span>
        </button>
      </li>
    {/each}
  </ul>
  <p class="hint" role="status">
    {#if search.answer?.more}There are more: add a word.
    {:else if text.trim() && hits.length === 0}Nothing has all those words.{/if}
    What is face down is never searched.
  </p>
</Dialog>

<style>
  ul {
    height: min(20rem, 45vh);
    overflow-y: auto;
  }
  button {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    width: 100%;
    border-color: transparent;
    outline-offset: -2px;
    text-align: start;
  }
  [aria-current='true'] {
    border-color: var(--edge);
    background: var(--raised);
  }
</style>
