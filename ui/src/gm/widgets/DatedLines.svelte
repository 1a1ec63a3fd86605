<script lang="ts">
  import type { DatedLine } from '$ui/protocol';
  import JournalLine from './JournalLine.svelte';
  import { untrack } from 'svelte';
  import type { Target } from '$ui/gm/state/router.svelte';
  import { hasWords } from '$ui/lib/text/folding';

  interface Props {
    lines: DatedLine[];
    when: (at: number) => string;
    /** Resolves once `lines` is up to date. */
    refresh: () => Promise<void>;
    /** The search result to open at. It is read once. */
    target?: Target | null;
  }
  const { lines, when, refresh, target }: Props = $props();

  const PAGE = 100;
  const { hit, first } = untrack(() => {
    const snippet = target?.snippet?.replaceAll('…', ' ');
    const place = snippet ? lines.findLastIndex(({ text }) => hasWords(text, snippet)) : -1;
    return { hit: lines[place]?.line, first: place < 0 ? 0 : lines.length - place };
  });
  let count = $state(Math.max(PAGE, first));
  const shown = $derived(lines.slice(-count).toReversed());
</script>

<ol>
  {#each shown as entry (entry.line)}<JournalLine
      {entry}
      time={when(entry.at)}
      {refresh}
      found={entry.line === hit ? target?.words : undefined}
    />{/each}
</ol>
{#if lines.length > count}<button onclick={() => (count += PAGE)}>Earlier lines</button>{/if}
