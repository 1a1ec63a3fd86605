<!-- Every clue that has been revealed, oldest first. -->
<script lang="ts">
  import type { TableView } from '$ui/protocol';
  import Paged from '$ui/components/layout/Paged.svelte';

  const { clues }: { clues: NonNullable<TableView['clues']> } = $props();
</script>

{#key clues.map(({ id }) => id).join()}
  <Paged paper>
    {#snippet children(paged)}
      <div class={{ 'paper card': !paged }}>
        <h2>The clues so far</h2>
        {#if clues.length === 0}<p>None yet.</p>{/if}
        <ol>
          {#each clues as { id, text } (id)}<li dir="auto">{text}</li>{/each}
        </ol>
      </div>
    {/snippet}
  </Paged>
{/key}

<style>
  .card {
    width: fit-content;
    max-width: min(100%, 38em);
    margin: auto;
    padding: 1em 1.5em;
    font-size: 1.35em;
  }
  h2 {
    font-size: 1.7em;
  }
  ol {
    padding-inline-start: 2em;
    font: 1.25em / 1.3 var(--serif);
    list-style: decimal;
  }
  li {
    padding-top: 0.4em;
    break-inside: avoid;
  }
</style>
