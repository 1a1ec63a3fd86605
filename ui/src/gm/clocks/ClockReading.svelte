<!-- Says how a new clock's line is being read, and who will see the clock. -->
<script lang="ts">
  import { whoSees } from '$ui/gm/commands/clocks';
  import { lineText, readQuery, type ClockLine } from '$ui/gm/commands/newClock';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';

  interface Props extends ClockLine {
    /** The clock is for a scene, and stays hidden until that starts. */
    later?: boolean;
  }
  const { line, shape, visibility, later = false }: Props = $props();

  const reading = new LiveQuery(() => readQuery({ line, shape, visibility }));
</script>

<p class="hint" role="status">
  {#if reading.answer}
    {const clock = $derived(reading.answer)}
    “<bdi>{clock.name}</bdi>”, {lineText(clock)}.
    <b class={clock.visibility}>
      {whoSees(clock.visibility, shape)}{later && clock.visibility !== 'hidden'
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
