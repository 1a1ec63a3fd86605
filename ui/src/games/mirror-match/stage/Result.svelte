<!-- How a roll came out, in the winner's colour, over the dice that decided it. -->
<script lang="ts">
  import type { CupRollView, MirrorView, SceneView } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';
  import Headline from './Headline.svelte';
  import { caption, GM_DIE, PLAYER_DIE, verdictOf } from './slides';

  interface Props {
    scene: SceneView;
    roll: CupRollView;
    headline: string;
    /** An interlude's dice, whose sizes are known even when a real cup was rolled. */
    mirror?: MirrorView | null;
  }
  const { scene, roll, headline, mirror }: Props = $props();

  const COLOURS = { win: 'var(--player-die)', tie: 'var(--text)', loss: 'var(--text)' };
  const title = $derived(verdictOf(scene, roll.outcome));
</script>

{#snippet side(side: 0 | 1)}
  {const look = $derived(side === 0 ? PLAYER_DIE : GM_DIE)}
  {const die = $derived(side === 0 ? mirror?.die : mirror?.against)}
  {const [best, ...rest] = $derived(roll.dice[side])}
  {const highest = $derived(best?.die ?? die)}
  <div class={['row side', { opposing: side === 1 }]}>
    {#if highest}
      <Die die={highest} face={roll.highest[side]} {...look} size="2.5em" tumble />
    {:else}
      <b class="number">{roll.highest[side]}</b>
    {/if}
    {#if rest.length > 0}
      <div class="row wrap rest" style:--across={rest.length > 2 ? 2 : rest.length}>
        {#each rest as { die, face }, place (place)}
          <Die {die} {face} {...look} size="var(--lesser)" tumble />
        {/each}
      </div>
    {/if}
  </div>
{/snippet}

<Headline
  eyebrow={caption(scene.title) ? `${headline} · ${scene.title}` : headline}
  {title}
  spoken={roll.says}
  size={title.includes(' ') ? 5.8 : 8.4}
  colour={COLOURS[roll.outcome]}
/>
{#key scene.rolls.length}
  <div class="row wrap dice">
    {@render side(0)}
    <span class="muted">{roll.outcome === 'tie' ? 'ties with' : 'against'}</span>
    {@render side(1)}
  </div>
{/key}

<style>
  .dice {
    justify-content: var(--justify, start);
    gap: 0.6em 1.1em;
  }
  .muted {
    font-size: calc(1em + 0.3em * var(--grand));
  }
  .side {
    flex: none;
    gap: 0.2em;
    font-size: calc(1.1em + 1.2em * var(--grand));
  }
  .rest {
    /* A face is as tall as the smallest text on a die of this size. */
    --lesser: max(1.15em, var(--smallest) * 2.2);
    gap: 0.15em;
    width: calc(var(--across) * (var(--lesser) + 0.16em) - 0.14em);
    opacity: 0.7;
  }
  .number {
    display: grid;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border: 0.08em solid var(--player-die);
    border-radius: 50%;
    background: var(--player-die);
    color: var(--ground);
    font-size: 1.35em;
  }
  .opposing .number {
    border-color: var(--text);
    background: var(--ground);
    color: var(--text);
  }
</style>
