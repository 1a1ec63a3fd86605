<!-- CodeMirror, with its toolbar. Only NoteWriter's dynamic import may lead here. -->
<script lang="ts">
  import './editor.css';
  import type { GmView, Id, LinkTarget } from '$ui/protocol';
  import { closeCompletion, currentCompletions } from '@codemirror/autocomplete';
  import { isolateHistory } from '@codemirror/commands';
  import { Transaction } from '@codemirror/state';
  import { EditorView, placeholder, type ViewUpdate } from '@codemirror/view';
  import FindBar from './FindBar.svelte';
  import Toolbar from './Toolbar.svelte';
  import { flushSync, onDestroy, untrack } from 'svelte';
  import { linkTarget } from '$ui/gm/widgets/notes/linkQueries';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { SYSTEM } from '$ui/lib/browser/system';
  import { useBackend } from '$ui/lib/contexts/backend';
  import { usePictureAddress } from '$ui/lib/contexts/pictures';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { isKeyOf } from '$ui/lib/keys/match';
  import { KEYS, WIDGET_KEYS, WRITING_KEYS } from '$ui/lib/keys/registry';
  import { matchMarks } from './find';
  import { linkAt } from './links';
  import { headingsOf, noteLanguage } from './markdown';
  import { LABEL, PLACEHOLDER, type NoteDraft } from './noteDraft.svelte';
  import { inlinePictures } from './pictures';
  import { pastedPictures } from './pastedPictures';
  import { styling } from './styling';
  import { suggestions } from './suggestions';
  import { changeBetween } from './textChange';
  import { tint } from './tint';
  import { typing } from './typing';

  interface Props {
    view: GmView;
    id: Id;
    note: NoteDraft;
    openNote: (target: LinkTarget) => void;
  }
  const props: Props = $props();
  const { id, note } = untrack(() => ({ ...props }));
  const backend = useBackend();
  const desk = useDesk();
  const { imports, secrets } = useCampaign();

  /** Room for the line that says who reads the note, which stays at the foot of the window. */
  const STATUS_HEIGHT = 48;

  let bars: HTMLElement | undefined;
  let findBar = $state<FindBar>();
  let isFinding = $state(false);
  /** The editor's text, kept so that a key does not cost a comparison of the whole note. */
  let shown = note.text;

  function onUpdate({ state, docChanged, selectionSet, transactions }: ViewUpdate): void {
    if (selectionSet || note.caret !== null) note.caret = state.selection.main.to;
    if (!docChanged || transactions.every((change) => change.annotation(Transaction.remote)))
      return;
    note.type((shown = state.doc.toString()));
  }

  /** Esc that closes the suggestions still covers secrets, and a covered field cannot keep the focus. */
  function leaveOnEsc(event: KeyboardEvent): void {
    if (event.isComposing || !isKeyOf(event, WIDGET_KEYS.cancel)) return;
    const isSuggesting = currentCompletions(editor.state).length > 0;
    closeCompletion(editor);
    if (!isSuggesting || editor.dom.closest('[data-secret]')) editor.contentDOM.blur();
  }

  async function follow(name: string): Promise<void> {
    const found = await linkTarget(backend, id, name);
    if (found) props.openNote(found);
    else desk.refusal = { code: 'not_found', message: `No note is called “${name}” yet.` };
  }

  function followOnClick(event: MouseEvent): boolean {
    if (event.button !== 0 || !(SYSTEM === 'mac' ? event.metaKey : event.ctrlKey)) return false;
    const name = linkAt(editor.state, editor.posAtCoords(event, false));
    if (name) void follow(name);
    return !!name;
  }

  const editor: EditorView = new EditorView({
    doc: shown,
    extensions: [
      noteLanguage,
      tint,
      styling,
      inlinePictures(usePictureAddress()),
      pastedPictures(note.pastePictures),
      suggestions({ backend, note: id, clocks: () => props.view.clocks }),
      typing,
      matchMarks,
      placeholder(PLACEHOLDER),
      EditorView.lineWrapping,
      EditorView.perLineTextDirection.of(true),
      EditorView.contentAttributes.of({ class: 'field', 'aria-label': LABEL, 'data-repeats': '' }),
      EditorView.scrollMargins.of(() => ({ top: bars?.offsetHeight, bottom: STATUS_HEIGHT })),
      EditorView.updateListener.of(onUpdate),
      EditorView.domEventHandlers({ mousedown: followOnClick }),
      EditorView.domEventObservers({
        focus: note.enter,
        blur: () => queueMicrotask(note.leave),
        keydown: leaveOnEsc,
      }),
    ],
  });
  onDestroy(() => editor.destroy());

  // An undo, or a change from elsewhere, replaces only what differs, so the caret keeps its place.
  $effect(() => {
    if (note.text === shown) return;
    const changes = editor.state.changes(changeBetween(shown, note.text));
    shown = note.text;
    const selection = note.caret === null ? undefined : editor.state.selection.map(changes, 1);
    const annotations = [Transaction.remote.of(true), isolateHistory.of('full')];
    untrack(() => editor.dispatch({ changes, selection, annotations }));
  });

  $effect(() => editor.contentDOM.setAttribute('aria-invalid', String(!!note.draft.reason)));

  export function select(anchor: number, head: number): void {
    editor.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    editor.focus();
  }

  /** Puts the caret at the end of the last line in sight, so that nothing scrolls. */
  export function begin(): void {
    const { left, bottom } = editor.contentDOM.getBoundingClientRect();
    const y = Math.min(bottom, window.innerHeight - 2 * STATUS_HEIGHT);
    const anchor = editor.state.doc.lineAt(editor.posAtCoords({ x: left, y }, false)).to;
    editor.dispatch({ selection: { anchor } });
    editor.focus();
  }

  export function goToHeading(index: number): void {
    const anchor = headingsOf(editor.state)[index]?.at;
    if (anchor === undefined) return;
    editor.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'start' }),
    });
    editor.focus();
  }

  const { insertPictures } = note;
  const choosePictures = async (): Promise<void> =>
    insertPictures(await backend.chooseFiles({ type: 'pictures' }));

  $effect(() => {
    imports.insertPictures = insertPictures;
    return () => {
      if (imports.insertPictures === insertPictures) imports.insertPictures = null;
    };
  });

  function find(): void {
    isFinding = true;
    // The field must have the focus before the next key comes.
    flushSync();
    findBar?.start();
  }

  function stopFinding(): void {
    if (!secrets.covered) editor.focus();
    isFinding = false;
  }

  const isInSight = (): boolean =>
    !!editor.dom.offsetParent && getComputedStyle(editor.dom).visibility === 'visible';
  bindKey(KEYS.findInNote, find, isInSight);

  const linkAtCaret = (): string => linkAt(editor.state, editor.state.selection.main.head);
  bindKey(
    WRITING_KEYS.follow,
    () => follow(linkAtCaret()),
    () => editor.hasFocus && linkAtCaret(),
  );
</script>

<div class="note-editor" {@attach (holder) => holder.append(editor.dom)}></div>
<!-- Drawn above the text but placed after it, so that Tab leads from the title to the text. -->
<div class="bars" bind:this={bars}>
  <Toolbar {editor} {choosePictures} {find} />
  {#if isFinding}
    <FindBar bind:this={findBar} {editor} text={note.text} close={stopFinding} />
  {/if}
</div>

<style>
  .bars {
    position: sticky;
    /* Over the page's own padding, where text would show as it scrolled past. */
    top: -0.4rem;
    z-index: 1;
    order: -1;
    border-bottom: 1px solid var(--line);
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--panel);
  }
</style>
