<!-- The extra clocks, read-only. Sized in em, so they scale. -->
<script lang="ts">
  import type { ClockView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import { countText } from '$ui/lib/text/clocks';

  const { extras, size }: { extras: ClockView[]; size: string } = $props();
</script>

{#if extras.length > 0}
  <div class="row wrap extras">
    {#each extras as clock (clock.id)}
      <div class="row extra">
        <Clock {clock} {size} figures={false} />
        <p class="serif" dir="auto">{clock.name} <span class="muted">{countText(clock)}</span></p>
      </div>
    {/each}
  </div>
{/if}

<style>
  .extras {
    justify-content: center;
    gap: 0.5em 0.9em;
  }
  .extra {
    max-width: 18em;
    text-align: start;
  }
</style>
