<script lang="ts">
  import type { DatedLine } from '$ui/protocol';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Field from '$ui/components/controls/Field.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Marked from '$ui/components/text/Marked.svelte';
  import { flushSync } from 'svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  interface Props {
    entry: DatedLine;
    time: string;
    /** Resolves once `entry` is up to date. */
    refresh: () => Promise<void>;
    /** The words by which a search found this line. */
    found?: string;
  }
  const { entry, time, refresh, found }: Props = $props();
  const desk = useDesk();

  const { line, text, own, fixed, public: known } = $derived(entry);
  let editing = $state(false);
  let row: HTMLElement;

  const isFound = $derived(!!found);
  $effect(() => {
    if (isFound) row.scrollIntoView({ block: 'center' });
  });

  function edit(): void {
    editing = true;
    flushSync();
    row.querySelector('textarea')?.focus();
  }

  async function commit(text: string): Promise<boolean> {
    const saved = await desk.act({ type: 'edit_journal_line', line, text });
    if (saved) await refresh();
    if (saved) editing = false;
    return saved;
  }
</script>

<li class="row" data-secret={!known || null} bind:this={row}>
  <time class="hint">{time}</time>
  {#if editing}
    <Field whole required rows={2} label="The line’s text" value={text} {commit} />
  {:else}
    <bdi class={['grow', { serif: own }]}><Marked {text} typed={found ?? ''} /></bdi>
  {/if}
  {#if !known}<span class="private">For you alone</span>{/if}
  {#if editing}
    <button class="small" onclick={() => (editing = false)}>Done</button>
  {:else if !fixed}
    <span class="row tools">
      <button class="quiet icon" aria-label="Edit {text}" title="Edit" onclick={edit}>
        <Pencil size={14} />
      </button>
      <RemoveButton name={text} remove={() => desk.act({ type: 'remove_journal_line', line })} />
    </span>
  {/if}
</li>

<style>
  li {
    gap: 0.8rem;
    min-height: 2.2rem;
    padding-block: 0.1rem;
    border-top: 1px solid var(--line);
  }
  time,
  .tools {
    flex: none;
  }
  .tools {
    gap: 0;
  }
  li:not(:hover, :focus-within) .tools {
    opacity: 0.45;
  }
</style>
