<!-- At the top of every page during a lesson: the words that the table sees, to read aloud. -->
<script lang="ts">
  import type { OpenLesson } from '$ui/games/lessons';
  import LessonButtons from '$ui/gm/widgets/LessonButtons.svelte';

  const { lesson }: { lesson: OpenLesson } = $props();
</script>

<section class="panel stack tight" aria-label="Lesson">
  <div class="row wrap">
    <p class="eyebrow grow">Teaching {lesson.game.name} · {lesson.position}</p>
    <LessonButtons {lesson} />
  </div>
  <p class="words" aria-live="polite"><b class="serif">{lesson.heading}.</b> {lesson.text}</p>
</section>

<style>
  section {
    position: sticky;
    z-index: 3;
    top: 0;
    box-shadow: 0 0.3rem 1rem var(--shade);
    padding-block: 0.6rem;
    border-color: var(--felt-edge);
    background: var(--felt);
  }
  .eyebrow {
    min-width: 10rem;
  }
  /* Room for the longest page, so that the page beneath stays still. */
  .words {
    min-height: 4.2em;
  }
  /* The top bar stays in view here, so this stays under it. */
  @media (width < 56rem) {
    section {
      top: 2.3rem;
    }
  }
</style>
