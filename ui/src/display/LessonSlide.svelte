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
    grid-template: minmax(0, 1fr) auto / min(52%, 95cqh) minmax(0, 1fr);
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
    width: 3em;
    height: 0.3em;
    border-radius: 1em;
    background: var(--empty);
  }
  .reached {
    background: var(--teal);
  }
  @container (orientation: portrait) {
    .lesson {
      grid-template: 54% minmax(0, 1fr) auto / 100%;
      text-align: center;
    }
    .figure {
      align-self: end;
      width: min(100%, 62cqh);
      margin-inline: auto;
    }
    h2 {
      font-size: calc(1em + 2.6em * var(--grand));
    }
  }
</style>
