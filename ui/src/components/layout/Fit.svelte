<!-- Fills its parent, or grows up to its parent's `max-height`, and never cuts its content off.
     Content that is too large shrinks, is marked `data-crowded`, and at last turns through pages.
     No text goes under `--smallest`, so size large type as `calc(1em + 3em * var(--grand))`. -->
<script lang="ts">
  import PageNumber from './PageNumber.svelte';
  import type { Snippet } from 'svelte';
  import { keepFitted } from './keepFitted';
  import type { Span } from './pageBreaks';
  import { usePager } from './pager.svelte';

  const { align = 'center', children }: { align?: 'start' | 'center' | 'end'; children: Snippet } =
    $props();

  const JUSTIFY = { start: 'flex-start', center: 'center', end: 'flex-end' };
  let pages = $state.raw<Span[]>([]);
  const pager = usePager();
  const number = pager.join(() => pages.length);
  const page = $derived(pages[number()]);

  function report(latest: Span[], newWords: boolean): void {
    if (latest.length + pages.length > 0) pages = latest;
    if (newWords && latest.length > 1) pager.show(0);
  }
</script>

<div
  class="room"
  data-fit="box"
  style:justify-content={JUSTIFY[page ? 'start' : align]}
  style:overflow={page && 'hidden'}
  {@attach (room) => keepFitted(room, report)}
>
  <div
    class="content"
    style:transform={page && `translateY(${-page.top}px)`}
    style:clip-path={page && `inset(${page.top}px 0 calc(100% - ${page.bottom}px))`}
  >
    {@render children()}
  </div>
  <PageNumber page={number()} pages={pages.length} inside />
</div>

<style>
  .room {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    max-height: inherit;
  }
  .content {
    --grand: 1;
    flex: none;
  }
</style>
