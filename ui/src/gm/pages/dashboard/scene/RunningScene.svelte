<!-- The dashboard while a scene runs. The rail beside it has the clocks and the last roll. -->
<script lang="ts">
  import type { GmView, PreparedScene } from '$ui/protocol';
  import JournalJot from './JournalJot.svelte';
  import SceneHeader from './SceneHeader.svelte';
  import SceneParts from './SceneParts.svelte';
  import { gameOf } from '$ui/games';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';

  const { view, scene }: { view: GmView; scene: PreparedScene } = $props();
  const { router } = useCampaign();

  const game = $derived(
    view.games.find(({ id, status }) => id === view.playing && status !== 'finished'),
  );
</script>

<div class="stack scene">
  <SceneHeader {view} {scene} />
  <SceneParts {view} {scene} />
  {#if game}
    <div class="row hint">
      <p class="grow one-line">
        <b>{gameOf(game.kind).name}:</b>
        <bdi>{game.title}</bdi> · {game.headline}
      </p>
      <button class="quiet small" onclick={() => router.goToGame(game)}>Continue</button>
    </div>
  {/if}
  <JournalJot />
</div>

<style>
  .scene {
    flex: 1;
    gap: 0.5rem;
    min-height: 21rem;
  }
  .row {
    margin-block: -0.3rem;
  }
</style>
