<script lang="ts">
  import type { GmView, TableView } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import Toggle from '$ui/components/controls/Toggle.svelte';
  import Pages from './Pages.svelte';
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { SYSTEM } from '$ui/lib/browser/system';
  import { markAsPreview } from '$ui/lib/contexts/preview';
  import { printables } from './printables';

  const { view, display }: { view: GmView; display: TableView } = $props();

  /** WebKit prints 90 pixels to the inch, where CSS has 96. */
  const PRINT_ZOOM = navigator.userAgent.includes('Chrome') ? 1 : 90 / 96;

  markAsPreview();
  const all = $derived(printables(view, display));
  const picked = new SvelteSet<string>();
  const chosen = $derived(all.filter(({ key }) => picked.has(key)));
  let printing = $state(false);

  async function print(): Promise<void> {
    if (chosen.length === 0) return;
    printing = true;
    await tick();
    window.print();
  }

  function moveToBody(element: Element): () => void {
    document.body.append(element);
    document.documentElement.classList.add('printing');
    return () => {
      document.documentElement.classList.remove('printing');
      element.remove();
    };
  }
</script>

<header class="row">
  <div class="grow">
    <h1>Print</h1>
    <p class="muted">Every page fits both A4 and Letter. Print at 100%, for true index cards.</p>
  </div>
  <MainButton label="Print…" blocked={chosen.length > 0 ? null : 'Tick something.'} go={print} />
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
<div data-secret={chosen.length > 0 || null}>
  <div class="preview" inert><Pages {chosen} /></div>
</div>
<!-- Only this copy of the pages contains secrets, and CSS shows it only in print. -->
{#if printing}<div
    class={['for-paper', { edgeless: SYSTEM === 'mac' }]}
    style:zoom={PRINT_ZOOM}
    {@attach moveToBody}
  >
    <Pages {chosen} onPaper />
  </div>{/if}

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
  .for-paper {
    display: none;
  }
  @media print {
    @page {
      margin: 0.5in;
    }
    :global(html.printing),
    :global(html.printing body) {
      height: auto;
      background: white;
      color-scheme: light;
    }
    :global(html.printing body > :not(.for-paper)) {
      display: none;
    }
    .for-paper {
      display: block;
    }
    /* On macOS the webview prints with no margins, so each page brings its own. */
    @page edgeless {
      margin: 0;
    }
    .edgeless {
      page: edgeless;
    }
    .edgeless > :global(*) {
      padding-top: 0.5in;
    }
  }
</style>
