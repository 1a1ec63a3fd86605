<!-- On the dashboard: the next scene to start. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { nextScene, startShows } from '$ui/gm/commands/scenes';

  const { view }: { view: GmView } = $props();
  const desk = useDesk();
  const { router } = useCampaign();

  const next = $derived(nextScene(view));
</script>

{#if next}
  <section class="panel row" aria-label="Scenes">
    <span class="eyebrow">Next scene</span>
    <button
      data-secret
      class="quiet serif"
      onclick={() => router.go({ page: 'prep', open: { kind: 'scene', id: next.id } })}
    >
      <bdi>{next.title}</bdi>
    </button>
    <span class="grow hint">{startShows(next)}</span>
    <button class="small" onclick={() => desk.act({ type: 'start_scene', id: next.id })}>
      Start the scene
    </button>
  </section>
{/if}

<style>
  .panel {
    padding-block: 0.4rem;
  }
  .eyebrow {
    flex: none;
  }
  button.serif {
    flex: 0 1 auto;
    color: var(--text);
    font-family: var(--serif);
    font-weight: 600;
    text-align: start;
  }
  .hint {
    flex-basis: 9rem;
    text-align: end;
    line-height: 1.15;
  }
</style>
