<script lang="ts">
  import type { ClockView } from '$ui/bindings/ClockView';
  import Clock from '$ui/components/Clock.svelte';
  import { caption } from '$ui/components/clockWords';
  import * as layouts from './layout';

  interface Props {
    clocks: ClockView[];
    unit: number;
    strip: boolean;
  }
  const { clocks, unit, strip }: Props = $props();

  const PAGE_SECONDS = 8;
  let width = $state(0);
  let height = $state(0);
  let turns = $state(0);

  const layout = $derived(
    (strip ? layouts.strip : layouts.wall)(clocks.length, width, height, unit),
  );
  const pages = $derived(Math.ceil(clocks.length / layout.perPage));
  const page = $derived(turns % pages);
  const shown = $derived(clocks.slice(page * layout.perPage, (page + 1) * layout.perPage));

  $effect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => turns++, PAGE_SECONDS * 1000);
    return () => clearInterval(timer);
  });
</script>

<div class="space" bind:clientWidth={width} bind:clientHeight={height}>
  <ul class={{ strip }} style:font-size="{layout.text}px">
    {#each shown as clock (clock.id)}
      <li style:width="{Math.floor(width / layout.columns)}px">
        <Clock {clock} size="{layout.dial}px" terse={layout.dial < 9.1 * unit} />
        <div class="name" style:height={strip ? null : `${layouts.NAME_HEIGHT}em`}>
          <span class="serif clamp" style:--lines={caption(clock) && (strip ? 2 : 1)} dir="auto">
            {clock.name}
          </span>
          <p class="muted one-line" dir="auto">{caption(clock)}</p>
        </div>
      </li>
    {/each}
  </ul>
  {#if pages > 1}<span class="pages muted">{page + 1} of {pages}</span>{/if}
</div>

<style>
  .space {
    position: relative;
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
  .name {
    text-wrap: balance;
    max-width: 100%;
    padding: 0.4em 0.3em 0;
  }
  p {
    line-height: 1.2;
  }
  .strip li {
    --lines: 3;
    flex-direction: row;
    justify-content: center;
    max-width: 18em;
    text-align: start;
  }
  .strip .name {
    padding: 0 0.6em;
  }
  .pages {
    position: absolute;
    right: 0;
    top: 100%;
    line-height: 1;
  }
</style>
