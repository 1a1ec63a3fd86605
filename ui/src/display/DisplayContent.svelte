<script lang="ts">
  import type { Id } from '$ui/protocol';
  import Fit from '$ui/components/layout/Fit.svelte';
  import ClockWall from './clocks/ClockWall.svelte';
  import MovedClocks from './clocks/MovedClocks.svelte';
  import Handout from './handout/Handout.svelte';
  import Subject from './Subject.svelte';
  import { useUpright } from '$ui/lib/contexts/upright';
  import type { Content } from './content';
  import type { Pagers } from './pagers';

  interface Props {
    content: Content;
    unit: number;
    pagers: Pagers;
    tick?: (id: Id, by: number) => void;
  }
  const { content, unit, pagers, tick }: Props = $props();
  const upright = useUpright();

  const { title, chosen, handout, game, lesson, staged, boundaries, clues } = $derived(content);
  const { clocks, players, latest } = $derived(content);
  const strip = $derived(!!(game ?? lesson ?? staged ?? boundaries ?? clues));
</script>

{#if handout}
  {#key handout.id}<Handout {...handout} />{/key}
  <MovedClocks {clocks} {players} {unit} />
{:else if strip || clocks.length > 0}
  {#if game && upright()}
    <!-- The game needs the room. -->
    <h1 class="unseen">{title}</h1>
  {:else}
    <div class={['title', { chosen }]}><Fit><h1 dir="auto">{title}</h1></Fit></div>
  {/if}
  {#if strip}<div class="middle"><Subject {content} pager={pagers.page} /></div>{/if}
  {#if clocks.length > 0}
    <div class={strip ? 'strip' : 'middle wall'}>
      <div><ClockWall {clocks} {players} {unit} {strip} pager={pagers.clock_page} {tick} /></div>
    </div>
  {/if}
  {#if !strip}<div class="latest"><Fit><p class="muted" dir="auto">{latest}</p></Fit></div>{/if}
{:else}
  <Fit><h1 class="alone" dir="auto">{title}</h1></Fit>
{/if}

<style>
  .title,
  .latest {
    flex: none;
  }
  h1,
  p {
    text-align: center;
    text-wrap: balance;
  }
  .title {
    max-height: 3.9em;
  }
  h1 {
    color: var(--muted);
    font-size: 1.5em;
    line-height: 1.3;
  }
  .chosen {
    max-height: 7.9em;
  }
  .chosen h1 {
    color: var(--text);
    font-size: 3em;
  }
  .alone {
    color: var(--text);
    font-size: min(4.5em, 12cqw);
  }
  /* Its height is fixed, so that a new line does not move the clocks. */
  .latest {
    height: 2.5em;
    margin: 0 4em -0.6em;
  }
  p {
    font-size: 1.25em;
    line-height: 1.2;
  }
  .middle {
    flex: 1;
    min-height: 0;
  }
  /* Left in the flow, the whole wall would be painted again in WebKit for each journal line. */
  .wall {
    position: relative;
  }
  .wall > div {
    position: absolute;
    inset: 0;
  }
  .strip {
    flex: none;
    margin-top: 0.4em;
    padding-top: 0.8em;
    border-top: 0.06em solid var(--line);
  }
  :global([data-upright]) .title:not(.chosen) {
    max-height: 2.7em;
  }
  :global([data-upright]) .latest {
    height: 3.7em;
    margin: 0.5em 0 -0.6em;
  }
  :global([data-upright]) .strip {
    padding-top: 0.4em;
  }
</style>
