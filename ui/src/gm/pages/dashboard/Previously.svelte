<!-- A recap of the last evening. It is fetched once, so that the controls below it never move. -->
<script lang="ts">
  import type { Answer } from '$ui/protocol';
  import { gameOf } from '$ui/games';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { progressText } from '$ui/lib/text/clocks';
  import { day } from '$ui/lib/text/time';

  const { dismiss }: { dismiss: () => void } = $props();
  const backend = useBackend();

  let answer = $state.raw<Answer | null>(null);
  backend.lookUp({ type: 'previously' }).then(
    (found) => (answer = found),
    () => dismiss(),
  );
</script>

{#if answer?.type === 'previously' && answer.lines.length > 0}
  {const { games, clocks, next_scene } = $derived(answer.standing)}
  <section class="paper card" aria-label="Previously" data-secret="large">
    <div class="row">
      <h2>Previously</h2>
      <span class="hint grow">{day(answer.lines.at(-1)?.at ?? 0)}</span>
      <button class="quiet small" onclick={dismiss}>Put this away</button>
    </div>
    <ul>
      {#each games as { summary, stakes } (summary.id)}
        <li><b>{gameOf(summary.kind).name}:</b> {summary.headline}. {stakes.join(' ')}</li>
      {/each}
      {#if clocks.length > 0}
        <li>
          <b>Nearly there:</b>
          {clocks.map((clock) => `${clock.name} (${progressText(clock)})`).join('; ')}.
        </li>
      {/if}
      {#if next_scene}<li><b>Next scene:</b> {next_scene}</li>{/if}
    </ul>
    <div class="row muted">
      <b>Last:</b>
      <ol class="grow" aria-label="The last lines">
        {#each answer.lines as { line, text }, place (line)}
          <!-- The newest line is never cut short. -->
          <li class={{ 'one-line': place < answer.lines.length - 1 }} title={text}>
            <bdi>{text}</bdi>
          </li>
        {/each}
      </ol>
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: 0.2rem;
  }
  .row {
    align-items: baseline;
  }
  ul,
  .muted {
    font-size: 0.875rem;
  }
</style>
