<!-- The notes in their folders. -->
<script lang="ts">
  import type { Id, NoteView } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import FolderRow from './FolderRow.svelte';
  import { tick, untrack } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { draggable } from '$ui/lib/browser/drag';
  import { ProgressiveList } from '$ui/lib/browser/progressiveList.svelte';
  import { newId } from '$ui/lib/ids';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { dropInto, droppedInto, pathsTo, rowsOf, treeOf } from './tree';

  const props: { notes: NoteView[]; open?: NoteView } = $props();
  const desk = useDesk();
  const { notebook, router } = useCampaign();

  /** Up to this many notes fit on a screen or two, so their folders start unfolded. */
  const FEW = 25;
  const notes = $derived(props.notes);
  const [openId, openFolder] = $derived([props.open?.id, props.open?.folder]);

  const query = new LiveQuery(() => ({ type: 'note_tags' }));
  const tags = $derived(query.answer?.tags ?? []);
  const tag = $derived(tags.find(({ name }) => name.toLowerCase() === notebook.tag.toLowerCase()));
  const listed = $derived.by(() => {
    const tagged = tag && new Set(tag.notes);
    return tagged ? notes.filter(({ id }) => tagged.has(id)) : notes;
  });
  const tree = $derived(treeOf(listed));

  /** Each filter has folds of its own, so that none of its notes starts out of sight. */
  const foldKey = (path: string): string => `${tag?.name ?? ''}#${path}`;
  const isOpen = (path: string): boolean =>
    notebook.unfolded.get(foldKey(path)) ?? (!!tag || notes.length <= FEW);
  const unfold = (path: string, open = true): unknown => notebook.unfolded.set(foldKey(path), open);
  const rows = $derived(rowsOf(tree, isOpen));
  const list = new ProgressiveList(() => rows.length, 40);

  $effect(() => {
    const paths = openId ? pathsTo(openFolder) : [];
    untrack(() => paths.forEach((path) => unfold(path)));
  });

  async function add(title: string, folder = ''): Promise<boolean> {
    const id = newId();
    if (!(await desk.act({ type: 'add_note_in', id, title, folder }))) return false;
    notebook.tag = '';
    router.goToNote(id);
    return true;
  }

  function move(id: Id, target: string): void {
    const folder = droppedInto(target);
    if (folder !== null && folder !== (notes.find((note) => note.id === id)?.folder ?? ''))
      void desk.act({ type: 'move_note', id, folder });
  }

  function step(by: number, event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const entries = [...event.currentTarget.querySelectorAll<HTMLElement>('.entry')];
    const place = entries.indexOf(event.target as HTMLElement);
    if (place < 0) return;
    event.preventDefault();
    entries[place + by]?.focus();
  }

  function keepInView(row: HTMLElement): void {
    void tick().then(() => row.scrollIntoView({ block: 'nearest' }));
  }
</script>

<section class="stack tight" aria-label="Notes" data-drop={dropInto()}>
  <h2 class="eyebrow">Notes</h2>
  <AddLine label="New note" placeholder="A new note" add={(title) => add(title)} />
  {#if tags.length > 0}
    <div class="stack" data-secret={!!tag || null}>
      <Select
        label="Notes with the tag"
        options={[
          ['', 'Any tag'],
          ...tags.map(({ name, notes }) => [name, `#${name} · ${notes.length}`] as const),
        ]}
        value={tag?.name ?? ''}
        choose={(name) => (notebook.tag = name)}
      />
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are those of its buttons) -->
  <ul
    onkeydown={widgetKeys(
      [WIDGET_KEYS.up, (event) => step(-1, event)],
      [WIDGET_KEYS.down, (event) => step(1, event)],
    )}
  >
    {#each rows.slice(0, list.count) as row (row.key)}
      {#if 'folder' in row}
        {const { path } = $derived(row.folder)}
        <FolderRow
          folder={row.folder}
          depth={row.depth}
          open={isOpen(path)}
          {unfold}
          add={(title) => add(title, path)}
        />
      {:else}
        {const { id, title, shared, sent_to, folder } = $derived(row.note)}
        {const current = $derived(id === openId)}
        <li
          class="row"
          style:--depth={row.depth}
          data-secret={!shared || null}
          data-drop={folder && dropInto(folder)}
        >
          <button
            class="entry"
            aria-current={current}
            onclick={() => router.goToNote(id)}
            {@attach draggable((target) => move(id, target), 'li')}
            {@attach current && keepInView}
          >
            <bdi class="grow clamp">{title}</bdi>
            {#if shared || sent_to}<span class="hint">{shared ? 'shared' : 'sent'}</span>{/if}
          </button>
        </li>
      {/if}
    {/each}
  </ul>
</section>

<style>
  section :global(select) {
    min-height: 1.9rem;
    padding-block: 0;
    font-size: 0.875rem;
  }
  ul :global(li) {
    padding-inline-start: calc(min(var(--depth), 5) * 0.7rem);
  }
  /* Dragging would otherwise keep a finger from scrolling the list. */
  ul :global(.entry) {
    touch-action: pan-y !important;
  }
</style>
