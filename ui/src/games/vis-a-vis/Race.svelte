<!-- The two sides and their clocks, above the round. -->
<script lang="ts">
  import type { VisAVisView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import { nameOf, roleOf } from './roles';

  const { game }: { game: VisAVisView } = $props();
  const several = $derived(game.sides[0].clocks.length > 1);
</script>

<div class={['race', { several }]}>
  {#each game.sides as side, place (place)}
    <section class={['row', { right: place === 1 }]}>
      <div class="row wrap clocks">
        {#each side.clocks as clock (clock.id)}
          <figure>
            <Clock
              {clock}
              size={side.clocks.length > 1
                ? '4.6rem'
                : 'clamp(3.8rem, min(28vh - 7rem, 12vw), 8rem)'}
            />
            {#if side.clocks.length > 1}<figcaption class="hint one-line" title={clock.name}>
                {game.sides[1].rivals[side.clocks.indexOf(clock)]?.player.label}
              </figcaption>{/if}
          </figure>
        {/each}
      </div>
      <div class="grow who">
        <p class="eyebrow">{roleOf(side, game)}</p>
        <h2 class="clamp">{side.rivals.map(nameOf).join(', ')}</h2>
        <p class="muted clamp">
          {side.rivals
            .map(({ goal }) => goal)
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
    </section>
  {/each}
</div>

<style>
  .race {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1.5rem;
  }
  .several {
    grid-template-columns: 5fr 4fr;
  }
  section {
    gap: 1rem;
  }
  .right {
    flex-direction: row-reverse;
    text-align: end;
  }
  .clocks {
    flex: none;
    max-width: 100%;
  }
  .several section:not(.right) {
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
  }
  .several .who {
    min-width: 6rem;
  }
  figure {
    display: grid;
    justify-items: center;
  }
  figcaption {
    max-width: 8rem;
    text-align: center;
  }
  h2 {
    --lines: 3;
    font-size: 1.45rem;
  }
  @media (width < 30rem) {
    .race,
    section {
      gap: 0.5rem;
    }
    /* A long name goes under its clock. */
    section {
      flex-wrap: wrap;
      align-content: start;
    }
    .race .who {
      min-width: min-content;
    }
    .several {
      grid-template-columns: 100%;
    }
    h2 {
      font-size: 1.1rem;
    }
    .who .muted {
      font-size: 0.8rem;
      line-height: 1.2;
    }
  }
</style>
