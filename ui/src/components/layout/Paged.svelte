<!-- Centres its content. Content that is too tall is split into pages, not shrunk. -->
<script lang="ts">
  import PageNumber from './PageNumber.svelte';
  import type { Snippet } from 'svelte';
  import { Pager } from './pager.svelte';

  interface Props {
    /** It is told whether it is being paged, and so must flow like text. */
    children: Snippet<[boolean]>;
    paper?: boolean;
    /** Each page is one column, however wide it is. */
    broad?: boolean;
  }
  const { children, paper = false, broad = false }: Props = $props();

  const SECONDS = 20;
  let width = $state(0);
  let room = $state(0);
  let paged = $derived((void [width, room], false));
  let pages = $state(1);
  const pager = new Pager(() => (paged ? pages : 1), SECONDS);

  function measure(needed: number): void {
    if (needed > room && room > 0) paged = true;
  }

  /** Counts the pages, and again when pictures and fonts have loaded. */
  function count(flow: HTMLElement): () => void {
    const recount = (): number => (pages = Math.ceil((flow.scrollWidth - 2) / flow.clientWidth));
    recount();
    void document.fonts.ready.then(recount);
    flow.addEventListener('load', recount, true);
    return () => flow.removeEventListener('load', recount, true);
  }
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={room}>
  {#if paged}
    <div class={['sheet', { paper }]}>
      <div class={['flow', { broad }]} style:translate="{-100 * pager.page}%" {@attach count}>
        {@render children(true)}
      </div>
    </div>
    <PageNumber page={pager.page} {pages} />
  {:else}
    {#key room}<div bind:clientHeight={null, measure}>{@render children(false)}</div>{/key}
  {/if}
</div>

<style>
  .room {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
    align-items: center;
    height: 100%;
  }
  .sheet {
    height: 100%;
    padding: 1em 0;
    overflow: hidden;
    border-radius: 0.55em;
  }
  .flow {
    height: 100%;
    column-width: 22em;
    column-gap: 0;
    column-fill: auto;
  }
  .broad {
    column-width: 100vw;
  }
  .flow > :global(*) {
    padding-inline: 1.3em;
  }
</style>
