<script lang="ts">
  import type { SeatView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import Tracker from '$ui/components/clocks/Tracker.svelte';
  import DeckCard from '$ui/components/cards/DeckCard.svelte';
  import ClockLabel from '$ui/components/players/ClockLabel.svelte';
  import { isTracker } from '$ui/lib/text/clocks';
  import { useConnection } from './connection.svelte';

  const { view }: { view: SeatView } = $props();
  const connection = useConnection();

  /** The player's own come first, and then the running scene's. */
  const clocks = $derived.by(() => {
    const all = [...view.clocks, ...(view.trackers ?? [])];
    const own = all.filter(({ owner }) => owner === view.you.id);
    const inScene = all.filter(({ id }) => view.scene_clocks?.includes(id));
    return [...new Set([...own, ...inScene, ...all])];
  });
</script>

<h1>Clocks</h1>
{#if clocks.length === 0}<p class="blank">No clock is running that you know of.</p>{/if}
<ul class="columns">
  {#each clocks as clock (clock.id)}
    <li class="stack tight">
      {#if isTracker(clock)}
        <div class={['face', clock.shape]}><Tracker tracker={clock} /></div>
      {:else}
        <Clock {clock} size="7rem" />
      {/if}
      <div class="label"><ClockLabel {clock} players={view.players} /></div>
      {#if clock.owner === view.you.id && clock.visibility === 'shown'}
        <TickButtons
          name={clock.name}
          tick={(by) => connection.act({ type: 'tick_clock', id: clock.id, by })}
        />
      {/if}
    </li>
  {/each}
</ul>
{#if view.cards.length > 0}<h2>Cards</h2>{/if}
{#each view.cards as card (card.id)}<DeckCard {card} />{/each}

<style>
  ul {
    --column: 8.5rem;
    gap: 1.2rem 0.5rem;
  }
  li {
    align-items: center;
    text-align: center;
  }
  li :global(button.icon) {
    width: 3.6rem;
    min-height: 2.75rem;
  }
  .face {
    display: grid;
    place-content: center;
    max-width: 100%;
    min-height: 7rem;
    font-size: 1.5rem;
  }
  .counter {
    font-size: 3.5rem;
  }
  .label {
    width: 100%;
  }
</style>
