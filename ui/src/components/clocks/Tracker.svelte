<!-- A counter's number or a track's boxes, without its name. The size of the text around it sizes it. -->
<script lang="ts">
  import type { TrackerView } from '$ui/protocol';
  import { inPreview } from '$ui/lib/contexts/preview';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';
  import { progressText, signed } from '$ui/lib/text/clocks';
  import { tickKeys } from './tickKeys';

  const { tracker, tick }: { tracker: TrackerView; tick?: (by: number) => void } = $props();

  const preview = inPreview();
  const { value, boxes, shape } = $derived(tracker);
  const aria = $derived.by(() => {
    const [label, text] = [tracker.name, progressText(tracker)];
    if (shape === 'counter' && !tick) return { role: 'img', 'aria-label': `${label}: ${text}` };
    return {
      role: shape === 'counter' ? 'spinbutton' : tick ? 'slider' : 'progressbar',
      tabindex: tick ? 0 : undefined,
      'aria-label': label,
      'aria-valuemin': boxes && 0,
      'aria-valuemax': boxes,
      'aria-valuenow': value,
      'aria-valuetext': text,
    };
  });

  const cue = useSoundCues();
  let before: number | null | undefined;
  $effect(() => {
    if (before !== undefined && before !== value) cue(value === boxes ? 'full' : 'tick');
    before = value;
  });

  /** Fills the track up to the clicked box. Clicking the last filled box empties that box. */
  function onclick({ target }: MouseEvent): void {
    const box = target instanceof HTMLElement ? target.dataset.wedge : undefined;
    if (box) tick?.(Number(box) - (value ?? 0) || -1);
  }

  const onkeydown = tickKeys((by) => tick?.(by));
</script>

<span
  class={['tracker', shape, { live: tick, unknown: value === null }]}
  style:color="var(--{tracker.colour})"
  {...preview ? {} : aria}
  {...tick ? { onclick, onkeydown } : {}}
>
  {#if shape === 'counter'}
    {value === null ? '?' : signed(value)}
  {:else}
    {#each { length: boxes ?? 0 }, index (index)}
      <span class={['box', { filled: index < (value ?? 0) }]} data-wedge={index + 1}></span>
    {/each}
  {/if}
</span>

<style>
  .counter {
    display: inline-block;
    font-family: var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
  }
  .track {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.2em;
    max-width: 100%;
    vertical-align: middle;
  }
  .box {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    border-radius: 0.14em;
    background: var(--empty);
    print-color-adjust: exact;
    transition: background-color 0.2s;
  }
  .live .box {
    cursor: pointer;
  }
  .live .box:hover:not(.filled) {
    background: var(--edge);
  }
  .box.filled {
    background: currentColor;
  }
  /* A masked track must not look like an empty one. */
  .unknown .box {
    border: max(1px, 0.06em) dashed currentColor;
    background: none;
  }
</style>
