<!-- The clocks that one side fills, under what that side is doing. -->
<script lang="ts">
  import type { SideView, VisAVisView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import { roleOf } from './roles';

  const { game, side }: { game: VisAVisView; side: SideView } = $props();
</script>

<div class="stack tight">
  <p class="eyebrow">{roleOf(side, game)}&nbsp;</p>
  <div class="row wrap">
    {#each side.clocks as clock (clock.id)}
      {#if side.clocks.length === 1}
        <Clock {clock} size="min(12em, max(17cqw, 14cqh))" />
      {:else}
        <figure>
          <Clock {clock} size="4.6em" terse />
          <figcaption class="muted clamp">{clock.name}</figcaption>
        </figure>
      {/if}
    {/each}
  </div>
</div>

<style>
  div {
    text-align: center;
  }
  .row {
    align-items: start;
    justify-content: center;
    gap: 0.3em 0.15em;
  }
  figure {
    display: grid;
    justify-items: center;
    --lines: 3;
    width: 5em;
    line-height: 1.15;
  }
</style>
