<script lang="ts">
  import type { GmView, TableView } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import Toggle from '$ui/components/controls/Toggle.svelte';
  import Pages from '$ui/components/print/Pages.svelte';
  import Printer from '$ui/components/print/Printer.svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { markAsPreview } from '$ui/lib/contexts/preview';
  import { printables } from './printables';

  const { view, display }: { view: GmView; display: TableView } = $props();

  markAsPreview();
  const all = $derived(printables(view, display));
  const picked = new SvelteSet<string>();
  const pages = $derived(all.filter(({ key }) => picked.has(key)).flatMap(({ pages }) => pages));
  let printer: Printer;
</script>

<header class="row">
  <div class="grow">
    <h1>Print</h1>
    <p class="muted">Every page fits both A4 and Letter. Print at 100%, for true index cards.</p>
  </div>
  <MainButton
    label="Print…"
    blocked={pages.length > 0 ? null : 'Tick something.'}
    go={() => printer.print()}
  />
</header>
<div class="panel columns" data-secret="large">
  {#each all as { key, label, hint } (key)}
    <Toggle
      {label}
      {hint}
      on={picked.has(key)}
      set={(on) => (on ? picked.add(key) : picked.delete(key))}
    />
  {/each}
</div>
{#if view.notes.length > 0}
  <p class="hint">To print a note, open it in Prep and choose “See as the table would”.</p>
{/if}
<div data-secret={pages.length > 0 || null}>
  <div class="preview" inert><Pages {pages} /></div>
</div>
<Printer bind:this={printer} {pages} />

<style>
  .preview {
    display: flex;
    flex-wrap: wrap;
    gap: 2rem;
    zoom: 0.46;
  }
  .preview > :global(*) {
    box-sizing: content-box;
    min-height: 9.6in;
    padding: 0.5in;
  }
</style>
