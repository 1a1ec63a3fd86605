<!-- A page of a lesson: its picture, and its words beside or beneath. -->
<script lang="ts">
  import Fit from '$ui/components/layout/Fit.svelte';
  import LessonFigure from '$ui/games/kit/LessonFigure.svelte';
  import type { OpenLesson } from '$ui/games/lessons';

  const { lesson }: { lesson: OpenLesson } = $props();
  const { game, page, position, heading, text, picture } = $derived(lesson);
</script>

<div class="lesson">
  <div class="figure"><LessonFigure lesson={game.lesson} {picture} /></div>
  <Fit>
    <div class="stack">
      <h2>{heading}</h2>
      <p>{text}</p>
    </div>
  </Fit>
  <div class="row pages" role="img" aria-label="Page {position}">
    {#each game.lesson.pages, place (place)}<span class={{ reached: place <= page }}></span>{/each}
  </div>
</div>

<style>
  .lesson {
    display: grid;
    grid-template: minmax(0, 1fr) auto / max(24.5em, min(52%, 95cqh)) minmax(0, 1fr);
    gap: 1.5em 4cqw;
    height: 100%;
  }
  .figure {
    align-self: center;
  }
  h2 {
    font-size: calc(1em + min(2.9em, 4cqw) * var(--grand));
    line-height: 1.08;
    text-wrap: balance;
  }
  p {
    font-size: calc(1em + 0.6em * var(--grand));
    line-height: 1.35;
  }
  .pages {
    grid-column: 1 / -1;
    justify-content: center;
    padding-bottom: 0.6em;
  }
  span {
    flex: 0 1 3em;
    height: 0.3em;
    border-radius: 1em;
    background: var(--empty);
  }
  .reached {
    background: var(--teal);
  }
  :global([data-upright]) .lesson {
    grid-template: auto minmax(0, 1fr) auto / 100%;
    gap: 0.6em;
    text-align: center;
  }
  /* It reaches into the display's padding, so that its words can be full size. */
  :global([data-upright]) .figure {
    width: min(100cqw + 1.8em, 24em);
    justify-self: center;
    --height-of-width: 80%;
  }
  :global([data-upright]) h2 {
    font-size: calc(1em + 1.6em * var(--grand));
  }
</style>
