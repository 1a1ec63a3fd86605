<!-- Says how the tray's line and faces are being read, and who will see the roll. -->
<script lang="ts">
  import type { RollReading } from '$ui/protocol';
  import { readingText } from '$ui/components/dice/rollText';

  interface Props {
    reading: RollReading | null;
    /** Why the line cannot be read so far. */
    trouble: string | undefined;
    /** Why the last press did nothing. */
    refusal: string | null;
    alone: boolean;
  }
  const { reading, trouble, refusal, alone }: Props = $props();
</script>

<div class="hint" role="status" data-secret={(alone && !!reading) || null}>
  {#if refusal}
    <p class="warning" role="alert">{refusal}</p>
  {:else if reading}
    <p>
      <bdi>{readingText(reading)}</bdi>.
      <b class={{ alone }}>{alone ? 'Only you will see it.' : 'The table will see it.'}</b>
    </p>
    {#if reading.faces}<p class={{ fits: reading.faces.fits }}>{reading.faces.says}</p>{/if}
  {:else}
    <p>{trouble}</p>
  {/if}
</div>

<style>
  div {
    min-height: 2.8em;
  }
  b {
    color: var(--text);
  }
  .alone {
    color: var(--violet);
  }
  .fits {
    color: var(--teal);
  }
</style>
