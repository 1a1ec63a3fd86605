<!-- A slide's layout: a figure, and its words beside it. On an upright screen they go beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fit from '$ui/components/layout/Fit.svelte';

  const { figure, children }: { figure: Snippet; children: Snippet } = $props();
</script>

<div class="spread">
  <div class="figure">{@render figure()}</div>
  <Fit><div class="stack words">{@render children()}</div></Fit>
</div>

<style>
  .spread {
    display: grid;
    grid-template: 100% / clamp(17em, 84cqh, 36cqw) minmax(0, 1fr);
    gap: 1.8em 5cqw;
    height: 100%;
    padding-inline: max(0em, (100cqw - 62em) / 2);
  }
  .figure {
    container-type: size;
  }
  .words {
    gap: calc(0.3em + 1em * var(--grand));
  }
  :global([data-upright]) .spread {
    grid-template: auto minmax(0, 1fr) / 100%;
    gap: 0.7em;
  }
  :global([data-upright]) .figure {
    container-type: normal;
  }
  :global([data-upright]) .words {
    --justify: center;
    text-align: center;
  }
</style>
