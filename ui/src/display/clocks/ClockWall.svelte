<!-- Clocks, counters and tracks, as large as they fit, on as many pages as they need. -->
<script lang="ts">
  import type { Id, PlayerView } from '$ui/protocol';
  import PageNumber from '$ui/components/layout/PageNumber.svelte';
  import WallClock from './WallClock.svelte';
  import * as layouts from './layout';
  import { untrack } from 'svelte';
  import type { Pager } from '$ui/components/layout/pager.svelte';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';
  import type { AnyClock } from '$ui/lib/text/clocks';
  import { widestLabel } from './labels';
  import { cueOf, movesOf, progressOf } from './moves';
  import { serifRuler, wrapOf } from './wrap';

  interface Props {
    clocks: AnyClock[];
    players: PlayerView[];
    unit: number;
    strip: boolean;
    pager: Pager;
    tick?: (id: Id, by: number) => void;
  }
  const props: Props = $props();
  const { clocks, players, unit, strip, tick } = $derived(props);
  const pager = untrack(() => props.pager);

  const cue = useSoundCues();
  let width = $state(0);
  let height = $state(0);
  let fonts = $state(0);

  // A string compares by value, so a tick does not cause every name to be measured again.
  const labels = $derived(JSON.stringify(clocks.map((clock) => widestLabel(clock, players))));
  const wrap = $derived((void fonts, wrapOf(JSON.parse(labels), serifRuler())));
  const count = $derived(clocks.length);
  const layout = $derived(
    (strip ? layouts.strip : layouts.wall)(count, { width, height, unit }, wrap),
  );
  const pages = $derived(Math.ceil(count / layout.perPage));
  const page = pager.join(() => pages);
  const first = $derived(page() * layout.perPage);

  $effect(() => {
    void labels;
    void document.fonts.ready.then(() => fonts++);
  });

  // A scene's own clocks come first, so a new first clock brings up the first page.
  const leader = $derived(clocks[0]?.id);
  $effect(() => {
    void leader;
    pager.show(0);
  });

  // When a clock is ticked, turn to the page that it is on.
  let before: AnyClock[] = [];
  $effect(() => {
    const [clock] = movesOf(before, clocks).ticked;
    before = clocks;
    untrack(() => {
      if (!clock) return;
      const own = Math.floor(clocks.indexOf(clock) / layout.perPage);
      if (own !== page()) cue(cueOf(clock));
      pager.show(own);
    });
  });

  /** Turning the page would take the keyboard's focus away with the clock that has it. */
  function waitForKeyboard(wall: HTMLElement): void {
    pager.waits = () => !!wall.querySelector(':focus-visible');
  }
</script>

<div
  class="space"
  style:height={strip ? `${layout.row}px` : null}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach waitForKeyboard}
>
  <ul style:font-size="{layout.text}px">
    {#each width > 0 ? clocks.slice(first, first + layout.perPage) : [] as clock (clock.id)}
      {const live = $derived(!!tick && progressOf(clock) !== null)}
      <WallClock
        {clock}
        {players}
        {layout}
        {unit}
        {strip}
        width={Math.floor((width - 1) / layout.columns)}
        tick={live ? (by) => tick?.(clock.id, by) : undefined}
      />
    {/each}
  </ul>
  <PageNumber page={page()} {pages} />
</div>

<style>
  .space {
    position: relative;
    height: 100%;
  }
  ul {
    position: absolute;
    display: flex;
    flex-wrap: wrap;
    place-content: space-evenly center;
    width: 100%;
    height: 100%;
  }
</style>
