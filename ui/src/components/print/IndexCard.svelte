<!-- The outline of a 5 by 3 inch card, to cut along. -->
<script lang="ts">
  import Fit from '$ui/components/layout/Fit.svelte';
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="outline"><Fit><div class="face">{@render children()}</div></Fit></div>

<style>
  .outline {
    --eyebrow: max(var(--smallest), 0.6em);
    width: 5in;
    height: 3in;
    margin: -1px auto 0;
    border: 1px dashed var(--faded-ink);
    font-size: 19pt;
  }
  .face {
    display: grid;
    grid-template-columns: 100%;
    min-height: calc(3in - 2px);
  }
</style>
