<!-- Shows a clock over the foot of a picture for a few seconds after it moves or appears. -->
<script lang="ts">
  import type { Id, PlayerView } from '$ui/protocol';
  import ClockWall from './ClockWall.svelte';
  import { untrack } from 'svelte';
  import { Pager } from '$ui/components/layout/pager.svelte';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';
  import type { AnyClock } from '$ui/lib/text/clocks';
  import { cueOf, movesOf } from './moves';

  const { clocks, players, unit }: { clocks: AnyClock[]; players: PlayerView[]; unit: number } =
    $props();

  const SECONDS_A_PAGE = 6;
  const cue = useSoundCues();
  const pager = new Pager(() => SECONDS_A_PAGE);
  let ids = $state.raw<Id[]>([]);
  const moved = $derived(clocks.filter(({ id }) => ids.includes(id)));

  let before = untrack(() => clocks);
  $effect(() => {
    const { ticked, added } = movesOf(before, clocks);
    before = clocks;
    untrack(() => {
      // A clock that is in sight makes its own sound.
      for (const clock of ticked) if (!ids.includes(clock.id)) cue(cueOf(clock));
      const fresh = [...ticked, ...added].map(({ id }) => id);
      if (fresh.length > 0) ids = [...ids.filter((id) => !fresh.includes(id)), ...fresh];
    });
  });

  $effect(() => {
    if (ids.length === 0) return;
    const timer = setTimeout(() => (ids = []), pager.pages * SECONDS_A_PAGE * 1000);
    return () => clearTimeout(timer);
  });
</script>

{#if moved.length > 0}
  <div role="status" style:width="{2 + moved.length * 21}em">
    <ClockWall clocks={moved} {players} {unit} strip {pager} />
  </div>
{/if}

<style>
  div {
    position: absolute;
    right: 0;
    bottom: 0;
    max-width: 100%;
    padding: 0.7em 0.8em 1.3em;
    border-top-left-radius: 1em;
    background: var(--panel);
    box-shadow: 0 0 1em var(--deep);
  }
</style>
