<!-- The picture of a lesson's page, as wide as its parent. The page's text says all that it shows. -->
<script lang="ts">
  import type { Lesson } from './lesson';

  const { lesson, picture }: { lesson: Lesson; picture: string } = $props();

  // If the pictures cannot be fetched, the words still teach.
  const loading = $derived(lesson.pictures().catch(() => null));
</script>

<div class="shape" aria-hidden="true">
  <div class="figure">
    {#await loading then pictures}
      {#key picture}
        <div class="stack picture">
          {#if pictures}<pictures.default {picture} />{/if}
        </div>
      {/key}
    {/await}
  </div>
</div>

<style>
  /* Old televisions have no `aspect-ratio`. */
  .shape {
    position: relative;
    padding-top: var(--height-of-width, 75%);
  }
  .figure {
    position: absolute;
    inset: 0;
    container-type: size;
    border: 0.07em solid var(--felt-edge);
    border-radius: 1em;
    background: var(--felt);
  }
  .picture {
    --eyebrow: 1em;
    align-items: center;
    justify-content: center;
    height: 100%;
    /* An upright display is narrower than 24em, so there the picture gives up its side margins. */
    font-size: clamp(100cqw / 24, var(--smallest), 100cqw / 22.2);
    line-height: 1.2;
    overflow-wrap: normal;
    text-align: center;
    animation: arrive 0.35s ease-out;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateX(0.8em);
    }
  }
</style>
