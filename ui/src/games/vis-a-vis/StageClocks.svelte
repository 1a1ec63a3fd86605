<!-- The clocks that one side fills, under what that side is doing. -->
<script lang="ts">
  import type { SideView, VisAVisView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import { useUpright } from '$ui/lib/contexts/upright';
  import { countText } from '$ui/lib/text/clocks';
  import { roleOf } from './roles';

  const { game, side }: { game: VisAVisView; side: SideView } = $props();
  const upright = useUpright();

  const [only, ...others] = $derived(side.clocks);
  const opponents = $derived(game.sides[1].rivals);
</script>

<div class="stack tight">
  <p class="eyebrow">{roleOf(side, game)}&nbsp;</p>
  {#if only && others.length === 0}
    <div class="only">
      <Clock clock={only} size="var(--dial)" terse={upright() || only.segments > 9} />
    </div>
    <!-- Upright, the side's names are far below its clock. -->
    {#if upright() && side.rivals.length === 1}
      <p class="serif" dir="auto">{side.rivals[0]?.player.label}</p>
    {/if}
  {:else}
    <ul>
      {#each side.clocks as clock, place (clock.id)}
        <li class="row">
          <Clock {clock} size="calc(1.2em + 1em * var(--grand))" figures={false} />
          <p dir="auto">
            <b>{countText(clock)}</b> <span class="muted spare">against</span>
            {opponents[place]?.player.label}
          </p>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  div {
    text-align: center;
  }
  .only {
    --dial: clamp(6.5em, 15cqw, 10.5em);
    margin: auto;
  }
  :global([data-upright]) .only {
    --dial: calc(4.2em + 0.8em * var(--grand));
  }
  ul {
    display: grid;
    justify-content: center;
    gap: 0.2em;
    line-height: 1.15;
    text-align: start;
  }
  b {
    font: 600 calc(1em + 0.5em * var(--grand)) var(--serif);
  }
</style>
