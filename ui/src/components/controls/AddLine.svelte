<!-- One line that adds something on Enter. Text that is refused, or left unadded, is kept. -->
<script lang="ts">
  import Unsaved from './Unsaved.svelte';
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { UnsentText } from './unsentText.svelte';

  interface Props {
    label: string;
    placeholder: string;
    /** `entered` is false if the line is being added because it was left. */
    add: (text: string, entered: boolean) => Promise<boolean>;
    /** The id of what the line adds to, if other lines have the same label. It is read once. */
    scope?: string;
    /** Leaving the line adds it too. Only for something that is harmless to add by mistake. */
    addOnLeaving?: boolean;
    /** The button's label. Null leaves the button out, so that only Enter adds. */
    button?: string | null;
    /** Called when Enter is pressed on an empty line. */
    goNext?: () => void;
    /** Controls beside the field. */
    children?: Snippet;
    /** Drawn under the field, with the typed text. That is empty if the text was refused. */
    below?: Snippet<[text: string]>;
  }
  const {
    label,
    placeholder,
    add,
    scope,
    addOnLeaving,
    button = 'Add',
    goNext,
    children,
    below,
  }: Props = $props();

  let input: HTMLInputElement;
  /** Nothing has been typed since the last line was added, so Ctrl Z is the campaign's undo. */
  let idle = $state(true);

  function addIfLeft(): void {
    if (addOnLeaving && line.text.trim() && !line.refusal)
      void line.send((text) => add(text, false));
  }
  // Before `line` is made, so that this runs before the text is put aside.
  onDestroy(addIfLeft);
  const line = untrack(
    () => new UnsentText({ label, scope, waiting: 'Not added yet. Enter adds it.' }),
  );

  export const focus = (): void => input.focus();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    input.focus();
    idle = true;
    if (line.text.trim()) void line.send((text) => add(text, true));
    else goNext?.();
  }

  function onfocusout({
    currentTarget: form,
    relatedTarget,
  }: FocusEvent & { currentTarget: HTMLElement }): void {
    // When the whole window loses the focus, the field stays the active element.
    if (form.contains((relatedTarget as Node | null) ?? document.activeElement)) return;
    queueMicrotask(() => {
      if (!form.isConnected) return;
      line.attended = false;
      addIfLeft();
    });
  }
</script>

<form
  class="stack tight"
  data-secret={(line.reason && !line.attended) || null}
  {onsubmit}
  onfocusin={() => (line.attended = true)}
  {onfocusout}
>
  <div class="row">
    <input
      class="grow"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-label={label}
      aria-invalid={!!line.refusal}
      data-idle={idle && !line.text ? '' : undefined}
      {placeholder}
      bind:value={line.text}
      bind:this={input}
      oninput={() => ([idle, line.refusal] = [false, null])}
      onkeydown={widgetKeys([WIDGET_KEYS.cancel, () => input.blur()])}
    />
    {@render children?.()}
    {#if button}<button>{button}</button>{/if}
  </div>
  {@render below?.(line.refusal ? '' : line.text.trim())}
  <Unsaved draft={line} />
</form>
