<!-- A text field that saves as it is typed in, and keeps its text if saving fails. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useUnsavedFields } from '$ui/lib/contexts/unsavedFields';
  import { newId } from '$ui/lib/ids';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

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
    /** Makes the field a text area with this many rows. */
    rows?: number;
    /** Enter starts a new line instead of leaving the field. */
    lines?: boolean;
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
    rows,
    lines = false,
    suggestions,
    goNext,
  }: Props = $props();
  const unsaved = useUnsavedFields();

  const id = $props.id();
  const SAVE_AFTER = 700;
  const self = Symbol();
  let draft = $state<string | null>(null);
  let focused = false;
  let typing = newId();
  let timer: ReturnType<typeof setTimeout> | undefined;

  type Input = HTMLInputElement | HTMLTextAreaElement;

  async function save(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const text = draft;
    if (text === null) return;
    const worthSaving = unsaved.has(self) && !(required && !text.trim());
    if ((worthSaving && !(await commit(text, typing))) || draft !== text) return;
    unsaved.delete(self);
    if (!focused) draft = null;
  }

  function oninput(event: Event & { currentTarget: Input }): void {
    draft = event.currentTarget.value;
    unsaved.add(self);
    timer ??= setTimeout(save, SAVE_AFTER);
  }

  function onfocus(): void {
    focused = true;
    typing = newId();
  }

  function onblur(): void {
    focused = false;
    void save();
  }

  /** Enter goes on to the next field of a `data-fields` group, or leaves the last. */
  function advance(event: KeyboardEvent & { currentTarget: Input }): void {
    const field = event.currentTarget;
    if (lines || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const groupOf = (member: Element): Element | null => member.closest('[data-fields]');
    const group = [...(groupOf(field)?.querySelectorAll<Input>('.field') ?? [])].filter(
      (other) => groupOf(other) === groupOf(field),
    );
    const next = group[group.indexOf(field) + 1];
    if (next) next.focus();
    else if (goNext) goNext();
    else field.blur();
  }

  onDestroy(() => void save().finally(() => unsaved.delete(self)));

  const shared = $derived({
    'aria-label': label,
    placeholder,
    dir: 'auto' as const,
    spellcheck: false,
    autocomplete: 'off' as const,
    oninput,
    onfocus,
    onblur,
    onkeydown: widgetKeys<Input>(
      [WIDGET_KEYS.submit, advance],
      [WIDGET_KEYS.cancel, (event) => event.currentTarget.blur()],
    ),
  });
</script>

{#if rows}
  <textarea class="field" {rows} value={draft ?? value} {...shared}></textarea>
{:else}
  <input class={['field', { bare }]} list={suggestions && id} value={draft ?? value} {...shared} />
  {#if suggestions}
    <datalist {id}>
      {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
    </datalist>
  {/if}
{/if}

<style>
  .field {
    width: 100%;
    text-align: inherit;
    text-overflow: ellipsis;
    resize: vertical;
  }
  input.field.bare {
    min-height: 0;
    padding: 0.1rem 0.35rem;
  }
  input.field.bare:not(:focus) {
    border-color: transparent;
    background: none;
  }
  input.field.bare:hover:not(:focus) {
    border-color: var(--edge);
  }
</style>
