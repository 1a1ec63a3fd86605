<!-- Longer advice, folded away until it is wanted. -->
<script lang="ts">
  import type { Advice } from './advice';

  const { advice }: { advice: Advice } = $props();
</script>

<details>
  <summary class="hint">{advice.title}</summary>
  <dl>
    {#each advice.points as [name, text] (name)}
      <dt class="eyebrow">{name}</dt>
      <dd>{text}</dd>
    {/each}
  </dl>
</details>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: 0.35rem 0.9rem;
    padding: 0.5rem 0 0.2rem 0.9rem;
  }
</style>
