<!-- The clocks beside a page. The running scene's come first. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import ClockList from '$ui/gm/clocks/ClockList.svelte';
  import NewClock from '$ui/gm/clocks/NewClock.svelte';
  import SceneClocks from './SceneClocks.svelte';
  import { inPlay, partsOf, runningScene } from '$ui/gm/state/clockLists';

  /** `roomy` is true beside the running scene, where the rail is wider. */
  const { view, roomy }: { view: GmView; roomy: boolean } = $props();

  const scene = $derived(runningScene(view));
  const all = $derived(inPlay(view));
  const own = $derived(partsOf(scene, 'clock', all));
  const others = $derived(all.filter((clock) => !own.includes(clock)));
</script>

<section class={['stack tight', { roomy }]} aria-label="Clocks">
  <div class="stack tight lists">
    {#if own.length > 0}
      <h2 class="eyebrow">In this scene</h2>
      {#if roomy}<SceneClocks {view} clocks={own} />{:else}<ClockList
          clocks={own}
          narrow
          flat
        />{/if}
    {/if}
    {#if own.length === 0 || others.some(({ group }) => !group)}
      <h2 class="eyebrow">{own.length > 0 ? 'Other clocks' : 'Clocks'}</h2>
    {/if}
    <ClockList clocks={others} narrow />
    {#if all.length === 0}<p class="hint">None yet. Type one below.</p>{/if}
  </div>
  <NewClock narrow scene={roomy ? scene : undefined} />
</section>

<style>
  section {
    flex: 1 1 auto;
    min-height: 0;
  }
  .roomy {
    flex: 1 1 0;
    min-height: 13rem;
  }
  /* A scrollbar that floats over the content has the padding to lie on. */
  .lists {
    flex: 1 1 auto;
    position: relative;
    margin-inline: -0.25rem -0.9rem;
    padding-right: 0.65rem;
    overflow: hidden auto;
  }
  h2,
  p {
    padding-inline: 0.25rem;
  }
</style>
