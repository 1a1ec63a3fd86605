<!-- A column's heading, with its three pips. -->
<script lang="ts">
  import type { ColumnView } from '$ui/protocol';
  import Pips from './Pips.svelte';
  import { COLUMNS } from './sheet';

  /** `next` highlights the pip that flipping again would fill. */
  const { column, next = false }: { column: ColumnView; next?: boolean } = $props();
</script>

<div class="row head">
  <h3 class="eyebrow grow">{COLUMNS[column.name].heading}</h3>
  <Pips marks={column.marks} {next} />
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
</style>
