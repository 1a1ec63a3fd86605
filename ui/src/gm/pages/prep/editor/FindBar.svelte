<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import Down from '@lucide/svelte/icons/chevron-down';
  import Up from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy, untrack } from 'svelte';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { findAll, markMatches, type Match } from './find';

  interface Props {
    editor: EditorView;
    /** The editor's text, to search again when it changes. */
    text: string;
    close: () => void;
  }
  const { editor, text, close }: Props = $props();

  /** Searching a long note at every key would hold up the typing. */
  const SEARCH_AFTER = 300;

  let input: HTMLInputElement;
  let words = $state('');
  let replacement = $state('');
  let matches = $state.raw<Match[]>([]);
  let place = $state(-1);

  /** Takes the focus, and looks for the selected words if there are any. */
  export function start(): void {
    const { from, to } = editor.state.selection.main;
    const selected = editor.state.sliceDoc(from, to);
    if (editor.hasFocus && selected && !selected.includes('\n')) input.value = words = selected;
    takeFocus(input);
    search();
  }

  /** Marks every match. The current one is the first from the caret on. */
  function search(): Match | undefined {
    const caret = editor.state.selection.main.from;
    matches = findAll(editor.state.doc, words);
    place = Math.max(
      0,
      matches.findIndex(({ from }) => from >= caret),
    );
    editor.dispatch({ effects: markMatches.of({ matches, current: matches[place] }) });
    return matches[place];
  }

  function show(current?: Match): void {
    if (!current) return;
    place = matches.indexOf(current);
    editor.dispatch({
      selection: { anchor: current.from, head: current.to },
      effects: [
        markMatches.of({ matches, current }),
        EditorView.scrollIntoView(current.from, { y: 'center' }),
      ],
    });
  }

  function step(by: number): void {
    const current = search();
    const isThere = current?.from === editor.state.selection.main.from;
    show(by > 0 && !isThere ? current : matches.at((place + by) % matches.length));
  }

  function replace(): void {
    const current = search();
    if (!current) return;
    const selection = { anchor: current.from + replacement.length };
    editor.dispatch({
      changes: { ...current, insert: replacement },
      selection,
      userEvent: 'input.replace',
    });
    show(search());
  }

  function replaceAll(): void {
    search();
    const changes = matches.map((match) => ({ ...match, insert: replacement }));
    editor.dispatch({ changes, userEvent: 'input.replace.all' });
    search();
  }

  $effect(() => {
    void text;
    const timer = setTimeout(search, SEARCH_AFTER);
    return () => clearTimeout(timer);
  });

  const marked = untrack(() => editor);
  onDestroy(() => marked.dispatch({ effects: markMatches.of({ matches: [] }) }));

  const onEnter = (run: (event: KeyboardEvent) => void) =>
    widgetKeys(
      [WIDGET_KEYS.submit, (event) => event.isComposing || run(event)],
      [WIDGET_KEYS.cancel, (event) => event.isComposing || close()],
    );
</script>

<div class="find row wrap" role="search" aria-label="In this note">
  <div class="row">
    <input
      bind:this={input}
      bind:value={words}
      aria-label="Words to find"
      placeholder="Find"
      spellcheck="false"
      data-repeats
      oninput={() => show(search())}
      onkeydown={onEnter(({ shiftKey }) => step(shiftKey ? -1 : 1))}
    />
    <span class="hint" role="status">
      {#if matches.length > 0}{place + 1} of {matches.length}{:else if words}None{/if}
    </span>
    <button class="quiet icon" aria-label="Previous match" data-repeats onclick={() => step(-1)}>
      <Up size={16} />
    </button>
    <button class="quiet icon" aria-label="Next match" data-repeats onclick={() => step(1)}>
      <Down size={16} />
    </button>
  </div>
  <div class="row">
    <input
      bind:value={replacement}
      aria-label="Replace with"
      placeholder="Replace with"
      spellcheck="false"
      onkeydown={onEnter(replace)}
    />
    <button class="small" onclick={replace}>Replace</button>
    <button class="small" aria-label="Replace all" onclick={replaceAll}>All</button>
    <button class="quiet icon" aria-label="Stop finding" onclick={close}><X size={16} /></button>
  </div>
</div>

<style>
  .find {
    gap: 0.25rem 0.75rem;
    padding: 0 0.3rem 0.3rem;
  }
  .find > div {
    flex: 1 1 15rem;
    gap: 0.25rem;
  }
  .find input {
    flex: 1;
    width: 0;
    min-height: 1.9rem;
    padding-block: 0;
  }
  .hint {
    min-width: 3.2rem;
    text-align: center;
    white-space: nowrap;
  }
</style>
