<!-- Sends pages to the printer. Only this copy of them contains secrets, and CSS shows it only in print. -->
<script lang="ts">
  import Pages from './Pages.svelte';
  import { tick } from 'svelte';
  import { SYSTEM } from '$ui/lib/browser/system';
  import type { PrintedPage } from './printable';

  const { pages }: { pages: PrintedPage[] } = $props();

  /** WebKit prints 90 pixels to the inch, where CSS has 96. */
  const PRINT_ZOOM = navigator.userAgent.includes('Chrome') ? 1 : 90 / 96;

  let printing = $state(false);

  export async function print(): Promise<void> {
    if (pages.length === 0) return;
    printing = true;
    await tick();
    const pictures = document.querySelectorAll<HTMLImageElement>('.for-paper img');
    await Promise.allSettled([document.fonts.ready, ...[...pictures].map((it) => it.decode())]);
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

{#if printing}<div
    class={['for-paper', { edgeless: SYSTEM === 'mac' }]}
    style:zoom={PRINT_ZOOM}
    {@attach moveToBody}
  >
    <Pages {pages} onPaper />
  </div>{/if}

<style>
  /* It is laid out though it is never seen, so that its text can be fitted before it is printed. */
  @media screen {
    .for-paper {
      position: fixed;
      width: 0;
      height: 0;
      overflow: hidden;
      visibility: hidden;
    }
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
