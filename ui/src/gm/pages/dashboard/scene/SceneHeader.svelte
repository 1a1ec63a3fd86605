<script lang="ts">
  import type { GmView, PreparedScene } from '$ui/protocol';
  import { nextScene, startShows } from '$ui/gm/commands/scenes';
  import { isShowing } from '$ui/gm/commands/showings';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { view, scene }: { view: GmView; scene: PreparedScene } = $props();
  const desk = useDesk();
  const { router } = useCampaign();

  const next = $derived(nextScene(view));
  const what = $derived({ type: 'scene', id: scene.id } as const);
</script>

<header class="row">
  <div class="grow">
    <div class="row wrap tools">
      <p class="eyebrow">Scene {view.scenes.indexOf(scene) + 1} of {view.scenes.length}</p>
      <button
        class="quiet small"
        aria-label="Edit the scene"
        onclick={() => router.go({ page: 'prep', open: { kind: 'scene', id: scene.id } })}
      >
        Edit
      </button>
      <button class="quiet small" onclick={() => desk.act({ type: 'end_scene' })}>
        End the scene
      </button>
      {#if !isShowing(view, what)}
        <button class="quiet small" onclick={() => desk.act({ type: 'show', what })}>
          Project the scene
        </button>
      {/if}
    </div>
    <h1 dir="auto" class={{ long: scene.title.length > 32 }}>{scene.title}</h1>
  </div>
  {#if next}
    <!-- It is not on Enter, since a stray Enter would show the table the next scene. -->
    <div class="next" data-secret>
      <button class="main" onclick={() => desk.act({ type: 'start_scene', id: next.id })}>
        <span>Next: <bdi>{next.title}</bdi></span>
      </button>
      <p class="hint">{startShows(next)}</p>
    </div>
  {/if}
</header>

<style>
  header {
    flex: none;
    gap: 1rem;
  }
  .tools {
    gap: 0;
  }
  .eyebrow {
    margin-inline-end: 0.4rem;
  }
  .tools button {
    min-height: 1.5rem;
    padding: 0 0.4rem;
  }
  h1 {
    font-size: clamp(1.3rem, 3.6vh, 1.7rem);
  }
  .long {
    font-size: 1.25rem;
  }
  .next {
    max-width: 42%;
    text-align: end;
  }
  .main {
    line-height: 1.2;
  }
  .hint {
    font-size: 0.75rem;
  }
</style>
