<!-- A text field that saves as it is typed in, and keeps its text if saving fails. -->
<script lang="ts">
  import Unsaved from './Unsaved.svelte';
  import { onDestroy } from 'svelte';
  import type { TextField } from '$ui/lib/browser/controls';
  import { newId } from '$ui/lib/ids';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { Draft } from './draft.svelte';
  import { focusNextField } from './nextField';

  interface Props {
    value: string;
    label: string;
    /** Saves the text. Saves with the same `typing` id are merged into one undo step. */
    commit: (text: string, typing: string) => Promise<boolean>;
    placeholder?: string;
    /** If the field is left empty, it goes back to its saved value. */
    required?: boolean;
    /** Looks like plain text until it is pointed at. */
    bare?: boolean;
    /** A long line wraps, and the field grows to show all of it. */
    wraps?: boolean;
    /** Makes the field a text area with this many rows. */
    rows?: number;
    /** Enter starts a new line instead of leaving the field. */
    lines?: boolean;
    /** Saves only when the field is left, for text that others must not act on half typed. */
    whole?: boolean;
    suggestions?: string[];
    /** Called when Enter is pressed in the last field of a group. */
    goNext?: () => void;
  }
  const {
    value,
    label,
    commit,
    placeholder = '',
    required = false,
    bare = false,
    wraps = false,
    rows,
    lines = false,
    whole = false,
    suggestions,
    goNext,
  }: Props = $props();

  const id = $props.id();
  const SAVE_AFTER = 700;
  let typing = newId();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const draft = new Draft({
    label: () => label,
    value: () => value,
    commit: async (text) => (required && !text.trim()) || commit(text, typing),
  });

  function oninput(event: Event & { currentTarget: TextField }): void {
    draft.type(event.currentTarget.value);
    if (whole) return;
    timer ??= setTimeout(() => {
      timer = undefined;
      void draft.save();
    }, SAVE_AFTER);
  }

  function onfocus(): void {
    draft.enter();
    typing = newId();
  }

  function advance(event: KeyboardEvent & { currentTarget: TextField }): void {
    const field = event.currentTarget;
    if (lines || (event.shiftKey && !wraps) || event.isComposing) return;
    event.preventDefault();
    if (focusNextField(field)) return;
    if (goNext) goNext();
    else field.blur();
  }

  onDestroy(() => clearTimeout(timer));

  const shared = $derived({
    'aria-label': label,
    'aria-invalid': !!draft.reason,
    // On a face-down card, a second Enter could lead out to a public field before the secret is typed.
    'data-repeats': lines || !draft.card ? '' : undefined,
    value: draft.text ?? value,
    placeholder,
    dir: 'auto' as const,
    spellcheck: false,
    autocomplete: 'off' as const,
    oninput,
    onfocus,
    onblur: () => draft.leave(),
    onkeydown: widgetKeys<TextField>(
      [WIDGET_KEYS.submit, advance],
      [WIDGET_KEYS.cancel, (event) => event.currentTarget.blur()],
    ),
  });
</script>

<span class="holder">
  {#if rows}
    <textarea class="field" {rows} {...shared}></textarea>
  {:else if wraps}
    <span class="sizer" data-text={shared.value}>
      <textarea class={['field', { bare }]} rows="1" {...shared}></textarea>
    </span>
  {:else}
    <input class={['field', { bare }]} list={suggestions && id} {...shared} />
    {#if suggestions}
      <datalist {id}>
        {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
      </datalist>
    {/if}
  {/if}
  <Unsaved {draft} />
</span>

<style>
  .holder {
    display: flex;
    flex-direction: column;
    width: 100%;
  }
  .field {
    flex: 1 0 auto;
    width: 100%;
    text-align: inherit;
    text-overflow: ellipsis;
    resize: vertical;
  }
  .holder .field.bare {
    min-height: 0;
    padding: 0.1rem 0.35rem;
  }
  .holder .field.bare:not(:focus) {
    border-color: transparent;
    background: none;
  }
  .holder .field.bare:hover:not(:focus) {
    border-color: var(--edge);
  }
  /* An unseen copy of the text gives the field its height. */
  .sizer {
    display: grid;
    grid-template-columns: 100%;
  }
  .sizer::after {
    content: attr(data-text) ' ';
    grid-area: 1 / 1;
    padding: 0.1rem 0.35rem;
    border: 1px solid;
    white-space: pre-wrap;
    visibility: hidden;
  }
  .sizer .field {
    grid-area: 1 / 1;
    overflow: hidden;
    resize: none;
  }
</style>
