<!-- A menu rather than a toggle, so that one stray click cannot reveal a clock. -->
<script lang="ts">
  import type { ClockView, Visibility } from '$ui/protocol';
  import { useClockActions, VISIBILITIES } from '$ui/gm/commands/clocks';

  const { clock }: { clock: ClockView } = $props();
  const { editClock } = useClockActions();

  async function onchange({
    currentTarget: menu,
  }: {
    currentTarget: HTMLSelectElement;
  }): Promise<void> {
    await editClock(clock, { visibility: menu.value as Visibility });
    menu.value = clock.visibility;
    menu.blur();
  }
</script>

<select
  class={clock.visibility}
  aria-label="Who sees {clock.name}"
  value={clock.visibility}
  {onchange}
>
  {#each VISIBILITIES as [visibility, name] (visibility)}<option value={visibility}>
      {name}
    </option>{/each}
</select>

<style>
  select {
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
  .shown {
    color: var(--muted);
  }
</style>
