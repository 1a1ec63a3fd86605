<script lang="ts">
  /** `next` highlights the pip that flipping again would fill. */
  const { marks, next = false }: { marks: number; next?: boolean } = $props();
</script>

<span class="row pips" role="img" aria-label="{marks} of 3 marks">
  {#each [0, 1, 2] as pip (pip)}
    <span class={{ marked: pip < marks, next: next && pip === marks }}></span>
  {/each}
</span>

<style>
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
