<!-- A game's rules and our rulings, to be read on a screen. -->
<script lang="ts">
  import type { Game } from './game';

  const { game }: { game: Pick<Game, 'author' | 'summary'> } = $props();
</script>

<div class="rules">
  {#each Object.entries(game.summary) as [heading, points] (heading)}
    <section>
      <h3>{heading}</h3>
      <ul>
        {#each points as point (point)}<li>{point}</li>{/each}
      </ul>
    </section>
  {/each}
</div>
<p class="hint">A game by {game.author}, summed up in Obverse’s words.</p>

<style>
  .rules {
    columns: 20em;
    column-gap: 2em;
  }
  section {
    padding-bottom: 0.9em;
    break-inside: avoid;
  }
  h3 {
    color: var(--teal);
    font-size: 1.1em;
  }
  ul {
    padding-left: 1.1em;
    list-style: disc;
  }
  li {
    padding-top: 0.3em;
  }
  li::marker {
    color: var(--muted);
  }
</style>
