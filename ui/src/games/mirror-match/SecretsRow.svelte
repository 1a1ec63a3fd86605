<!-- The SECRETs as face-down cards, which burn when the game is over. -->
<script lang="ts">
  import type { MirrorMatchView } from '$ui/protocol';
  import { secretOf } from './game';

  const { game }: { game: MirrorMatchView } = $props();

  const burnt = $derived(game.phase === 'over');
</script>

<ul class={{ burnt }}>
  {#each game.characters.filter(({ dreamt }) => dreamt) as character (character.player.id)}
    <li>
      <div class="card ash" aria-hidden={!burnt}>
        <p class="eyebrow one-line">{character.player.label}</p>
        <p class="serif muted">Ash</p>
      </div>
      <div class="card card-back" aria-hidden={burnt}>
        <p class="eyebrow clamp">{secretOf(character)}</p>
        <p class="serif">Face down</p>
      </div>
      <span class="flame"></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 0.9em;
  }
  li {
    position: relative;
    flex: 0 1 15em;
    height: 8.5em;
    overflow: hidden;
    border-radius: 0.55em;
  }
  .card,
  .flame {
    position: absolute;
    inset: 0;
    justify-content: center;
    text-align: center;
  }
  .serif {
    font-size: 1.4em;
  }
  .ash {
    border: 0.07em dashed var(--edge);
    background: radial-gradient(ellipse 55% 22% at 50% 100%, var(--empty), transparent);
  }
  .card-back {
    clip-path: polygon(0 0, 100% 0, 100% 150%, 0 125%);
  }
  /* A slanting band of fire that climbs with the card's edge. */
  .flame {
    --tongue: var(--brass), var(--ember) 45%, transparent;
    background:
      radial-gradient(closest-side, var(--tongue)) 0 46% / 23% 30% repeat-x,
      radial-gradient(closest-side, var(--tongue)) 7% 38% / 13% 42% repeat-x,
      radial-gradient(closest-side, var(--tongue)) 19% 48% / 37% 22% repeat-x,
      linear-gradient(transparent 22%, var(--deep) 45%, transparent 60%);
    transform: translateY(87.5%) skewY(9deg);
  }
  .burnt .card-back {
    clip-path: polygon(0 0, 100% 0, 100% -25%, 0 -50%);
    transition: clip-path 0.95s linear;
  }
  .burnt .flame {
    transform: translateY(-87.5%) skewY(9deg);
    transition: transform 0.95s linear;
  }
</style>
