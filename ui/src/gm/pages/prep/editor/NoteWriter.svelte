<!--
  Writes one note's body, so make a new one for each note. The editor's code is fetched on first use,
  and until it has come a plain text area takes the keys.
-->
<script lang="ts">
  import type { GmView, Id, LinkTarget } from '$ui/protocol';
  import Unsaved from '$ui/components/controls/Unsaved.svelte';
  import { flushSync, untrack } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { onAnyKey } from '$ui/lib/keys/keyboard';
  import { isKeyOf } from '$ui/lib/keys/match';
  import { COMMANDS, WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { LABEL, NoteDraft, PLACEHOLDER } from './noteDraft.svelte';
  import { mayHoldSecret } from './secrets';

  interface Props {
    view: GmView;
    id: Id;
    body: string;
    /** Resolves once `body` is the saved text. Saves with one `typing` id are one undo step. */
    commit: (body: string, typing?: string) => Promise<boolean>;
    openNote: (target: LinkTarget) => void;
  }
  const { view, id, body, commit, openNote }: Props = $props();

  const readers = $derived.by(() => {
    const { shared, sent_to = [] } = view.notes.find((note) => note.id === id) ?? {};
    const sentTo = view.players.filter((player) => sent_to.includes(player.id));
    return shared ? 'The table' : sentTo.map(({ label }) => label).join(' and ');
  });
  const isShared = $derived(!!readers);
  const note = new NoteDraft({
    id: untrack(() => id),
    body: () => body,
    isShared: () => isShared,
    commit: (body, typing) => commit(body, typing),
  });
  const hasSecret = $derived(mayHoldSecret(body) || mayHoldSecret(note.text));

  // A note's first secret, begun while others are covered, must not take the field from its writer.
  const { secrets } = useCampaign();
  let writer = $state<HTMLElement>();
  let isSpared = $state(false);
  $effect(() => {
    if (!secrets.covered) isSpared = false;
  });
  onAnyKey((event) => isKeyOf(event, COMMANDS.cover) && (isSpared = false));

  type EditorComponent = typeof import('./Editor.svelte').default;
  let Editor = $state.raw<EditorComponent>();
  let editor = $state<ReturnType<EditorComponent>>();
  let standIn = $state<HTMLTextAreaElement | null>();
  let isStandingIn = $state(true);
  let begunOn: string | undefined;
  let composed: Promise<void> | undefined;
  let endComposing: (() => void) | undefined;

  const ready = import('./Editor.svelte').then(async (module) => {
    await composed;
    Editor = module.default;
    flushSync();
    // The focus moves before the text area goes, or a face-down note would turn over.
    if (standIn && standIn === document.activeElement) {
      if (begunOn === note.text) editor?.begin();
      else editor?.select(standIn.selectionStart, standIn.selectionEnd);
    }
    isStandingIn = false;
    flushSync();
  });

  /** Takes the keys, which would otherwise be shortcuts. */
  export function begin(): void {
    if (!isStandingIn) return editor?.begin();
    begunOn = note.text;
    standIn?.focus({ preventScroll: true });
    standIn?.setSelectionRange(begunOn.length, begunOn.length);
  }

  /** Puts the caret on a heading, counted from 0, and scrolls it to the top. */
  export function goToHeading(index: number): void {
    void ready.then(() => editor?.goToHeading(index));
  }
</script>

<div
  class="writer"
  data-secret={hasSecret && !isSpared ? 'large' : null}
  onfocusin={() => (isSpared = secrets.covered)}
  onfocusout={() => queueMicrotask(() => (isSpared &&= !!writer?.matches(':focus-within')))}
  bind:this={writer}
>
  {#if Editor}
    <Editor bind:this={editor} {view} {id} {note} {openNote} />
  {/if}
  {#if isStandingIn}
    <textarea
      bind:this={standIn}
      class="field"
      aria-label={LABEL}
      placeholder={PLACEHOLDER}
      dir="auto"
      spellcheck="false"
      data-repeats
      value={note.text}
      oninput={({ currentTarget }) => {
        note.caret = currentTarget.selectionEnd;
        note.type(currentTarget.value);
      }}
      onfocus={note.enter}
      onblur={note.leave}
      oncompositionstart={() => (composed = new Promise((end) => (endComposing = end)))}
      oncompositionend={() => setTimeout(() => endComposing?.())}
      onkeydown={widgetKeys([WIDGET_KEYS.cancel, (event) => event.currentTarget.blur()])}
    ></textarea>
  {/if}
  {#if note.draft.reason || isShared}
    <div class="status row wrap">
      {#if note.draft.reason}
        <div class="grow"><Unsaved draft={note.draft} /></div>
      {:else}
        <p class="hint">{readers} can read this note as you type, except for the green passages.</p>
      {/if}
      {#if note.isHeld}
        <button
          class="small"
          onmousedown={(event) => event.preventDefault()}
          onclick={note.showTable}
        >
          Let the table see them
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .writer {
    --least-height: 20rem;
    display: flex;
    flex-direction: column;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--deep);
  }
  .writer:focus-within {
    border-color: var(--text);
  }
  /* Esc's cover stays in sight, however far a long note is scrolled. */
  :global(body.covered) .writer[data-secret='large']::after {
    position: sticky;
    bottom: auto;
    order: -2;
    height: var(--least-height);
    max-height: none;
    margin-bottom: calc(-1 * var(--least-height));
  }
  textarea {
    height: calc(var(--least-height) + 2.4rem);
    padding: 3.1rem 0.9rem 0.7rem;
    border: 0;
    outline: none;
    resize: none;
  }
  .status {
    position: sticky;
    /* Over the page's own padding, where text would show as it scrolled past. */
    bottom: -1rem;
    padding: 0.3rem 0.9rem;
    border-top: 1px solid var(--line);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--panel);
  }
  .hint {
    color: var(--brass);
  }
</style>
