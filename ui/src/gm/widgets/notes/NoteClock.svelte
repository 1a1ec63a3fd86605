<!-- A live clock, counter or track in a line of text. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import Tracker from '$ui/components/clocks/Tracker.svelte';
  import { useClockActions } from '$ui/gm/commands/clocks';
  import { archived, inPlay } from '$ui/gm/state/clockLists';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { isTracker, progressText, type AnyClock } from '$ui/lib/text/clocks';
  import { hasWords } from '$ui/lib/text/folding';

  /** `line` is the text before it. The name is left out if that says it already. */
  const { id, line }: { id: Id; line: string } = $props();
  const desk = useDesk();
  const { tickClock } = useClockActions();

  const among = (list: typeof inPlay): AnyClock | undefined =>
    desk.campaign ? list(desk.campaign).find((clock) => clock.id === id) : undefined;
  const running = $derived(among(inPlay));
  const clock = $derived(running ?? among(archived));
</script>

{#if clock}
  {const state = $derived(running ? clock.visibility : 'archived')}
  <span class="clock" data-secret={state !== 'shown' || null}>
    {#if !isTracker(clock)}
      <span class="dial"><Clock {clock} size="1.35em" figures={false} /></span>
    {:else if clock.boxes}
      <span class="dial boxes"><Tracker tracker={clock} /></span>
    {/if}
    {#if !hasWords(line, clock.name)}<bdi>{clock.name}</bdi>{/if}
    <span class="hint" data-unsearched>
      {progressText(clock)}{state === 'shown' ? '' : ` · ${state}`}
    </span>
    {#if running}<TickButtons name={clock.name} tick={(by) => tickClock(running, by)} />{/if}
  </span>
{/if}

<style>
  .clock {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    max-width: 100%;
    margin-block: 0.1em;
    padding: 0.1em 0.2em;
    border: 1px solid var(--edge);
    border-radius: 0.45em;
    background: var(--deep);
    color: var(--text);
    line-height: 1.2;
    vertical-align: middle;
  }
  /* A clock's colours are chosen for the ground, and not for paper. */
  .dial {
    flex: none;
    padding: 2px;
    border-radius: 50%;
    background: var(--panel);
  }
  .boxes {
    flex: 0 1 auto;
    display: flex;
    padding: 0.35em;
    border-radius: 0.3em;
    font-size: 0.7em;
  }
  .hint {
    flex: none;
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }
  .clock :global(div) {
    gap: 0.15rem;
  }
  .clock :global(button.icon) {
    width: 1.5rem;
    min-height: 1.5rem;
  }
  .clock:not(:hover, :focus-within) :global(button) {
    border-color: transparent;
  }
  :global(.prose span[data-clock][data-live]) {
    padding: 0;
    background: none;
  }
</style>
