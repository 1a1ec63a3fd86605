<!-- A menu rather than a toggle, so that one stray click cannot reveal a clock. -->
<script lang="ts">
  import type { ClockView } from '$ui/protocol';
  import { useClockActions, VISIBILITIES } from '$ui/gm/commands/clocks';
  import Select from '$ui/components/controls/Select.svelte';

  const { clock }: { clock: ClockView } = $props();
  const { editClock } = useClockActions();
</script>

<span>
  <Select
    class={clock.visibility}
    label="Who sees {clock.name}"
    options={VISIBILITIES}
    value={clock.visibility}
    choose={(visibility) => editClock(clock, { visibility })}
  />
</span>

<style>
  span > :global(select) {
    min-height: 1.9rem;
    padding: 0 1.35rem 0 0.3rem;
    border-color: transparent;
    background-color: transparent;
    background-position:
      right 0.65rem center,
      right 0.35rem center,
      0 0;
    color: var(--violet);
    font-size: 0.85rem;
    cursor: pointer;
  }
  span > :global(.shown) {
    color: var(--muted);
  }
</style>
