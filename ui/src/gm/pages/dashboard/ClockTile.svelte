<script lang="ts">
  import type { ClockView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import VisibilityMenu from './VisibilityMenu.svelte';
  import { useClockActions } from '$ui/gm/commands/clocks';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { KEYS } from '$ui/lib/keys/registry';
  import { caption, clockTags } from '$ui/lib/text/clocks';

  const { clock, place }: { clock: ClockView; place: number } = $props();
  const { editClock, tickClock } = useClockActions();
  const tick = (by: number): void => tickClock(clock, by);
  const hint = $derived(keyHint(KEYS.tickClock, place));
  const desk = useDesk();
  const tags = $derived.by(() => {
    const listed = clockTags(clock, desk.campaign?.players);
    const left = clock.kind === 'countdown' && !clock.race && caption(clock);
    return [left, listed].filter(Boolean).join(' · ');
  });
</script>

<li class="panel stack tight" data-secret={clock.visibility === 'shown' ? null : 'large'}>
  {#if hint}<kbd class="muted" title="Add Shift to wind back">{hint}</kbd>{/if}
  <Clock {clock} size="6.5rem" {tick} />
  <div class="serif name">
    <Field
      bare
      wraps
      required
      label="Rename {clock.name}"
      value={clock.name}
      commit={(name, typing) => editClock(clock, { name }, typing)}
    />
  </div>
  {#if tags}<p class="hint">{tags}</p>{/if}
  <div class="row">
    <VisibilityMenu {clock} />
    <TickButtons name={clock.name} {tick} />
  </div>
</li>

<style>
  li {
    position: relative;
    align-items: center;
    padding: 1rem 0.5rem 0.6rem;
  }
  kbd {
    position: absolute;
    top: 0.45rem;
    left: 0.6rem;
  }
  p {
    max-width: 100%;
    margin-top: -0.35rem;
    text-align: center;
  }
  .name {
    width: 100%;
    margin-top: 0.2rem;
    font-size: 1rem;
    text-align: center;
  }
  .row {
    justify-content: space-between;
    gap: 0;
    margin-top: auto;
    width: 100%;
  }
</style>
