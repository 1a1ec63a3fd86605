<!-- One side's players, with the goals and resources of those in this round. -->
<script lang="ts">
  import type { SideView, VisAVisView } from '$ui/protocol';
  import Resource from './Resource.svelte';

  const { game, side }: { game: VisAVisView; side: SideView } = $props();

  /** With more resources than this, spent ones are left out and the rest are cut short. */
  const MAX_RESOURCES = 8;
  const inRound = (id: string): boolean =>
    id === game.round?.clash.attacker.id || id === game.round?.clash.defender.id;
</script>

<section class="stack tight">
  {#each side.rivals as { player, character, goal, resources } (player.id)}
    {const forward = $derived(side.rivals.length === 1 || inRound(player.id))}
    <h2 class={['clamp', { waiting: !forward }]} dir="auto">{character || player.label}</h2>
    {#if forward}
      {#if character}<p class="eyebrow clamp">{player.label}</p>{/if}
      {#if goal}<p class="goal muted clamp" dir="auto">{goal}</p>{/if}
      {#if game.round}
        {const ready = $derived(
          resources.filter(({ spent }) => !spent || resources.length <= MAX_RESOURCES),
        )}
        {const listed = $derived(
          ready.filter(({ activated }, place) => activated || place < MAX_RESOURCES),
        )}
        <div class="row wrap resources">
          {#each listed as resource (resource.id)}<Resource
              {resource}
              die={game.modules.die}
              colour={player.colour}
            />{/each}
          {#if listed.length < ready.length}<span class="muted">
              and {ready.length - listed.length} more
            </span>{/if}
        </div>
      {/if}
    {/if}
  {/each}
</section>

<style>
  section {
    text-align: center;
  }
  .row {
    justify-content: center;
  }
  h2 {
    font-size: 2em;
  }
  .waiting {
    color: var(--muted);
    font-size: 1.2em;
  }
  .goal {
    font-size: 1.15em;
    line-height: 1.25;
  }
  .resources {
    --chip: 0.08em 0.5em;
    gap: 0.35em;
    margin: 0.3em 0;
  }
</style>
