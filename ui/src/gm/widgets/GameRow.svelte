<script lang="ts">
  import type { GameSummary } from '$ui/protocol';
  import { gameOf } from '$ui/games';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { game, putAway = false }: { game: GameSummary; putAway?: boolean } = $props();
  const desk = useDesk();
  const { router } = useCampaign();
  const id = $derived(game.id);

  async function open(): Promise<void> {
    const to = { kind: game.kind, id };
    if (!putAway || (await desk.act({ type: 'resume_game', id }))) router.goToGame(to);
  }
</script>

<div
  class="panel row"
  role="group"
  aria-label={game.title}
  data-secret={game.status === 'setting_up' || null}
>
  <div class="grow">
    <p class="serif one-line">{game.title}</p>
    <p class="hint one-line">{gameOf(game.kind).name} · {game.headline}</p>
  </div>
  {#if putAway || game.status === 'setting_up'}
    <button class="quiet small" onclick={() => desk.act({ type: 'remove_game', id })}>
      Delete
    </button>
  {:else}
    <button class="quiet small" onclick={() => desk.act({ type: 'put_away_game', id })}>
      Put away
    </button>
  {/if}
  <button class="small" onclick={open}>{putAway ? 'Bring back' : 'Open'}</button>
</div>

<style>
  .panel {
    padding-block: 0.55rem;
  }
</style>
