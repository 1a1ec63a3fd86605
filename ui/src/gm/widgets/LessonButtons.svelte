<!-- Turns a lesson's pages, by button or arrow key, and ends it. -->
<script lang="ts">
  import type { OpenLesson } from '$ui/games/lessons';
  import { endLesson, showLesson } from '$ui/gm/commands/lessons';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  const { lesson }: { lesson: OpenLesson } = $props();
  const desk = useDesk();

  const { game, page, last } = $derived(lesson);
  const back = () => page > 0 && showLesson(desk, game.kind, page - 1);
  const next = () => (last ? endLesson(desk) : showLesson(desk, game.kind, page + 1));
  bindKey(KEYS.turnLesson, ({ index }) => (index === 0 ? back() : next()));
</script>

<div class="row" role="group" aria-label="The lesson’s pages">
  <button class="small" aria-disabled={page === 0} onclick={back}>
    <kbd data-key={keyHint(KEYS.turnLesson, 0)}></kbd>Back
  </button>
  <button class="small next" onclick={next}>
    {last ? 'Finish' : 'Next page'}<kbd data-key={keyHint(KEYS.turnLesson, 1)}></kbd>
  </button>
  <button class="quiet small" onclick={() => endLesson(desk)}>Stop teaching</button>
</div>

<style>
  div {
    flex: none;
  }
  .next {
    min-width: 6.6rem;
    border-color: var(--teal);
  }
</style>
