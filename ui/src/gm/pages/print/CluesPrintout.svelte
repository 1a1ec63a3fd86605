<script lang="ts">
  import type { ClueView } from '$ui/protocol';

  const { clues }: { clues: ClueView[] } = $props();
</script>

<h1>The clues so far</h1>
<ol>
  {#each clues as { id, text } (id)}<li dir="auto">{text}</li>{/each}
</ol>

<style>
  ol {
    padding-inline-start: 2.4em;
    font: 13pt / 1.4 var(--serif);
    list-style: decimal;
  }
  li {
    padding-top: 0.6em;
    break-inside: avoid;
  }
</style>
