<!-- The display: one slide for each part of the story, over the row of characters. -->
<script lang="ts">
  import Cast from './stage/Cast.svelte';
  import DreamSlide from './stage/DreamSlide.svelte';
  import EndingSlide from './stage/EndingSlide.svelte';
  import InterludeSlide from './stage/InterludeSlide.svelte';
  import JudgingSlide from './stage/JudgingSlide.svelte';
  import SceneSlide from './stage/SceneSlide.svelte';
  import SecretsSlide from './stage/SecretsSlide.svelte';
  import VoteSlide from './stage/VoteSlide.svelte';
  import type { StageProps } from '$ui/games/kit/game';
  import { useUpright } from '$ui/lib/contexts/upright';
  import { castOf, characterOf, sceneOf } from './game';
  import { dieColourOf, toneOf } from './stage/slides';

  const { game, summary }: StageProps<'mirror_match'> = $props();
  const upright = useUpright();

  const { headline } = $derived(summary);
  const cast = $derived(castOf(game));
  const character = $derived(characterOf(game, game.active));
  const scene = $derived(character && game.act && sceneOf(character, game.act));
</script>

<div
  class="story"
  style:--tone="var(--{toneOf(game)})"
  style:--player-die="var(--{dieColourOf(game)})"
  style:--own="var(--{character?.player.colour ?? 'text'})"
>
  <div class="tint"></div>
  {#key `${game.phase === 'over' ? 'burning' : game.phase} ${game.active}`}
    <div class="slide">
      {#if !character}
        <SecretsSlide {game} {cast} {headline} />
      {:else if game.vote}
        <VoteSlide {character} vote={game.vote} {headline} />
      {:else if !scene}
        <DreamSlide {character} {headline} />
      {:else if scene.act === 'interlude'}
        <InterludeSlide {character} {scene} {headline} />
      {:else if scene.act === 'ending'}
        <EndingSlide {character} {scene} {headline} />
      {:else if game.cup?.called}
        <JudgingSlide {character} {scene} {headline} cup={game.cup} settings={game.settings} />
      {:else}
        <SceneSlide {character} {scene} {headline} />
      {/if}
    </div>
  {/key}
  {#if character && !upright()}<Cast {cast} active={game.active} />{/if}
</div>

<style>
  .story {
    display: flex;
    flex-direction: column;
    gap: 1.3em;
    height: 100%;
  }
  /* It reaches past the display's margin, which cuts it off. */
  .tint {
    position: absolute;
    z-index: -1;
    inset: -15%;
    background: radial-gradient(ellipse 75% 85% at 25% 50%, currentColor, transparent);
    color: var(--tone);
    opacity: var(--tint);
    transition: color 0.6s;
  }
  .slide {
    flex: 1;
    min-height: 0;
    container-type: size;
    animation: arrive 0.4s ease-out;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
