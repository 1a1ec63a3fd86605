<!-- Centres running text. Text that is too tall flows into columns and pages, and is not shrunk. -->
<script lang="ts">
  import PageNumber from './PageNumber.svelte';
  import { onMount, type Snippet } from 'svelte';
  import { usePager } from './pager.svelte';
  import { wholeWords } from './wholeWords';

  interface Props {
    /** It is told whether it is being paged, and so must flow like text. */
    children: Snippet<[boolean]>;
    paper?: boolean;
    /** Each page is one column, however wide it is. */
    broad?: boolean;
  }
  const { children, paper = false, broad = false }: Props = $props();

  let width = $state(0);
  let room = $state(0);
  let paged = $derived((void [width, room], false));
  let pages = $state(1);
  const pager = usePager();
  const page = pager.join(() => (paged ? pages : 1));
  onMount(() => pager.show(0));

  function measure(needed: number): void {
    if (needed > room && room > 0) paged = true;
  }

  /** Counts the pages, and again when the words are fitted and pictures and fonts have loaded. */
  function count(flow: HTMLElement): () => void {
    const recount = (): number => (pages = Math.ceil((flow.scrollWidth - 2) / flow.clientWidth));
    recount();
    void document.fonts.ready.then(recount);
    const fitting = new MutationObserver(recount);
    fitting.observe(flow, { attributeFilter: ['style', 'data-broken'], subtree: true });
    flow.addEventListener('load', recount, true);
    return () => {
      fitting.disconnect();
      flow.removeEventListener('load', recount, true);
    };
  }
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={room}>
  {#if paged}
    <div class={['sheet', { paper }]}>
      <div
        class={['flow', { broad }]}
        style:transform="translateX({-100 * page()}%)"
        {@attach count}
      >
        <div {@attach wholeWords}>{@render children(true)}</div>
      </div>
    </div>
    <PageNumber page={page()} {pages} />
  {:else}
    {#key room}<div bind:clientHeight={null, measure} {@attach wholeWords}>
        {@render children(false)}
      </div>{/key}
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
  .flow > div {
    padding-inline: 1.3em;
  }
</style>
