<!-- On the dashboard: the scene that is showing, and the next to start. -->
<script lang="ts">
  import type { GmView, PreparedScene } from '$ui/protocol';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { view }: { view: GmView } = $props();
  const desk = useDesk();
  const { router } = useCampaign();

  const { showing, scenes } = $derived(view);
  const now = $derived(scenes.find(({ id }) => showing.type === 'scene' && id === showing.id));
  const next = $derived(scenes.find(({ started }) => !started));
</script>

{#snippet named(when: string, { id, title, started }: PreparedScene)}
  <span class="eyebrow">{when}</span>
  <button
    data-secret={!started || null}
    class="quiet serif"
    onclick={() => router.go({ page: 'prep', open: { kind: 'scene', id } })}
  >
    <bdi class="one-line">{title}</bdi>
  </button>
{/snippet}

{#if now || next}
  <section class="panel row" aria-label="Scenes">
    {#if now}{@render named('Scene', now)}{/if}
    {#if next}
      {@render named(now ? 'Next' : 'Next scene', next)}
      <span class="grow hint">
        Shows its title{next.parts.some(({ reveal }) => reveal !== 'hidden')
          ? ' and public parts'
          : ''}
      </span>
      <button class="small" onclick={() => desk.act({ type: 'start_scene', id: next.id })}>
        Start the scene
      </button>
    {/if}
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
  }
  .hint {
    flex-basis: 9rem;
    text-align: end;
    line-height: 1.15;
  }
</style>
