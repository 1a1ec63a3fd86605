<!-- Says how a new clock's line is being read, and who will see the clock. -->
<script lang="ts">
  import type { Visibility } from '$ui/protocol';
  import { WHO_SEES } from '$ui/gm/commands/clocks';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { sizeText } from '$ui/lib/text/clocks';

  interface Props {
    line: string;
    /** Who sees it if the line does not say. */
    visibility: Visibility;
    /** The clock is for a scene, and stays hidden until that starts. */
    later?: boolean;
  }
  const { line, visibility, later = false }: Props = $props();

  const reading = new LiveQuery(() => ({ type: 'read_clock', line, visibility }));
</script>

<p class="hint" role="status">
  {#if reading.answer}
    {const clock = $derived(reading.answer)}
    “<bdi>{clock.name}</bdi>”, {sizeText(clock)}.
    <b class={clock.visibility}>
      {WHO_SEES[clock.visibility]}{later && clock.visibility !== 'hidden'
        ? ' when the scene starts'
        : ''}.
    </b>
  {:else}
    {reading.refusal?.message}
  {/if}
</p>

<style>
  p {
    min-height: 1.4em;
  }
  b {
    color: var(--violet);
  }
  .shown {
    color: var(--text);
  }
</style>
