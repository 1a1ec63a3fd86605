<script lang="ts">
  import type { DatedLine } from '$ui/protocol';
  import JournalLine from './JournalLine.svelte';

  interface Props {
    lines: DatedLine[];
    when: (at: number) => string;
    /** Resolves once `lines` is up to date. */
    refresh: () => Promise<void>;
  }
  const { lines, when, refresh }: Props = $props();

  const PAGE = 100;
  let count = $state(PAGE);
  const shown = $derived(lines.slice(-count).toReversed());
</script>

<ol>
  {#each shown as entry (entry.line)}<JournalLine {entry} time={when(entry.at)} {refresh} />{/each}
</ol>
{#if lines.length > count}<button onclick={() => (count += PAGE)}>Earlier lines</button>{/if}
