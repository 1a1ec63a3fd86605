<!-- The open note: read, written, or seen as the table would see it. -->
<script lang="ts">
  import type { GmView, NoteEdit, NotePage, NoteView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import FaceDown from '$ui/components/cards/FaceDown.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import NotePaper from '$ui/gm/widgets/notes/NotePaper.svelte';
  import NoteReader from '$ui/gm/widgets/notes/NoteReader.svelte';
  import ShowButton from '$ui/gm/widgets/ShowButton.svelte';
  import NoteWriter from './editor/NoteWriter.svelte';
  import FindBar from './note/FindBar.svelte';
  import NoteFacts from './note/NoteFacts.svelte';
  import NoteFooter from './note/NoteFooter.svelte';
  import TableCopy from './note/TableCopy.svelte';
  import NoteTools from './NoteTools.svelte';
  import { flushSync, untrack } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import type { Visit } from '$ui/gm/state/trail.svelte';
  import { bringIntoView } from '$ui/lib/browser/scroll';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';
  import { hasWords } from '$ui/lib/text/folding';
  import { findHeading, headingsIn } from '$ui/lib/text/headings';
  import { keepScroll } from '$ui/gm/widgets/notes/keepScroll';
  import { Finder } from './note/finder.svelte';

  interface Props {
    view: GmView;
    note: NoteView;
    visit: Visit;
    wide: boolean;
  }
  const props: Props = $props();
  const { view, note, wide } = $derived(props);
  const desk = useDesk();
  const { imports, router, secrets } = useCampaign();

  const READERS = [
    [false, 'Private'],
    [true, 'Shared'],
  ] as const;
  // Not reactive, because a field can still save its text after another note has been opened.
  const [{ id }, visit, target] = untrack(() => [props.note, props.visit, router.target] as const);
  const query = new LiveQuery(() => ({ type: 'note_page', id }));
  const page = $derived(query.answer?.page);

  let chosen = $state<boolean | null>(null);
  const writing = $derived(chosen ?? page?.body === '');
  let asTable = $state(false);
  const editorInSight = $derived(writing && !asTable);
  let writer = $state<NoteWriter>();
  let scroller = $state<HTMLElement>();

  let width = $state(0);
  /** From this many pixels wide, the outline and the rest go beside the note and not under it. */
  const roomy = $derived(width >= 720);
  const outline = $derived(page && page.headings.length > 1 && !asTable ? page.headings : []);

  // A search for the note's own title opens it at its top.
  const sought = untrack(() => target?.words && !hasWords(note.title, target.words));
  const finder = new Finder(sought ? (target?.words ?? '') : '', () => secrets.covered);
  let findBar = $state<FindBar>();
  let finding = $state(!!sought);

  $effect(() => {
    imports.note = id;
    return () => (imports.note = null);
  });

  async function edit(change: Omit<NoteEdit, 'id'>, typing?: string): Promise<boolean> {
    chosen = writing;
    const saved = await desk.act({ type: 'edit_note', id, ...change }, typing);
    await query.refresh();
    return saved;
  }

  /** Scrolls to the match, heading or clock that the note was opened at. */
  function aim(): boolean {
    const place =
      scroller &&
      (target?.clock
        ? scroller.querySelector(`[data-clock="${CSS.escape(target.clock)}"]`)
        : findHeading(scroller, target?.heading));
    if (place) bringIntoView(place, 'start');
    return !!place || finder.show();
  }

  function goToHeading(index: number): void {
    const heading = scroller && headingsIn(scroller)[index];
    if (writing) writer?.goToHeading(index);
    else if (heading) bringIntoView(heading, 'start');
  }

  function find(): void {
    flushSync(() => (finding = true));
    findBar?.focus();
  }

  function stopFinding(): void {
    finding = false;
    finder.search('');
    scroller?.focus({ preventScroll: true });
  }

  function readOrWrite(): void {
    const wasWriting = writing;
    [chosen, asTable] = [!editorInSight, false];
    stopFinding();
    flushSync();
    awaitsWriter = !wasWriting && !writer;
    if (!wasWriting) writer?.begin();
  }

  // Write can be pressed before the note has arrived.
  let awaitsWriter = false;
  $effect(() => {
    if (writer && awaitsWriter) untrack(writer.begin);
    awaitsWriter = false;
  });

  let scrollAsGm = 0;
  function switchEyes(): void {
    if (!asTable) scrollAsGm = scroller?.scrollTop ?? 0;
    flushSync(() => (asTable = !asTable));
    scroller?.scrollTo(0, asTable ? 0 : scrollAsGm);
  }

  bindKey(KEYS.findInNote, find, () => !editorInSight && !note.tied_to);
  bindKey(KEYS.readOrWrite, readOrWrite, () => !note.tied_to);
</script>

{#snippet fields({ title, body }: NotePage)}
  <div class="stack tight" data-fields hidden={asTable}>
    <div class="serif">
      <Field
        label="The note’s title"
        placeholder="Title"
        value={title}
        commit={(title, typing) => edit({ title }, typing)}
      />
    </div>
    <NoteWriter
      bind:this={writer}
      {view}
      {id}
      {body}
      commit={(body, typing) => edit({ body }, typing)}
      openNote={({ id, heading }) => router.goToNote(id, { heading })}
    />
  </div>
{/snippet}

<div class="stack tight bar" bind:clientWidth={width}>
  <div class="row wrap">
    {#if !note.tied_to}
      <Choice
        label="Who reads it"
        options={READERS}
        value={note.shared}
        choose={(shared) => edit({ shared })}
      />
      <ShowButton {view} secret={!note.shared} what={{ type: 'note', id }} />
      <button class="small" aria-pressed={asTable} onclick={switchEyes}>
        See as the table would
      </button>
      <button class="small mode" title={keyHint(KEYS.readOrWrite)} onclick={readOrWrite}>
        {editorInSight ? 'Read' : 'Write'}
      </button>
    {/if}
    <NoteTools
      notes={view.notes}
      players={view.players}
      {note}
      {wide}
      {roomy}
      outline={roomy || note.tied_to ? [] : outline}
      {goToHeading}
      find={editorInSight || note.tied_to ? undefined : find}
    />
  </div>
  {#if finding}<FindBar bind:this={findBar} {finder} close={stopFinding} />{/if}
</div>
{#if page}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroller" tabindex="0" bind:this={scroller} {@attach keepScroll(visit, aim)}>
    <div class={['sheet', { roomy }]}>
      <div class="stack grow">
        {#if note.tied_to}
          <div class="tied">
            <FaceDown label="The note" peekKey={KEYS.peekAtNote} writeKey={KEYS.writeNote}>
              <NotePaper title={page.title} html={page.html}><Prose html={page.html} /></NotePaper>
              {#snippet editor()}{@render fields(page)}{/snippet}
            </FaceDown>
          </div>
        {:else}
          {#if asTable}
            <TableCopy {page} shared={note.shared} ondraw={finder.watch} />
          {:else if !writing}
            <NotePaper title={page.title} html={page.html}>
              <NoteReader
                {id}
                html={page.html}
                refresh={() => query.refresh()}
                ondraw={finder.watch}
              />
            </NotePaper>
          {/if}
          <!-- It stays while the table's view is looked at, and so keeps its caret. -->
          {#if writing}{@render fields(page)}{/if}
        {/if}
        {#if roomy}<NoteFooter {view} {note} />{/if}
      </div>
      {#if !note.tied_to && !asTable}
        <div class="stack facts">
          <NoteFacts {page} outline={roomy && outline.length > 0} {goToHeading} />
        </div>
      {/if}
      {#if !roomy}<NoteFooter {view} {note} />{/if}
    </div>
  </div>
{/if}

<style>
  .bar {
    flex: none;
    padding-inline: 0.25rem 1rem;
  }
  .bar > .row {
    gap: 0.35rem;
  }
  .mode {
    width: 3.6rem;
  }
  [aria-pressed='true'] {
    border-color: var(--text);
    background: var(--text);
    color: var(--ground);
  }
  .scroller {
    container-type: size;
    outline: none;
    scroll-padding-top: 1.5rem;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.9rem;
  }
  .roomy {
    flex-direction: row;
    align-items: flex-start;
  }
  .roomy .facts {
    position: sticky;
    top: 0;
    flex: 0 0 clamp(12rem, 24%, 18rem);
    max-height: 100cqh;
    overflow-y: auto;
  }
  .facts:empty,
  [hidden] {
    display: none;
  }
  .serif {
    font-size: 1.2rem;
  }
  .tied {
    display: grid;
    min-height: 9rem;
  }
</style>
