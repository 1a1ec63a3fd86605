<!-- A slide's layout: a figure, and its words beside it. On an upright screen they go beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import FitText from '$ui/components/layout/FitText.svelte';

  const { figure, children }: { figure: Snippet; children: Snippet } = $props();
</script>

<div class="spread">
  <div class="figure">{@render figure()}</div>
  <FitText><div class="stack words">{@render children()}</div></FitText>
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
  @container (orientation: portrait) {
    .spread {
      grid-template: 48% minmax(0, 1fr) / 100%;
    }
    .figure {
      width: min(22em, 100%);
      margin-inline: auto;
    }
    .words {
      --justify: center;
      text-align: center;
    }
  }
</style>
