<!-- The table's lines and veils. -->
<script lang="ts">
  import type { Boundary } from '$ui/protocol';
  import { BOUNDARIES } from '$ui/lib/text/boundaries';

  const { boundaries }: { boundaries: Boundary[] } = $props();
</script>

<div class="row wrap">
  {#each BOUNDARIES as { kind, heading, meaning } (kind)}
    {const listed = $derived(boundaries.filter((boundary) => boundary.kind === kind))}
    {#if listed.length > 0}
      <section class="stack tight">
        <h3>{heading}</h3>
        <p class="muted">{meaning}</p>
        <ul>
          {#each listed as { id, text } (id)}<li dir="auto">{text}</li>{/each}
        </ul>
      </section>
    {/if}
  {/each}
</div>

<style>
  div {
    align-items: flex-start;
    justify-content: center;
    gap: 1em 2.5em;
    text-align: center;
  }
  section {
    flex: 0 1 18em;
    gap: 0.1em;
  }
  h3 {
    font-size: 1.4em;
  }
  li {
    margin-top: 0.35em;
    padding-top: 0.35em;
    border-top: 0.06em solid var(--line);
  }
</style>
