<!-- The page of a lesson that the GM has put up. -->
<script lang="ts">
  import LessonFigure from '$ui/games/kit/LessonFigure.svelte';
  import type { OpenLesson } from '$ui/games/lessons';

  const { lesson }: { lesson: OpenLesson } = $props();
  const { game, position, heading, text, picture } = $derived(lesson);
</script>

<section class="stack" aria-label="Lesson" aria-live="polite">
  <p class="eyebrow">How to play {game.name} · {position}</p>
  <LessonFigure lesson={game.lesson} {picture} />
  <h1>{heading}</h1>
  <p>{text}</p>
</section>

<style>
  section {
    gap: 0.6rem;
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--line);
  }
</style>
