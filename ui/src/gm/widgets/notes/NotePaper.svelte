<!-- The sheet that a note is read on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { opensWithTitle } from '$ui/lib/text/headings';

  /** `html` is what `children` draws. */
  const { title, html, children }: { title: string; html: string; children: Snippet } = $props();
</script>

<article class="paper">
  {#if title && !opensWithTitle({ title, html })}<h2 dir="auto">{title}</h2>{/if}
  {@render children()}
</article>

<style>
  article {
    min-height: 8rem;
    padding: 1.1rem 1.4rem 1.3rem;
    border-radius: 0.55em;
    line-height: 1.45;
    -webkit-user-select: text;
    user-select: text;
  }
  h2 {
    margin-bottom: 0.7rem;
    font-size: 1.55rem;
  }
</style>
