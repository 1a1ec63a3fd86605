<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Overview from './Overview.svelte';
  import Previously from './Previously.svelte';
  import RunningScene from './scene/RunningScene.svelte';
  import { untrack } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { runningScene } from '$ui/gm/state/clockLists';

  const { view }: { view: GmView } = $props();
  const { router } = useCampaign();

  const scene = $derived(runningScene(view));

  // Once a scene is started or ended, the evening is under way.
  const first = untrack(() => scene?.id);
  $effect(() => {
    if (scene?.id !== first) router.justOpened = false;
  });
</script>

{#if !scene}<h1 class="unseen">Dashboard</h1>{/if}
{#if router.justOpened}<Previously dismiss={() => (router.justOpened = false)} />{/if}
{#if scene}
  {#key scene.id}<RunningScene {view} {scene} />{/key}
{:else}
  <Overview {view} />
{/if}
