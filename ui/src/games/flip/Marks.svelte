<!-- A column's heading, with its three pips. -->
<script lang="ts">
  import type { ColumnView } from '$ui/protocol';
  import { COLUMNS } from './sheet';

  /** `next` highlights the pip that flipping again would fill. */
  const { column, next = false }: { column: ColumnView; next?: boolean } = $props();
</script>

<div class="row head">
  <h3 class="eyebrow grow">{COLUMNS[column.name].heading}</h3>
  <span class="row pips" role="img" aria-label="{column.marks} of 3 marks">
    {#each [0, 1, 2] as pip (pip)}
      <span class={{ marked: pip < column.marks, next: next && pip === column.marks }}></span>
    {/each}
  </span>
</div>

<style>
  .head {
    padding-bottom: 0.2em;
    border-bottom: 0.1em solid;
  }
  h3 {
    color: inherit;
    font-weight: 700;
  }
  .pips {
    flex: none;
    gap: 0.35em;
  }
  .pips span {
    width: 0.8em;
    height: 0.8em;
    border: 0.1em solid;
    border-radius: 50%;
  }
  .marked {
    background: currentColor;
  }
  /* Ringed and left empty, so that it is not counted as a mark. */
  .next {
    outline: 0.1em dashed;
    outline-offset: 0.12em;
  }
</style>
