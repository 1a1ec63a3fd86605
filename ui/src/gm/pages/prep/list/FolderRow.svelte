<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import { flushSync } from 'svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { draggable } from '$ui/lib/browser/drag';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { dropInto, droppedInto, parentOf, pathIn, type Folder } from './tree';

  interface Props {
    folder: Folder;
    depth: number;
    open: boolean;
    unfold: (path: string, open: boolean) => unknown;
    add: (title: string) => Promise<boolean>;
  }
  const { folder, depth, open, unfold, add }: Props = $props();
  const desk = useDesk();

  // A row is for one path. Its field can still save after the row has gone.
  // svelte-ignore state_referenced_locally
  const { path, name } = folder;
  let doing = $state<'adding' | 'renaming' | null>(null);
  let row: HTMLElement | null;

  function begin(what: typeof doing): void {
    doing = what;
    flushSync();
    const field = row?.querySelector('input');
    if (field) takeFocus(field);
  }

  /** A field that holds unsaved text stays, with its reason. */
  function onfocusout(): void {
    // The button that was pressed loses the focus just before the field takes it.
    setTimeout(() => {
      if (!row || row.contains(document.activeElement)) return;
      const text = row.querySelector('input')?.value.trim();
      if (text === (doing === 'renaming' ? path : '')) doing = null;
    });
  }

  async function rename(to: string): Promise<boolean> {
    if (to.trim() === path) return true;
    unfold(to.trim(), open);
    return desk.act({ type: 'rename_folder', from: path, to });
  }

  function move(target: string): void {
    const parent = droppedInto(target);
    if (parent === null || parent === parentOf(path) || `${parent}/`.startsWith(`${path}/`)) return;
    void rename(pathIn(parent, name));
  }
</script>

<li style:--depth={depth} data-secret data-drop={dropInto(path)} bind:this={row} {onfocusout}>
  {#if doing === 'renaming'}
    <Field whole required label="The folder’s name" value={path} commit={rename} />
  {:else}
    <div class="row">
      <button
        class="entry"
        aria-expanded={open}
        onclick={() => unfold(path, !open)}
        {@attach draggable(move, 'li')}
      >
        <ChevronRight size={14} />
        <bdi class="grow clamp">{name}</bdi>
        <span class="hint">{folder.count}</span>
      </button>
      <span class="row tools">
        <button
          class="quiet icon"
          aria-label="Add a note to {name}"
          title="A new note here"
          onclick={() => begin('adding')}
        >
          <Plus size={14} />
        </button>
        <button
          class="quiet icon"
          aria-label="Rename {name}"
          title="Rename"
          onclick={() => begin('renaming')}
        >
          <Pencil size={14} />
        </button>
      </span>
    </div>
    {#if doing === 'adding'}
      <AddLine label="New note in {name}" placeholder="A new note" scope={path} {add} />
    {/if}
  {/if}
</li>

<style>
  .row {
    gap: 0;
  }
  li > .row {
    position: relative;
  }
  li .entry {
    gap: 0.2em;
    padding-inline-start: 0.1rem;
    font-weight: 600;
  }
  .hint {
    font-weight: 400;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  /* The tools take the place of the count while the row is pointed at. */
  .tools {
    position: absolute;
    inset-inline-end: 0;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .tools button {
    width: 1.6rem;
  }
  li:not(:hover) .tools:not(:focus-within) {
    opacity: 0;
  }
</style>
