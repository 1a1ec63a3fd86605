<script lang="ts">
  import type { Id } from '$ui/protocol';
  import Boundaries from '$ui/components/players/Boundaries.svelte';
  import ClockWall from './clocks/ClockWall.svelte';
  import ClueList from './ClueList.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import LessonSlide from './LessonSlide.svelte';
  import StagedItems from './StagedItems.svelte';
  import { gameOf } from '$ui/games';
  import { viewOf } from '$ui/games/kit/game';
  import type { Content } from './content';

  interface Props {
    content: Content;
    unit: number;
    tick?: (id: Id, by: number) => void;
  }
  const { content, unit, tick }: Props = $props();

  const { title, chosen, game, lesson, staged, boundaries, clues, clocks, latest } =
    $derived(content);
  const strip = $derived(!!(game ?? lesson ?? staged ?? boundaries ?? clues));
</script>

{#if strip || clocks.length > 0}
  <h1 class={['one-line', { chosen }]} dir="auto">{title}</h1>
  {#if strip}
    <div class="middle">
      {#if game}
        {const { Stage } = $derived(gameOf(game.kind))}
        {#key game.id}<Stage game={viewOf(game)} summary={game} />{/key}
      {:else if lesson}
        <LessonSlide {lesson} />
      {:else if staged}
        <StagedItems {...staged} />
      {:else if clues}
        <ClueList {clues} />
      {:else if boundaries}
        <Fit>
          <div class="stack boundaries">
            <h2>Our lines and veils</h2>
            {#if boundaries.length === 0}<p>None yet. Is there anything to leave out?</p>{/if}
            <Boundaries {boundaries} />
          </div>
        </Fit>
      {/if}
    </div>
  {/if}
  {#if clocks.length > 0}
    <div class={strip ? 'strip' : 'middle'}><ClockWall {clocks} {unit} {strip} {tick} /></div>
  {/if}
  {#if !strip}<p class="muted one-line latest" dir="auto">{latest}</p>{/if}
{:else}
  <Fit><h1 class="alone" dir="auto">{title}</h1></Fit>
{/if}

<style>
  h1,
  .latest {
    flex: none;
    text-align: center;
  }
  h1 {
    color: var(--muted);
    font-size: 1.5em;
    line-height: 1.3;
  }
  .latest {
    height: 1.5em;
    margin-inline: 3em;
    font-size: 1.25em;
  }
  .chosen {
    color: var(--text);
    font-size: min(3em, 7cqw);
  }
  .alone {
    color: var(--text);
    font-size: min(4.5em, 12cqw);
    text-wrap: balance;
  }
  .middle {
    flex: 1;
    min-height: 0;
  }
  .boundaries {
    font-size: 1.5em;
    text-align: center;
  }
  h2 {
    font-size: 2em;
  }
  .strip {
    flex: none;
    height: 7.6em;
    margin-top: 0.4em;
    padding-top: 0.8em;
    border-top: 0.06em solid var(--line);
  }
</style>
