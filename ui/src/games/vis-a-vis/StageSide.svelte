<!-- One side's players, with the goals and resources of those in this round. -->
<script lang="ts">
  import type { SideView, VisAVisView } from '$ui/protocol';
  import Resource from './Resource.svelte';

  const { game, side }: { game: VisAVisView; side: SideView } = $props();

  const inRound = (id: string): boolean =>
    id === game.round?.clash.attacker.id || id === game.round?.clash.defender.id;
</script>

<section class="stack tight">
  {#each side.rivals as { player, character, goal, resources } (player.id)}
    {const forward = $derived(side.rivals.length === 1 || inRound(player.id))}
    <h2 class={{ waiting: !forward, spare: !forward && game.round }} dir="auto">
      {character || player.label}
    </h2>
    {#if forward}
      {#if character}<p class="eyebrow spare">{player.label}</p>{/if}
      {#if goal}<p class="goal muted" dir="auto">{goal}</p>{/if}
      {#if game.round}
        <div class="row wrap resources">
          {#each resources as resource (resource.id)}
            <div class={{ spare: resource.spent && !resource.activated }}>
              <Resource {resource} die={game.modules.die} colour={player.colour} />
            </div>
          {/each}
        </div>
      {/if}
    {/if}
  {/each}
</section>

<style>
  section {
    gap: calc(0.35em * var(--grand));
    text-align: center;
  }
  .row {
    justify-content: center;
  }
  h2 {
    font-size: calc(1.1em + 0.9em * var(--grand));
  }
  .waiting {
    color: var(--muted);
    font-size: calc(1em + 0.2em * var(--grand));
  }
  .goal {
    font-size: calc(1em + 0.15em * var(--grand));
    line-height: 1.25;
  }
  .resources {
    --chip: 0.08em calc(0.25em + 0.25em * var(--grand));
    gap: calc(0.15em + 0.2em * var(--grand));
    line-height: 1.2;
    margin: 0.3em 0;
  }
  /* In a crowd, the resources run on like a sentence. */
  :global([data-crowded]) .resources {
    display: block;
  }
  :global([data-crowded]) .resources > div {
    display: inline;
  }
  :global([data-crowded]) .resources > div::before {
    content: ' •\a0';
    color: var(--muted);
  }
  :global([data-crowded]) h2 {
    font-size: 1.1em;
  }
</style>
