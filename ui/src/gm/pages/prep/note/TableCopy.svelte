<!-- A note as the table would see it, which can be printed as a handout. -->
<script lang="ts">
  import type { NotePage } from '$ui/protocol';
  import NotePrintout from './NotePrintout.svelte';
  import Printer from '$ui/components/print/Printer.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import NotePaper from '$ui/gm/widgets/notes/NotePaper.svelte';
  import { printedPage } from '$ui/components/print/printable';

  interface Props {
    page: NotePage;
    shared: boolean;
    ondraw: (root: HTMLElement) => () => void;
  }
  const { page, shared, ondraw }: Props = $props();

  const { title, table_html: html } = $derived(page);
  let printer: Printer;
</script>

<div class="row">
  <p class="hint grow" role="status">
    {shared
      ? 'This is all that the table gets of this note.'
      : 'This note is private. Shared, it would give the table this and no more.'}
  </p>
  <button class="small" onclick={() => printer.print()}>Print it…</button>
</div>
<NotePaper {title} {html}><Prose {html} {ondraw} /></NotePaper>
<Printer bind:this={printer} pages={[printedPage(NotePrintout, { title, html })]} />
