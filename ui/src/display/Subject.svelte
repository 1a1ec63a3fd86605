<!-- What the display shows over its row of clocks. All of its parts turn their pages together. -->
<script lang="ts">
  import Boundaries from '$ui/components/players/Boundaries.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import ClueList from './ClueList.svelte';
  import LessonSlide from './LessonSlide.svelte';
  import StagedItems from './StagedItems.svelte';
  import { untrack } from 'svelte';
  import { providePager, type Pager } from '$ui/components/layout/pager.svelte';
  import { gameOf } from '$ui/games';
  import { viewOf } from '$ui/games/kit/game';
  import type { Content } from './content';

  const { content, pager }: { content: Content; pager: Pager } = $props();

  providePager(untrack(() => pager));
  const { game, lesson, staged, boundaries, clues } = $derived(content);
</script>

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
    <div class="stack">
      <h2>Our lines and veils</h2>
      {#if boundaries.length === 0}<p>None yet. Is there anything to leave out?</p>{/if}
      <Boundaries {boundaries} />
    </div>
  </Fit>
{/if}

<style>
  div {
    font-size: 1.5em;
    text-align: center;
  }
  h2 {
    font-size: calc(1em + 1em * var(--grand));
  }
</style>
