<script lang="ts">
  import type { ClockView, Id } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import * as layouts from './layout';
  import PageNumber from '$ui/components/layout/PageNumber.svelte';
  import { untrack } from 'svelte';
  import { Pager } from '$ui/components/layout/pager.svelte';
  import { useSoundCues } from '$ui/lib/contexts/soundCues';
  import { caption } from '$ui/lib/text/clocks';
  import { serifRuler, wrapOf } from './wrap';

  interface Props {
    clocks: ClockView[];
    unit: number;
    strip: boolean;
    tick?: (id: Id, by: number) => void;
  }
  const { clocks, unit, strip, tick }: Props = $props();

  const PAGE_SECONDS = 8;
  const cue = useSoundCues();
  let width = $state(0);
  let height = $state(0);
  let fonts = $state(0);

  // A string compares by value, so a tick does not cause every name to be measured again.
  const names = $derived(JSON.stringify(clocks.map((c) => [c.name, Number(!!caption(c))])));
  const wrap = $derived((void fonts, wrapOf(JSON.parse(names), serifRuler())));
  const count = $derived(clocks.length);
  const layout = $derived(
    (strip ? layouts.strip : layouts.wall)(count, { width, height, unit }, wrap),
  );
  const pages = $derived(Math.ceil(count / layout.perPage));
  const pager = new Pager(() => pages, PAGE_SECONDS);
  const first = $derived(pager.page * layout.perPage);

  $effect(() => {
    void names;
    void document.fonts.ready.then(() => fonts++);
  });

  // When a clock is ticked, turn to the page that it is on.
  let before: ClockView[] = [];
  $effect(() => {
    const was = new Map(before.map(({ id, filled }) => [id, filled]));
    const moved = clocks.findIndex(({ id, filled }) => was.has(id) && was.get(id) !== filled);
    before = clocks;
    untrack(() => {
      const [clock, page] = [clocks[moved], Math.floor(moved / layout.perPage)];
      if (!clock) return;
      if (page !== pager.page) cue(clock.filled === clock.segments ? 'full' : 'tick');
      pager.show(page);
    });
  });
</script>

<div class="space" bind:clientWidth={width} bind:clientHeight={height}>
  <ul class={{ strip }} style:font-size="{layout.text}px" style:--leading={layouts.LINE}>
    {#each clocks.slice(first, first + layout.perPage) as clock (clock.id)}
      {const own = $derived(
        tick && clock.filled !== null ? (by: number) => tick(clock.id, by) : undefined,
      )}
      <li style:width="{Math.floor((width - 1) / layout.columns)}px">
        <div class="dial">
          <Clock {clock} size="{layout.dial}px" terse={layout.dial < 9.1 * unit} tick={own} />
          {#if own}<div class="ticks"><TickButtons name={clock.name} tick={own} /></div>{/if}
        </div>
        <div
          class="name"
          style:height={strip ? null : `${layout.lines * layouts.LINE + layouts.GAP}em`}
        >
          <span
            class="serif clamp"
            style:--lines={Math.max(1, layout.lines - Number(!!caption(clock)))}
            dir="auto"
          >
            {clock.name}
          </span>
          <p class="muted one-line" dir="auto">{caption(clock)}</p>
        </div>
      </li>
    {/each}
  </ul>
  <PageNumber page={pager.page} {pages} />
</div>

<style>
  .space,
  .dial {
    position: relative;
  }
  .space {
    height: 100%;
  }
  ul {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: space-evenly center;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    text-align: center;
  }
  .dial {
    flex: none;
  }
  .name {
    max-width: 100%;
    text-wrap: balance;
    padding: 0.4em 0.3em 0;
  }
  .name > * {
    line-height: var(--leading);
  }
  .ticks {
    position: absolute;
    inset: auto -0.6rem 0;
    pointer-events: none;
  }
  .ticks > :global(div) {
    justify-content: space-between;
  }
  .ticks :global(button) {
    border-radius: 50%;
    background: var(--panel);
    pointer-events: auto;
  }
  .strip li {
    flex-direction: row;
    justify-content: center;
    max-width: 24em;
    text-align: start;
  }
  .strip .name {
    padding: 0 0.6em;
  }
</style>
