<!-- A handout: a note as the table gets it. A long one runs on over several sheets. -->
<script lang="ts">
  import Prose from '$ui/components/text/Prose.svelte';
  import { opensWithTitle } from '$ui/lib/text/headings';

  const { title, html }: { title: string; html: string } = $props();
</script>

<article data-theme="light">
  {#if title && !opensWithTitle({ title, html })}<h1 dir="auto">{title}</h1>{/if}
  <Prose {html} />
</article>

<style>
  article {
    --picture: 8in;
    font-size: 12pt;
    line-height: 1.45;
  }
  h1 {
    margin-bottom: 0.6em;
    font-size: 2em;
  }
  article :global(:is(img, tr, .callout)) {
    break-inside: avoid;
  }
  article :global(:is(h1, h2, h3)) {
    break-after: avoid;
  }
</style>
