<script lang="ts">
  import type { LineView } from '$ui/protocol';

  const { lines }: { lines: LineView[] } = $props();
</script>

<section class="stack tight" aria-label="Journal">
  <h2 class="eyebrow">Journal · latest first</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol tabindex="0" aria-label="Latest lines">
    {#each lines.toReversed() as line, place (place)}
      <li class={{ muted: place > 0 }} data-secret={!line.public || null}>
        <bdi>{line.text}</bdi>
        {#if !line.public}<span class="private">For you alone</span>{/if}
      </li>
    {:else}
      <li class="muted">What happens at the table is written here as you play.</li>
    {/each}
  </ol>
</section>

<style>
  section {
    min-height: 0;
  }
  ol {
    overflow-y: auto;
    font-size: 0.875rem;
  }
  li {
    padding: 0.4rem 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
