<script lang="ts">
  import type { Game } from '$ui/games/kit/game';

  const { name, author, summary }: Pick<Game, 'name' | 'author' | 'summary'> = $props();
</script>

<div class="stack rules">
  <header>
    <h1>{name}</h1>
    <p class="muted">
      A game by {author}, summed up in Obverse’s words and with its rulings.
    </p>
  </header>
  {#each Object.entries(summary) as [heading, points] (heading)}
    <div>
      <h2>{heading}</h2>
      <ul>
        {#each points as point (point)}<li>{point}</li>{/each}
      </ul>
    </div>
  {/each}
</div>

<style>
  .rules {
    font-size: 11pt;
  }
  .rules ul {
    padding-left: 1.2em;
    list-style: disc;
  }
</style>
