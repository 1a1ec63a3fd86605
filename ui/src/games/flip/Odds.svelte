<!-- What flipping now would cost, and its odds. -->
<script lang="ts">
  import type { ConflictView } from '$ui/protocol';
  import { percent } from '$ui/lib/text/percent';

  const { conflict }: { conflict: ConflictView } = $props();
</script>

<p>
  {conflict.says}
  {#if conflict.odds !== null}
    <span class="muted">
      Each flip is even.
      {#if conflict.odds > 0.5 && conflict.tosses.at(-1)?.face !== 'heads'}
        Spending Experience until heads shows gets there {percent(conflict.odds)} of the time.
      {/if}
    </span>
  {/if}
</p>

<style>
  p {
    text-align: center;
  }
  span {
    display: block;
  }
</style>
