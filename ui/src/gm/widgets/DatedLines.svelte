<script lang="ts">
  import type { DatedLine } from '$ui/protocol';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { lines, when }: { lines: DatedLine[]; when: (at: number) => string } = $props();
  const desk = useDesk();

  const PAGE = 200;
  let count = $state(PAGE);
  const shown = $derived(lines.slice(-count).toReversed());
</script>

<ol>
  {#each shown as { at, text, own, public: known }, place (place)}
    <li class="row" data-secret={!known || null}>
      <time class="hint">{when(at)}</time>
      <bdi class={['grow', { serif: own }]}>{text}</bdi>
      {#if !known}<span class="private">GM only</span>{/if}
      {#if own}
        <RemoveButton name={text} remove={() => desk.act({ type: 'remove_line', id: own })} />
      {/if}
    </li>
  {/each}
</ol>
{#if lines.length > count}<button onclick={() => (count += PAGE)}>Earlier lines</button>{/if}

<style>
  li {
    gap: 0.8rem;
    min-height: 2rem;
    padding-block: 0.1rem;
    border-top: 1px solid var(--line);
  }
  time {
    flex: none;
  }
</style>
